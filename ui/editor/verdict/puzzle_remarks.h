#pragma once

#include "ui/editor/verdict/verdict_text.h"

namespace qsnake {

// What the verdict says of a puzzle, beyond its problems and its par.

/// For a puzzle that has a solution.
Remark solvedHeadline(const PuzzleFacts &facts);

/// The answer to Make It Harder.
std::vector<Remark> remarksOnSuggestions(const PuzzleFacts &facts, bool gravity);

/// On the designer's own solution, the number of shortest ones, the grade and what is idle.
std::vector<Remark> remarksOnSolutions(const PuzzleFacts &facts);

std::vector<CellBadge> puzzleBadges(const PuzzleFacts &facts);

} // namespace qsnake
