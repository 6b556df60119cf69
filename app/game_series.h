#pragma once

#include "core/game/game.h"

#include <atomic>
#include <functional>

namespace qsnake {

/// What the games of a series share while they run.
struct SeriesState
{
    std::atomic<std::uint64_t> moves = 0; ///< In all games so far, which shows that it is alive.
    std::atomic<bool> isCalledOff = false;
};

/// Calls `play` for games 0 … count − 1 on every core, and `report` for each result, in order and
/// on this thread, until that returns false. Only a few results wait at a time. A terminal shows
/// the progress meanwhile.
void playSeries(std::uint64_t count, const std::function<Game(std::uint64_t, SeriesState &)> &play,
                const std::function<bool(const Game &)> &report);

} // namespace qsnake
