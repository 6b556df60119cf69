#pragma once

#include "ui/board/board_picture.h"
#include "ui/board/skin_art.h"

class QPainter;

namespace qsnake {

QColor outlineColor(const QColor &skin);
/// Cells take turns between the snake's colour and this one, so that they can be counted.
QColor secondTone(const QColor &skin);
/// The skin's pattern, in inks that show on that colour.
SkinPattern patternOn(const SnakeLook &look);

// The snake of SnakeShape::Living. These draw in cells, round 0,0, on an image that is clear.

/// All of a slice but the head. `width` is the body's and `pixel` a device pixel's, both in cells.
void paintLivingBody(QPainter &painter, const SnakeLook &look, const SnakeSlice &slice,
                     double width, double pixel);

/// The face stays upright whichever way the snake heads, so that its mood can be read.
void paintLivingHead(QPainter &painter, const QColor &color, const SnakeSlice &slice, double pixel);

} // namespace qsnake
