#pragma once

#include "core/board/terrain.h"

namespace qsnake {

/// Where the snakes of the first `count` starts lie, each from its head. A body is shorter than
/// its start's length where it did not fit, and empty where the head is not on floor.
std::vector<std::vector<Cell>> layBodies(const Level &level, const Terrain &terrain, int count);

/// A start in the level's largest room with a clear run ahead, if any floor is free.
/// Files without a start depend on this choice, so it has to stay as it is.
std::optional<Start> chooseRoomyStart(const Level &level);

} // namespace qsnake
