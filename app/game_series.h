#pragma once

#include "core/game/game.h"

#include <atomic>
#include <functional>

namespace qsnake {

/// The moves made so far in all the games of a series, which show that it is alive.
using MoveCounter = std::atomic<std::uint64_t>;

/// Calls `play` for games 0 … count − 1 on every core, and `report` for each result, in order and
/// on this thread. Only a few results wait at a time. A terminal shows the progress meanwhile.
void playSeries(std::uint64_t count, const std::function<Game(std::uint64_t, MoveCounter &)> &play,
                const std::function<void(const Game &)> &report);

} // namespace qsnake
