#pragma once

#include "ui/board/board_picture.h"

#include <QImage>

class QPainter;

namespace qsnake {

/// One cell's step in that direction.
QPointF vectorOf(Direction direction);

/// Clockwise from the right, for QPainter::rotate().
double degreesOf(Direction direction);

QColor snakeColor(const Theme &theme, int snake, bool crashed);

// These draw in device pixels, into the square from 0 to `size`.

void paintBodyTile(QPainter &painter, const Theme &theme, int size, TileKey tile);
/// All of a piece but the head.
void paintPieceBody(QPainter &painter, const Theme &theme, int size, const SnakePiece &piece);
void paintHead(QPainter &painter, const Theme &theme, int size, const SnakePiece &piece);
void paintGhost(QPainter &painter, const Theme &theme, int size, TileKey::Ghost part);

/// The point of a piece's centre line that is `at` cells from the cell's centre, as an offset.
QPointF offsetAlong(const SnakePiece &piece, double at);

} // namespace qsnake
