#pragma once

#include "ui/board/board_picture.h"

#include <QImage>

class QPainter;

namespace qsnake {

/// In a board's scene, where a cell is one unit wide.
inline QPointF centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// One cell's step in that direction.
QPointF vectorOf(Direction direction);

/// Clockwise from the right, for QPainter::rotate().
double degreesOf(Direction direction);

QColor snakeColor(const Theme &theme, int snake, bool crashed);

// These draw in device pixels, into the square from 0 to `size`.

void paintBodyTile(QPainter &painter, const Theme &theme, int size, TileKey tile);
/// All of a slice but the head.
void paintSliceBody(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice);
void paintHead(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice);
void paintGhost(QPainter &painter, const Theme &theme, int size, TileKey::Ghost part);

/// The point of a slice's centre line that is `at` cells from the cell's centre, as an offset.
QPointF offsetAlong(const SnakeSlice &slice, double at);

// These draw round 0,0, in cells.

/// The head of a living snake, which faces right.
void paintLivingHead(QPainter &painter, const Theme &theme, const SnakeSlice &slice);
void paintOverlay(QPainter &painter, const Theme &theme, const SnakeOverlay &overlay);

} // namespace qsnake
