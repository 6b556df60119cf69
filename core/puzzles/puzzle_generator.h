#pragma once

#include "core/board/level.h"
#include "core/puzzles/grade.h"

#include <functional>

namespace qsnake {

struct PuzzleOrder
{
    std::uint64_t seed = 1;
    PuzzleGrade grade = PuzzleGrade::Medium;
    bool gravity = false;

    friend bool operator==(const PuzzleOrder &, const PuzzleOrder &) = default;
};

/// Asked every few milliseconds, with how far the work has come. The percentage never falls.
using KeepGenerating = std::function<bool(int percent)>;

/// A puzzle of at most 12×10 cells, of the grade that explain() gives it, with no warning and
/// nothing idle. It has a name, a hint, a scenery, and its shortest solution as `par`. This takes
/// up to a few seconds, and gives nothing only if `keepGoing` says no.
///
/// The same order gives the same puzzle on every machine, for ever: tests pin the result.
std::optional<Level> generatePuzzle(const PuzzleOrder &order, const KeepGenerating &keepGoing = {});

} // namespace qsnake
