#pragma once

#include "core/board/level.h"

namespace qsnake {

/// No file stores it: it follows from a level's rules and rivals.
enum class LevelKind : std::uint8_t { Arcade, Match, Puzzle, Gravity };

inline constexpr std::array allLevelKinds{LevelKind::Arcade, LevelKind::Match, LevelKind::Puzzle,
                                          LevelKind::Gravity};

LevelKind kindOf(const Level &level);
/// Flat, or with gravity.
bool isPuzzle(const Level &level);
QString kindName(LevelKind kind);

/// Whether it has nothing on it but one plain start.
bool isEmptyBoard(const Level &level);

/// The level as that kind, with a goal that suits it, and without what the kind cannot use. Under
/// gravity an empty board becomes a small puzzle to start from.
Level withKind(Level level, LevelKind kind);

/// What withKind() has taken from a level or turned into something else, a sentence for each.
QStringList costOfKindChange(const Level &before, const Level &after);

/// Whether a designer has a use for the rule on this level. What makes it a puzzle does not count.
bool usesRule(const Level &level, const RuleInfo &rule);

/// What a snake has to do to win, before it leaves by any exit.
enum class Task : std::uint8_t {
    Meals,
    AllFood,
    Crates,
    None, ///< It fills the board, or outlasts the clock or its rivals.
};

Task taskOf(const Level &level);
Level withTask(Level level, Task task);
/// Changes the sprint's length if the level has one, and otherwise its goal.
Level withMealGoal(Level level, int meals);

/// Whether the seed decides where food or walls appear.
bool dependsOnSeed(const Level &level);

/// A par is fair only if every game is the same, so a level that depends on a seed and has none
/// gets this one.
Level withPar(Level level, std::optional<int> par, std::uint64_t seed = 1);

} // namespace qsnake
