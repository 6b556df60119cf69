#include "core/editing/level_kind.h"

#include "core/editing/edits.h"
#include "core/text.h"

namespace qsnake {
namespace {

Rules ownRulesOf(const Level &level)
{
    return level.rules.appliedTo({});
}

bool suitsPuzzles(const RuleInfo &rule)
{
    return &rule == &ruleFor(&Rules::growth) || &rule == &ruleFor(&Rules::reverseFood)
           || &rule == &ruleFor(&Rules::twin) || &rule == &ruleFor(&Rules::trail);
}

Level asPuzzle(Level level)
{
    for (const RuleInfo &rule : allRules()) {
        if (!suitsPuzzles(rule))
            level.rules.set(rule, std::nullopt);
    }
    level.rules.set(ruleFor(&Rules::turnBased), 1);
    level.rules.set(ruleFor(&Rules::foods), 0);
    level.seed.reset();

    const bool needsNewFood = level.goal ? *level.goal > std::ssize(level.foods)
                                         : taskOf(level) == Task::None && !ownRulesOf(level).trail;
    if (!needsNewFood)
        return level;
    const bool hasOnlyCrates = level.foods.empty() && countOf(level, PieceKind::Exit) == 0
                               && countOf(level, PieceKind::Crate) > 0;
    return withTask(std::move(level), hasOnlyCrates ? Task::Crates : Task::AllFood);
}

Level inRealTime(Level level)
{
    level.rules.set(ruleFor(&Rules::turnBased), std::nullopt);
    level.rules.set(ruleFor(&Rules::foods), std::nullopt);
    const bool hasNothingToDo = level.objective == Objective::AllFood && level.foods.empty()
                                && countOf(level, PieceKind::Exit) == 0;
    return hasNothingToDo ? withTask(std::move(level), Task::Meals) : level;
}

} // namespace

LevelKind kindOf(const Level &level)
{
    if (ownRulesOf(level).turnBased)
        return LevelKind::Puzzle;
    return level.rivals ? LevelKind::Match : LevelKind::Arcade;
}

QString kindName(LevelKind kind)
{
    switch (kind) {
    case LevelKind::Arcade:
        break;
    case LevelKind::Match:
        return Text::tr("Match", "a kind of level");
    case LevelKind::Puzzle:
        return Text::tr("Puzzle");
    }
    return Text::tr("Arcade");
}

Level withKind(Level level, LevelKind kind)
{
    const LevelKind before = kindOf(level);
    if (kind != LevelKind::Match)
        level.rivals.reset();
    if (kind == before)
        return level;

    level.par.reset();
    if (kind == LevelKind::Match)
        level.rivals = Rivals{std::max(static_cast<int>(level.starts.size()) - 1, 1)};
    if (kind == LevelKind::Puzzle)
        return asPuzzle(std::move(level));
    return before == LevelKind::Puzzle ? inRealTime(std::move(level)) : level;
}

bool usesRule(const Level &level, const RuleInfo &rule)
{
    if (&rule == &ruleFor(&Rules::turnBased))
        return false;
    if (kindOf(level) != LevelKind::Puzzle || suitsPuzzles(rule))
        return true;
    // A typed file may give a puzzle other rules, and those that act must not be hidden.
    const Rules rules = ownRulesOf(level);
    return (&rule == &ruleFor(&Rules::foods) && rules.foods > 0)
           || (&rule == &ruleFor(&Rules::sprint) && rules.sprint > 0)
           || (&rule == &ruleFor(&Rules::growingWalls) && rules.growingWalls);
}

Task taskOf(const Level &level)
{
    if (level.objective == Objective::Crates)
        return Task::Crates;
    if (mealGoalOf(level, ownRulesOf(level)))
        return Task::Meals;
    return hasGoal(level, ownRulesOf(level)) ? Task::AllFood : Task::None;
}

Level withTask(Level level, Task task)
{
    if (task == taskOf(level))
        return level;
    level.rules.set(ruleFor(&Rules::sprint), std::nullopt);
    level.goal.reset();
    level.objective = task == Task::AllFood  ? Objective::AllFood
                      : task == Task::Crates ? Objective::Crates
                                             : Objective::Meals;
    if (task == Task::Meals) {
        level.goal = ownRulesOf(level).foods > 0
                         ? newLevel(level.map.size(), {}).goal
                         : std::max(static_cast<int>(level.foods.size()), 1);
    }
    return level;
}

Level withMealGoal(Level level, int meals)
{
    level.objective = Objective::Meals;
    if (ownRulesOf(level).sprint > 0)
        level.rules.set(ruleFor(&Rules::sprint), meals);
    else
        level.goal = meals;
    return level;
}

bool dependsOnSeed(const Level &level)
{
    const Rules rules = ownRulesOf(level).inEffect();
    return rules.foods > 0 || rules.growingWalls || rules.bonusFood;
}

Level withPar(Level level, std::optional<int> par, std::uint64_t seed)
{
    level.par = par;
    if (par && !level.seed && dependsOnSeed(level))
        level.seed = seed;
    return level;
}

} // namespace qsnake
