#pragma once

#include "core/board/reach.h"

namespace qsnake {

/// The parts of a board with one way in, one cell wide, that are too small for a snake of this
/// length to turn round in. Each begins with its way in. It takes time linear in the board.
std::vector<std::vector<Cell>> findTrapRooms(const Terrain &terrain, const Grid<Reach> &reach,
                                             Cell anyFairCell, int length);

} // namespace qsnake
