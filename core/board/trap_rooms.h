#pragma once

#include "core/board/reach.h"

namespace qsnake {

// A room is a part of the board behind an opening one cell wide. It is a trap for a snake that
// is too long to turn round in it. All of this takes time linear in the board.

/// The rooms that have too few cells for a snake of this length. Each begins with its way in.
std::vector<std::vector<Cell>> findTrapRooms(const Terrain &terrain, const Grid<Reach> &reach,
                                             Cell anyFairCell, int length);

/// Whether new food could appear in a room that has too few cells for the snake before it wins.
/// This decides which games are of rules version 3, so a change would break stored replays and
/// score tables.
bool hasTrapRooms(const Level &level, const Rules &rules);

/// For each cell, a length up to which a snake from `start` can surely go there and get out again.
/// Outside the rooms that is any length. Food is placed by it, so a change would break stored
/// replays.
Grid<int> safeLengths(const Terrain &terrain, const Start &start);

} // namespace qsnake
