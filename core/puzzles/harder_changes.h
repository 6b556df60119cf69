#pragma once

#include "core/board/level.h"

#include <functional>

namespace qsnake {

/// Other ground for one cell, which makes a puzzle's shortest solution longer.
struct HarderChange
{
    Cell cell;
    Tile tile;
    int moves; ///< Of the shortest solution after the change.

    friend bool operator==(const HarderChange &, const HarderChange &) = default;
};

struct HarderChanges
{
    std::vector<HarderChange> best; ///< The longest solution first, and one change a cell.
    int undecided = 0;              ///< Changes that were too large to solve, or were not tried.
};

struct HarderLimits
{
    int count = 5;                  ///< Of the changes to give.
    std::size_t bytes = 64U << 20U; ///< For each search.
    /// Asked every few milliseconds, with the changes tried so far and their whole number.
    std::function<bool(int tried, int total)> keepGoing = [](int, int) { return true; };
};

/// Tries every ground that the puzzle can use on every cell. A change has to leave it solvable, and
/// bring no new error or warning. The level has to be a puzzle that solve() takes, free of errors.
HarderChanges harderChanges(const Level &level, const HarderLimits &limits = {});

} // namespace qsnake
