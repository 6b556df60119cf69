#pragma once

#include "core/game/game.h"

namespace qsnake {

// What holds at every instant of every game. None of this asks Terrain, so that it can judge it.

/// Where a move lands by the rules, unless it hits an edge or a wall.
std::optional<Cell> landingCell(const Level &level, Cell from, Direction direction);

/// No cell has two of wall, portal, food and segment, and the game's Board says the same.
bool noCellIsShared(const Game &game);

/// Each segment is one move, the one that it names, from the segment behind it.
bool bodiesAreConnected(const Game &game);

/// Each snake has its start's length for each life and its growth for each meal, less what it is
/// still owed.
bool lengthsMatchMeals(const Game &game);

} // namespace qsnake
