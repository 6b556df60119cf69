#include "core/board/gravity_fit.h"

#include "core/board/gravity_scene.h"
#include "core/text.h"

#include <set>

namespace qsnake {
namespace {

Problem notWithGravity(const QString &thing, std::optional<int> line, std::optional<Cell> cell = {})
{
    return {ProblemCode::NotWithGravity,
            //: %1 is a thing's name, or a line of a level file.
            Text::tr("“%1” does not work with gravity.").arg(thing), line, cell};
}

void addUnfitRules(Problems &errors, const Level &level, const Rules &rules,
                   const SourceLines &lines)
{
    const Rules implied{.foods = 0, .turnBased = true, .gravity = true};
    for (const RuleInfo &rule : allRules()) {
        if (worksWithGravity(rule) || rule.valueIn(rules) == rule.valueIn(implied))
            continue;
        const auto line = lines.rules.find(&rule);
        errors.push_back(
            notWithGravity(assignmentText(rule, rule.valueIn(rules)),
                           line == lines.rules.end() ? std::nullopt : std::optional(line->second)));
    }
    if (level.wrap != Wrap::None)
        errors.push_back(notWithGravity(u"wrap: "_s + keyword(level.wrap), lines.wrap));
    if (level.objective == Objective::Crates
        || (level.objective == Objective::Meals && level.goal)) {
        errors.push_back(
            {ProblemCode::NotWithGravity,
             Text::tr("With gravity, the goal is always all the food and then the exit."),
             lines.goal});
    }
}

void addUnfitThings(Problems &errors, const Level &level, const SourceLines &lines)
{
    std::set<QString> named; // one error is enough for each kind of ground
    for (const Cell cell : level.map.cells()) {
        const GroundInfo &ground = infoOf(level.map[cell]);
        if (!worksWithGravity(ground.tile) && named.insert(ground.name()).second)
            errors.push_back(notWithGravity(ground.name(), lineAt(lines.rows, cell.y), cell));
    }
    for (std::size_t index = 0; index < level.pieces.size(); ++index) {
        if (const Piece &piece = level.pieces[index]; !worksWithGravity(piece.kind))
            errors.push_back(
                notWithGravity(infoOf(piece.kind).name(), lineAt(lines.pieces, index), piece.cell));
    }
    if (level.portals.size() > 1) {
        errors.push_back({ProblemCode::NotWithGravity,
                          Text::tr("With gravity, a level has at most one pair of portals."),
                          lineAt(lines.portals, 1), level.portals[1].first});
    }
    if (countOf(level, PieceKind::Exit) == 0) {
        errors.push_back({ProblemCode::BadGoal,
                          Text::tr("With gravity, the snakes need an exit to leave by."),
                          lines.goal});
    }
}

Problems thingsThatNeedGravity(const Level &level, const SourceLines &lines)
{
    Problems errors;
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Spike) {
            errors.push_back(
                {ProblemCode::NeedsGravity,
                 Text::tr("The spike at %1 needs the rule gravity=on.").arg(cellText(cell)),
                 lineAt(lines.rows, cell.y), cell});
            break;
        }
    }
    const auto wide = std::ranges::find_if(level.pieces, &Piece::group);
    if (wide != level.pieces.end()) {
        errors.push_back(
            {ProblemCode::NeedsGravity,
             Text::tr("The crate at %1 has several cells, which needs the rule gravity=on.")
                 .arg(cellText(wide->cell)),
             lineAt(lines.pieces, wide - level.pieces.begin()), wide->cell});
    }
    return errors;
}

} // namespace

bool worksWithGravity(Tile tile)
{
    return tile == Tile::Floor || tile == Tile::Wall || tile == Tile::Spike;
}

bool worksWithGravity(PieceKind kind)
{
    return infoOf(kind).worksWithGravity;
}

bool worksWithGravity(const RuleInfo &rule)
{
    const std::array fixed{&ruleFor(&Rules::foods),    &ruleFor(&Rules::growth),
                           &ruleFor(&Rules::sprint),   &ruleFor(&Rules::growingWalls),
                           &ruleFor(&Rules::twin),     &ruleFor(&Rules::trail),
                           &ruleFor(&Rules::turnBased)};
    return std::ranges::find(fixed, &rule) == fixed.end();
}

Problems gravityErrors(const Level &level, const Rules &rules, const SourceLines &lines)
{
    if (rules.gravity != hasGravity(level))
        return {{ProblemCode::BadValue,
                 Text::tr("Only the level itself can switch gravity on or off.")}};
    if (!rules.gravity)
        return thingsThatNeedGravity(level, lines);
    Problems errors;
    addUnfitRules(errors, level, rules, lines);
    addUnfitThings(errors, level, lines);
    return errors;
}

Problems floatingWarnings(const Level &level, const SourceLines &lines)
{
    const GravityScene scene(level);
    Grid<std::optional<int>> lineOfCrate(level.map.size());
    for (std::size_t index = 0; index < level.pieces.size(); ++index) {
        if (level.pieces[index].kind == PieceKind::Crate)
            lineOfCrate[level.pieces[index].cell] = lineAt(lines.pieces, index);
    }

    Problems warnings;
    for (const int body : scene.unheldBodies()) {
        const Cell cell = scene.cellAt(scene.placesOf(body).front());
        const bool isSnake = scene.isSnake(body);
        const QString form = isSnake ? Text::tr("Nothing holds up the snake at %1.")
                                     : Text::tr("Nothing holds up the crate at %1.");
        warnings.push_back({ProblemCode::Floating, form.arg(cellText(cell)),
                            isSnake ? lineAt(lines.starts, body) : lineOfCrate[cell], cell});
    }
    return warnings;
}

} // namespace qsnake
