#pragma once

#include "core/ai/solver.h"
#include "core/puzzles/grade.h"

namespace qsnake {

/// A thing without which the shortest solution is exactly as long.
struct IdlePiece
{
    enum class Kind : std::uint8_t { Crate, Portal, Door, Food };

    Kind kind;
    /// In reading order. A portal pair has two, and a wide crate several.
    std::vector<Cell> cells;

    friend bool operator==(const IdlePiece &, const IdlePiece &) = default;
};

template <>
struct Keywords<IdlePiece::Kind>
{
    static constexpr auto words = std::array{"crate", "portal", "door", "food"};
};

/// What a search shows of a solved puzzle. A fact is missing if a limit cut its search short.
struct Explanation
{
    static constexpr int mostSolutions = 1'000'000;

    std::optional<int> solutions; ///< Different shortest ones, counted up to mostSolutions.
    std::optional<std::vector<IdlePiece>> idle; ///< In the reading order of their first cells.
    std::optional<PuzzleGrade> grade;

    friend bool operator==(const Explanation &, const Explanation &) = default;
};

/// `shortest` is the length of the solution that solve() found. Each of the searches may take
/// `limits.bytes`, and all end once `limits.keepGoing` says no.
Explanation explain(const GameSetup &setup, int shortest, const SolverLimits &limits);

} // namespace qsnake
