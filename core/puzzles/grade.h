#pragma once

#include "core/keywords.h"

#include <functional>

namespace qsnake {

enum class PuzzleGrade : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array allPuzzleGrades{PuzzleGrade::Easy, PuzzleGrade::Medium,
                                            PuzzleGrade::Hard};

template <>
struct Keywords<PuzzleGrade>
{
    static constexpr std::array words{"easy", "medium", "hard"};
};

/// “Easy”, “Medium” or “Hard”, translated.
QString gradeName(PuzzleGrade grade);

namespace puzzles {

class Survey;

/// A puzzle is of a grade from so many stepsToWin() on.
inline constexpr std::array leastStepsOfGrade{0, 50, 200};

/// The mean number of steps that a random walk takes to win, if it leans towards moves that are
/// right and towards moves that look right. docs/solver.md has the method. The puzzle has to have a
/// solution. `keepGoing` is asked after every few steps, and there is no result if it says no.
std::optional<int> stepsToWin(Survey &survey, const std::function<bool()> &keepGoing);

PuzzleGrade gradeFor(int stepsToWin);

} // namespace puzzles

} // namespace qsnake
