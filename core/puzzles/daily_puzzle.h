#pragma once

#include "core/puzzles/puzzle_generator.h"
#include "core/puzzles/puzzle_names.h"

namespace qsnake {

// A day's puzzle is the same on every machine, for ever.

/// Tells at once what kind of puzzle the day has. They grow harder from Monday to Sunday, and every
/// other day has gravity.
PuzzleOrder dailyPuzzleOrder(QDate day);

/// As slow as generatePuzzle(), so call it on a worker.
std::optional<Level> dailyPuzzle(QDate day, const KeepGenerating &keepGoing = {});

} // namespace qsnake
