#pragma once

#include "core/board/level.h"
#include "core/result.h"

namespace qsnake {

/// A playable level with at least `snakes` starts. Those that it has stay as they are. New ones
/// have the first one's length, lie in its part of the board, keep their distance from the others
/// and have a clear run ahead. The same level always gets the same ones.
Result<Level> withStartsFor(Level level, int snakes);

} // namespace qsnake
