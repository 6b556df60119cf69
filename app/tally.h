#pragma once

#include "core/game/game.h"

#include <limits>

namespace qsnake {

/// Sums up a series from the first snake's side.
class SeriesTally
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
