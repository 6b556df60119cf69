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
    static constexpr auto words = std::array{"easy", "medium", "hard"};
};

/// “Easy”, “Medium” or “Hard”, translated.
QString gradeName(PuzzleGrade grade);

namespace puzzles {

class Survey;

/// A puzzle is of a grade from this difficultyOf() on.
inline constexpr std::array leastDifficulties{0, 400, 4'000};

/// The length of the shortest solution, times the mean number of steps that a random walk wastes
/// before it wins. The walk leans towards moves that are right and towards moves that look right.
/// docs/solver.md has the method.
///
/// The puzzle has to have a solution. There is no result if `keepGoing` says no.
std::optional<int> difficultyOf(Survey &survey, const std::function<bool()> &keepGoing);

PuzzleGrade gradeFor(int difficulty);

} // namespace puzzles

} // namespace qsnake
