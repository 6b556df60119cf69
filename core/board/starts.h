#pragma once

#include "core/board/level.h"
#include "core/board/terrain.h"
#include "core/result.h"

namespace qsnake {

/// Where the snakes of the first `count` starts lie, each from its head. A body is shorter than
/// its start's length where it does not fit, and empty where the head is not on floor.
std::vector<std::vector<Cell>> layBodies(const Level &level, const Terrain &terrain, int count);

/// A start in the level's largest room with a clear run ahead, if any floor is free.
/// Files without a start depend on this choice, so it has to stay as it is.
std::optional<Start> chooseRoomyStart(const Level &level);

/// The safest place for one more straight snake: far from the level's starts, with a clear run
/// ahead, and off the `taken` cells. It has the length of `like`, and lies in its part of the
/// board.
std::optional<Start> bestExtraStart(const Level &level, const Start &like,
                                    std::span<const Cell> taken = {});

/// A playable level with at least `snakes` starts. Those that it has stay as they are, and each new
/// one is the bestExtraStart() like the first.
Result<Level> withStartsFor(Level level, int snakes);

} // namespace qsnake
