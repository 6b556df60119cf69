#pragma once

#include "ui/board/board_picture.h"

class QPainter;

namespace qsnake {

/// Paints a snake outside any game, as large as fits `area`, and in its middle.
///
/// `cells` begins with the head, and each is next to the one before. Only their shape counts, not
/// where they lie. The head faces away from its neck, or right if it has none. Theme::snakeLook()
/// gives the look that a snake has on the board.
void paintSnake(QPainter &painter, const QRectF &area, const std::vector<Cell> &cells,
                const SnakeLook &look, Mood mood = Mood::Calm);

} // namespace qsnake
