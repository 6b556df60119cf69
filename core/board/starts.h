#pragma once

#include "core/board/level.h"
#include "core/board/terrain.h"
#include "core/result.h"

namespace qsnake {

/// Where the snakes of the first `count` starts lie, each from its head. A body is shorter than
/// its start's length where it did not fit, and empty where the head is not on floor.
std::vector<std::vector<Cell>> layBodies(const Level &level, const Terrain &terrain, int count);

/// A start in the level's largest room with a clear run ahead, if any floor is free.
/// Files without a start depend on this choice, so it has to stay as it is.
std::optional<Start> chooseRoomyStart(const Level &level);

/// A playable level with at least `snakes` starts. Those that it has stay as they are. New ones
/// have the first one's length, lie in its part of the board, keep their distance from the others
/// and have a clear run ahead. The same level always gets the same ones.
Result<Level> withStartsFor(Level level, int snakes);

} // namespace qsnake
