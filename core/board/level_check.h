#pragma once

#include "core/board/problem.h"
#include "core/board/reach.h"

namespace qsnake {

/// The lines of a file on which the parts of a level stand. Any of it may be missing.
struct SourceLines
{
    std::optional<int> goal;
    std::optional<int> scenery;
    std::vector<int> starts;
    std::vector<int> foods;
    std::vector<int> portals;
    std::vector<int> pieces;
    std::vector<int> rows;
};

struct LevelReport
{
    Problems problems;
    Grid<Reach> reach;           ///< From all of the level's starts.
    std::vector<Cell> trapFloor; ///< What would have to be bare to end each `trap-room`.
};

/// Tells whether a level plays, in time linear in the board. Without errors it is fit for Game.
/// It judges by the standard rules and the level's own.
LevelReport checkLevel(const Level &level, const SourceLines &lines = {});

/// The first error that the level has when it is played by these rules.
std::optional<Problem> errorUnder(const Level &level, const Rules &rules);

} // namespace qsnake
