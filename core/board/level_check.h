#pragma once

#include "core/board/problem.h"
#include "core/board/reach.h"

namespace qsnake {

/// The lines of a file on which the parts of a level stand. Any of it may be missing.
struct SourceLines
{
    std::optional<int> wrap;
    std::optional<int> goal;
    std::optional<int> scenery;
    std::optional<int> rivals;
    std::vector<int> starts;
    std::vector<int> foods;
    std::vector<int> portals;
    std::vector<int> pieces;
    std::vector<int> rows;
    std::map<const RuleInfo *, int> rules;
};

/// For one of the lists in SourceLines.
inline std::optional<int> lineAt(const std::vector<int> &lines, std::size_t index)
{
    return index < lines.size() ? std::optional(lines[index]) : std::nullopt;
}

struct LevelReport
{
    Problems problems;
    Grid<Reach> reach; ///< From all of the level's starts.
};

/// Tells whether a level plays, in time linear in the board. Without errors it is fit for Game.
/// It judges by the standard rules and the level's own.
LevelReport checkLevel(const Level &level, const SourceLines &lines = {});

/// The first error that keeps a Game from running on the level by these rules. `no-food` is not
/// one of them: such a game cannot be won, but stored ones still have to open.
std::optional<Problem> errorUnder(const Level &level, const Rules &rules);

/// The error `no-food`, if winning by these rules takes new food and none can appear. The level has
/// to be free of other errors.
std::optional<Problem> noFoodError(const Level &level, const Rules &rules);

/// The error for a level with more things than a file may have.
std::optional<Error> checkThingCounts(const Level &level);

} // namespace qsnake
