#pragma once

#include "core/game/game.h"

#include <limits>

namespace qsnake {

/// How a game stands, in one line of text or of JSON.
QString gameReport(const Game &game, bool asJson);

/// Counts the outcomes of a series of games, and the first snake's moves in those that it won.
class SeriesSummary
{
public:
    void add(const Game &game);
    QString text() const;

private:
    std::uint64_t countOf(Outcome outcome) const;

    std::array<std::uint64_t, Keywords<Outcome>::words.size()> m_outcomes{};
    // The moves in the games that were won, summed up by Welford's method.
    double m_mean = 0;
    double m_squaredDeviations = 0;
    int m_least = std::numeric_limits<int>::max();
    int m_most = 0;
};

} // namespace qsnake
