#pragma once

#include "ui/board/board_picture.h"

class QPainter;

namespace qsnake {

// These draw round 0,0, in cells.

/// The head of a living snake, which faces right.
void paintLivingHead(QPainter &painter, const Theme &theme, const SnakePiece &piece);
void paintFlourish(QPainter &painter, const Theme &theme, const Flourish &flourish);

} // namespace qsnake
