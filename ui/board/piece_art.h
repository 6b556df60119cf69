#pragma once

#include "ui/board/board_picture.h"

#include <QPixmap>

class QPainter;

namespace qsnake {

inline constexpr QColor crateColor(0xc9, 0x93, 0x52);

QColor pieceColor(Colour colour);

// These draw into the square from −0.5 to 0.5.

/// The ground and any fixture. Snakes and food lie over that.
void paintDecor(QPainter &painter, const Theme &theme, const Decor &decor);

/// An archway with a barred gate, which is shut at an `openness` of 0 and has risen out of sight
/// at 1.
void paintDoor(QPainter &painter, Colour colour, double openness);

/// On a square of floor, for legends and buttons.
QPixmap decorPixmap(const Theme &theme, const Decor &decor, int size, qreal pixelRatio);

} // namespace qsnake
