#include "core/editing/level_kind.h"

#include "core/board/gravity_fit.h"
#include "core/editing/crates.h"
#include "core/editing/edits.h"
#include "core/text.h"

#include <QLocale>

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

/// An island under the sky, with a snake, a food to rear up for, and an exit.
void drawFirstIsland(Level &level)
{
    const int width = std::clamp(level.map.width() - 2, limits::minSide, 14);
    const int depth = std::max(level.map.height() / 4, 1);
    const QRect island((level.map.width() - width) / 2, level.map.height() - depth, width, depth);
    const int surface = island.top() - 1;
    for (const Cell cell : areaCells(island))
        level.map[cell] = Tile::Wall;
    level.starts = {{{island.left() + (width > 6 ? 3 : 2), surface}}};
    level.foods = {{{island.left() + width / 2 + 1, surface - 1}}};
    level.pieces = {{{island.right(), surface}, PieceKind::Exit}};
}

Level withGravityOn(Level level)
{
    for (const RuleInfo &rule : allRules()) {
        if (!suitsPuzzles(rule) || !worksWithGravity(rule))
            level.rules.set(rule, std::nullopt);
    }
    level.rules.set(ruleFor(&Rules::gravity), 1);
    level.seed.reset();
    level.wrap = Wrap::None;
    level.goal.reset();
    level.objective = Objective::AllFood;

    if (isEmptyBoard(level))
        drawFirstIsland(level);
    for (const Cell cell : level.map.cells())
        level.map[cell] = worksWithGravity(level.map[cell]) ? level.map[cell] : Tile::Floor;
    std::erase_if(level.pieces, [](const Piece &piece) { return !worksWithGravity(piece.kind); });
    level.portals.resize(std::min<std::size_t>(level.portals.size(), 1));
    for (std::size_t index = 0; index < level.starts.size(); ++index)
        pinSnake(level, index);
    return level;
}

Level flattened(Level level)
{
    level.rules.set(ruleFor(&Rules::gravity), std::nullopt);
    for (const Cell cell : level.map.cells())
        level.map[cell] = level.map[cell] == Tile::Spike ? Tile::Wall : level.map[cell];
    for (Piece &piece : level.pieces)
        piece.group = 0;
    return level;
}

bool levelHas(const Level &level, const Material &material)
{
    return !cellsWith(level, areaCells(boardOf(level)), material).empty();
}

/// The names of the things, settings and rules that only `before` has.
QStringList namesOfDropped(const Level &before, const Level &after)
{
    QStringList names;
    for (const Material &material : allMaterials()) {
        const bool canGo =
            familyOf(material) == Family::Piece
            || (familyOf(material) == Family::Ground && material != Material(Tile::Floor));
        if (canGo && !suits(material, after) && levelHas(before, material))
            names << shortNameOf(material);
    }
    if (const auto pairs = static_cast<int>(before.portals.size() - after.portals.size());
        pairs > 0)
        names << Text::tr("%n portal pair(s)", nullptr, pairs);
    for (const auto &[isDropped, name] :
         {std::pair(before.wrap != after.wrap, Text::tr("Wrap")),
          {before.rivals && !after.rivals, Text::tr("Rivals")},
          {before.seed && !after.seed, Text::tr("Seed")},
          {before.goal && !after.goal && !isEmptyBoard(before), Text::tr("Goal")},
          {before.par && !after.par, Text::tr("Par")}}) {
        if (isDropped)
            names << name;
    }
    for (const auto &[rule, value] : before.rules) {
        if (usesRule(before, *rule) && after.rules.valueOf(*rule) != value)
            names << rule->label();
    }
    names.removeDuplicates();
    return names;
}

} // namespace

LevelKind kindOf(const Level &level)
{
    if (hasGravity(level))
        return LevelKind::Gravity;
    if (ownRulesOf(level).turnBased)
        return LevelKind::Puzzle;
    return level.rivals ? LevelKind::Match : LevelKind::Arcade;
}

bool isEmptyBoard(const Level &level)
{
    return level.map == Grid<Tile>(level.map.size()) && level.foods.empty() && level.pieces.empty()
           && level.portals.empty() && level.starts.size() == 1
           && level.starts.front().path.empty();
}

bool isPuzzle(const Level &level)
{
    return kindOf(level) == LevelKind::Puzzle || kindOf(level) == LevelKind::Gravity;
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
    case LevelKind::Gravity:
        return Text::tr("Gravity");
    }
    return Text::tr("Arcade");
}

Level withKind(Level level, LevelKind kind)
{
    const LevelKind before = kindOf(level);
    const bool wasPuzzle = isPuzzle(level);
    if (kind != LevelKind::Match)
        level.rivals.reset();
    if (kind != before)
        level.par.reset();
    if (kind == LevelKind::Gravity) {
        const bool fits = kind == before && gravityErrors(level, ownRulesOf(level), {}).empty();
        return fits ? level : withGravityOn(std::move(level));
    }

    level = flattened(std::move(level));
    if (kind == before)
        return level;
    if (kind == LevelKind::Match)
        level.rivals = Rivals{std::max(static_cast<int>(level.starts.size()) - 1, 1)};
    if (kind == LevelKind::Puzzle)
        return asPuzzle(std::move(level));
    return wasPuzzle ? inRealTime(std::move(level)) : level;
}

QStringList costOfKindChange(const Level &before, const Level &after)
{
    QStringList sentences;
    if (levelHas(before, Tile::Spike) && !levelHas(after, Tile::Spike))
        sentences << Text::tr("Spikes became walls.");
    if (highestCrateGroup(before) > 0 && highestCrateGroup(after) == 0)
        sentences << Text::tr("Wide crates came apart.");
    if (const QStringList names = namesOfDropped(before, after); !names.isEmpty()) {
        //: %1 is a list of things and settings, such as "Plate, Wrap and Par".
        sentences << Text::tr("Removed: %1.").arg(QLocale().createSeparatedList(names));
    }
    return sentences;
}

bool usesRule(const Level &level, const RuleInfo &rule)
{
    if (&rule == &ruleFor(&Rules::turnBased) || &rule == &ruleFor(&Rules::gravity))
        return false;
    if (hasGravity(level))
        return suitsPuzzles(rule) && worksWithGravity(rule);
    if (!isPuzzle(level) || suitsPuzzles(rule))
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
