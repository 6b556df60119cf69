#pragma once

#include "core/game/puzzle_history.h"
#include "core/result.h"

#include <functional>

namespace qsnake {

struct Solution
{
    enum class Result : std::uint8_t { Solved, Unsolvable, Unknown };

    Result result = Result::Unknown;
    std::vector<Move> moves;
    qint64 states = 0;
};

template <>
struct Keywords<Solution::Result>
{
    static constexpr auto words = std::array{"solved", "unsolvable", "unknown"};
};

struct SolverLimits
{
    std::size_t bytes = 900U << 20U; ///< With the program itself, under 1 GiB.
    /// Asked every few milliseconds, with the positions seen so far.
    std::function<bool(qint64 states)> keepGoing = [](qint64) { return true; };
    bool prunes = true; ///< Only tests turn it off.
};

/// Names the rule that keeps a game from being solved, if one does.
std::optional<Error> whyNotSolvable(const Rules &rules);

/// Finds the fewest moves that win from here. The game's own rules judge and make each move.
Solution solve(Game game, const SolverLimits &limits);

} // namespace qsnake
