#pragma once

#include "core/game/board.h"

namespace qsnake {

/// Chooses where a crashed snake comes back: its own start if no other snake is near, or else the
/// safest place on the board. It sets no cells if there is no room anywhere.
void placeComeback(Comeback &comeback, int index, const Board &board,
                   std::span<const Snake> snakes);

/// Whether the place that was chosen is still free, and the cell ahead of it too.
bool isStillFree(const Comeback &comeback, const Board &board);

} // namespace qsnake
