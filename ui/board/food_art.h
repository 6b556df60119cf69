#pragma once

#include "ui/board/theme.h"

#include <QPixmap>

class QPainter;

namespace qsnake {

/// Draws a food into the square from -0.5 to 0.5.
void paintFood(QPainter &painter, const Theme &theme, FoodKind kind);

/// A food on a patch of its floor, for labels. `size` is in device-independent pixels.
QPixmap foodPixmap(const Theme &theme, FoodKind kind, int size, qreal pixelRatio);

/// The food's colour in a theme that gives it none.
QColor usualFoodColor(FoodKind kind);

} // namespace qsnake
