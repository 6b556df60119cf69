#pragma once

#include "core/game/game.h"

#include <atomic>
#include <functional>
#include <limits>

namespace qsnake {

/// The moves made so far in all the games of a series, which show that it is alive.
using MoveCounter = std::atomic<std::uint64_t>;

/// Calls `play` for games 0 … count − 1 on every core, and `report` for each result, in order and
/// on this thread. Only a few results wait at a time. A terminal shows the progress meanwhile.
void playSeries(std::uint64_t count, const std::function<Game(std::uint64_t, MoveCounter &)> &play,
                const std::function<void(const Game &)> &report);

/// Sums up a series from the first snake's side.
class Tally
{
public:
    void add(const Game &game);
    QString summary() const;

private:
    std::uint64_t countOf(Outcome outcome) const;

    std::array<std::uint64_t, Keywords<Outcome>::words.size()> m_outcomes{};
    // Of the moves in the games that were won, by Welford's method.
    double m_mean = 0;
    double m_squaredDeviations = 0;
    int m_least = std::numeric_limits<int>::max();
    int m_most = 0;
};

} // namespace qsnake
