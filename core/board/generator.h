#pragma once

#include "core/board/level.h"

namespace qsnake {

enum class WallPattern : std::uint8_t { Maze, Rooms, Scattered };

inline constexpr std::array allWallPatterns{WallPattern::Maze, WallPattern::Rooms,
                                            WallPattern::Scattered};

/// A level with a start and a goal, but no name, that passes the check without a warning. It looks
/// the same after a half-turn, and every passage is at least two cells wide, so a very small board
/// stays empty. `size` has to be within the limits.
///
/// The same arguments give the same level on every machine, for ever: tests pin the result.
Level generateLevel(WallPattern pattern, QSize size, std::uint64_t seed);

} // namespace qsnake
