#pragma once

#include "core/ai/solver.h"
#include "core/ai/trial.h"
#include "core/board/problem.h"

namespace qsnake {

/// What playing a level has shown.
struct PlayReport
{
    enum class Result : std::uint8_t { Winnable, Unwinnable, Unknown };

    Result result = Result::Unknown;
    Problems problems;           ///< Only those that checkLevel() does not find.
    std::optional<int> shortest; ///< The moves that solve a puzzle.
    std::optional<Grade> grade;  ///< Of a level that is played in real time.

    /// "Can be won", and the like.
    QString resultText() const;
};

template <>
struct Keywords<PlayReport::Result>
{
    static constexpr auto words = std::array{"winnable", "unwinnable", "unknown"};
};

/// Has the solver or the autopilot play a level that is free of errors, by the standard rules and
/// its own. Effort is counted in positions and moves, so every machine gives the same report.
/// `keepGoing` is asked every few milliseconds. If it says no, there is no report.
std::optional<PlayReport> checkByPlay(const Level &level, const std::function<bool()> &keepGoing);

/// Whether it is a puzzle whose rules the solver takes.
bool isForSolver(const Level &level);

/// `par-too-low` and `par-needs-seed`. `shortest` is a puzzle's solution, where that is known.
Problems parProblems(const Level &level, std::optional<int> shortest);

} // namespace qsnake
