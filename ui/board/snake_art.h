#pragma once

#include "ui/board/board_picture.h"

#include <QRect>

class QPainter;

namespace qsnake {

/// In a board's scene, where a cell is one unit wide.
inline QPointF centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Round 0,0.
inline QRectF centredSquare(double half)
{
    return {-half, -half, 2 * half, 2 * half};
}

QRect boundsOfCells(const std::vector<Cell> &cells);

/// For a painter that works in the pixels of a cell of this size. It then works in cells, round the
/// cell's centre.
void measureInCells(QPainter &painter, int size);

/// One cell's step in that direction.
QPointF vectorOf(Direction direction);

/// Clockwise from the right, for QPainter::rotate().
double degreesOf(Direction direction);

QColor snakeColor(const Theme &theme, int snake, bool crashed);

// These draw in device pixels, into the square from 0 to `size`.

/// A cell of a classic's body.
void paintSquareBody(QPainter &painter, const Theme &theme, int size, TileKey tile);
/// A cell of a classic's ghost, which is a row of faint beads.
void paintGhostBead(QPainter &painter, const Theme &theme, int size, TileKey::Ghost part);
/// All of a slice but the head. A living one needs an image that is clear, as does its head.
void paintSliceBody(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice);
void paintHead(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice);

/// The point of a slice's centre line that is `at` cells from the cell's centre, as an offset.
QPointF offsetAlong(const SnakeSlice &slice, double at);

// These draw in cells, round 0,0, for a snake that heads right. Their numbers run from 0 to 1.

void paintStreak(QPainter &painter, const QColor &color, double strength);
void paintTongue(QPainter &painter, double share);
void paintDazeStars(QPainter &painter, double share);

} // namespace qsnake
