#include "core/editing/things.h"

#include "core/board/problem.h"
#include "core/editing/crates.h"
#include "core/editing/edits.h"
#include "core/overloaded.h"
#include "core/text.h"

namespace qsnake {
namespace {

/// Null if there is none. `SomeLevel` may be const.
template <typename SomeLevel>
auto *topPieceAt(SomeLevel &level, Cell cell)
{
    decltype(level.pieces.data()) top = nullptr;
    for (auto &piece : level.pieces) {
        if (piece.cell == cell && (!top || infoOf(piece.kind).layer == Layer::Loose))
            top = &piece;
    }
    return top;
}

/// Where the level keeps the cells of `thing`, which lies on `cell`. Only a wide crate has several.
std::vector<Cell *> placesOfThing(Level &level, const Thing &thing, Cell cell)
{
    if (std::holds_alternative<Start>(thing))
        return {&level.starts[indexOfStartAt(level, cell)].head};
    if (std::holds_alternative<Food>(thing))
        return {&std::ranges::find(level.foods, cell, &Food::cell)->cell};
    if (const auto *held = std::get_if<Piece>(&thing)) {
        std::vector<Cell *> places;
        for (Piece &piece : level.pieces) {
            if (held->group != 0 && piece.group == held->group)
                places.push_back(&piece.cell);
        }
        return places.empty() ? std::vector{&topPieceAt(level, cell)->cell} : places;
    }
    const auto first = std::ranges::find(level.portals, cell, &Portal::first);
    return {first != level.portals.end()
                ? &first->first
                : &std::ranges::find(level.portals, cell, &Portal::second)->second};
}

/// True where things lie that do not fit together.
Grid<bool> crowdedCellsOf(const Level &level)
{
    Grid<bool> crowded(level.map.size());
    Grid<std::optional<CellPart>> taken(level.map.size());
    const auto add = [&](Cell cell, CellPart part) {
        if (!taken.contains(cell))
            return;
        crowded[cell] = taken[cell] && !fitTogether(*taken[cell], part);
        taken[cell] = taken[cell] ? CellPart::Whole : part;
    };
    for (const Start &start : level.starts) {
        for (const Cell cell : cellsOf(start))
            add(cell, CellPart::Body);
    }
    for (const Food &food : level.foods)
        add(food.cell, CellPart::Whole);
    for (const Piece &piece : level.pieces)
        add(piece.cell, cellPartOf(piece.kind, level));
    for (const Portal &portal : level.portals) {
        add(portal.first, cellPartOfPortals(level));
        add(portal.second, cellPartOfPortals(level));
    }
    return crowded;
}

/// The level has `thing` on `place` already, by its head if it is a start.
std::optional<Error> checkPlacedThing(const Thing &thing, Cell place, const Level &level,
                                      const Grid<bool> &crowded)
{
    const auto *piece = std::get_if<Piece>(&thing);
    const bool needsFirmGround =
        piece ? infoOf(piece->kind).needsFirmGround : std::holds_alternative<PortalEnd>(thing);
    const auto *start = std::get_if<Start>(&thing);
    for (const Cell cell : start ? cellsOf({.head = place, .path = start->path}) : Cells{place}) {
        if (!level.map.contains(cell))
            return Error{Text::tr("That is off the board.")};
        if (level.map[cell] == Tile::Wall)
            return Error{Text::tr("There is a wall on that cell.")};
        if (level.map[cell] == Tile::Spike || crowded[cell])
            return Error{Text::tr("Something is already on that cell.")};
        if (needsFirmGround && !infoOf(level.map[cell]).isFirm)
            return Error{Text::tr("That needs plain or bare floor.")};
    }
    return std::nullopt;
}

Cell nearestTo(Cell cell, const Cells &among)
{
    return std::ranges::min(among, {}, [cell](Cell some) {
        return std::abs(some.x - cell.x) + std::abs(some.y - cell.y);
    });
}

void linkColour(const Level &level, Colour colour, std::vector<Link> &links)
{
    constexpr std::size_t mostToFollow = 24;
    Cells doors;
    Cells openers;
    for (const Piece &piece : level.pieces) {
        if (piece.colour == colour && infoOf(piece.kind).hasColour)
            (piece.kind == PieceKind::Door ? doors : openers).push_back(piece.cell);
    }
    if (doors.size() * openers.size() <= mostToFollow) {
        for (const Cell door : doors) {
            for (const Cell opener : openers)
                links.push_back({door, opener, colour});
        }
        return;
    }
    for (const Cell door : doors)
        links.push_back({door, nearestTo(door, openers), colour});
    for (const Cell opener : openers)
        links.push_back({nearestTo(opener, doors), opener, colour});
}

} // namespace

std::optional<Thing> thingAt(const Level &level, Cell cell)
{
    if (const std::size_t index = indexOfStartAt(level, cell); index < level.starts.size())
        return level.starts[index];
    if (const auto food = std::ranges::find(level.foods, cell, &Food::cell);
        food != level.foods.end())
        return *food;
    if (const Piece *piece = topPieceAt(level, cell))
        return *piece;
    for (const auto &[first, second] : level.portals) {
        if (first == cell || second == cell)
            return PortalEnd{first == cell ? second : first};
    }
    return std::nullopt;
}

Result<Level> withThingMoved(Level level, Cell from, Cell to, Symmetry symmetry)
{
    struct Relocation
    {
        Thing thing;
        Cell *place;
        Cell to;
    };
    std::vector<Relocation> moves;
    for (const CellTransform &mirror : mirrorsOf(symmetry, level.map.size())) {
        const std::optional<Thing> thing = thingAt(level, mirror.map(from));
        if (!thing || (!moves.empty() && thing->index() != moves.front().thing.index()))
            continue;
        // A snake or a crate can be held by any of its cells.
        const Cell held = mirror.map(from);
        const Cell target = mirror.map(to);
        const std::vector<Cell *> places = placesOfThing(level, *thing, held);
        if (std::ranges::count(moves, places.front(), &Relocation::place) > 0)
            continue;
        for (Cell *place : places) {
            moves.push_back(
                {*thing, place, {place->x + target.x - held.x, place->y + target.y - held.y}});
        }
    }
    for (const Relocation &move : moves)
        *move.place = move.to;
    const Grid<bool> crowded = crowdedCellsOf(level);
    for (const Relocation &move : moves) {
        if (std::optional<Error> error = checkPlacedThing(move.thing, move.to, level, crowded))
            return *std::move(error);
    }
    return level;
}

Result<Level> withThingChanged(Level level, Cell cell, const Thing &thing)
{
    if (const auto *start = std::get_if<Start>(&thing)) {
        const std::size_t index = indexOfStartAt(level, cell);
        level.starts[index] = *start;
        pinSnake(level, index);
        cell = start->head;
    } else if (const auto *food = std::get_if<Food>(&thing)) {
        *std::ranges::find(level.foods, cell, &Food::cell) = *food;
    } else if (const auto *piece = std::get_if<Piece>(&thing)) {
        Piece &changed = *topPieceAt(level, cell);
        changed = {cell, piece->kind, infoOf(piece->kind).hasColour ? piece->colour : Colour::Red,
                   piece->kind == changed.kind ? changed.group : 0};
    }
    if (std::optional<Error> error = checkPlacedThing(thing, cell, level, crowdedCellsOf(level)))
        return *std::move(error);
    return level;
}

Material materialAt(const Level &level, Cell cell)
{
    const std::optional<Thing> thing = thingAt(level, cell);
    if (!thing)
        return level.map[cell];
    return std::visit(Overloaded{[](const Start &) -> Material { return Marker::Start; },
                                 [](const Food &food) -> Material { return food.kind; },
                                 [](const Piece &piece) -> Material {
                                     return PieceSort{piece.kind, piece.colour};
                                 },
                                 [](const PortalEnd &) -> Material { return Marker::Portal; }},
                      *thing);
}

QString describeCell(const Level &level, Cell cell)
{
    if (const std::size_t index = indexOfStartAt(level, cell); index < level.starts.size())
        return Text::tr("Start %1").arg(index + 1);
    const std::optional<Thing> thing = thingAt(level, cell);
    if (const auto *end = thing ? std::get_if<PortalEnd>(&*thing) : nullptr)
        return Text::tr("Portal to %1").arg(cellText(end->partner));
    if (const Cells crate = cellsOfCrateAt(level, cell); crate.size() > 1)
        return Text::tr("Crate of %n cell(s)", nullptr, static_cast<int>(crate.size()));
    if (!thing && level.map[cell] == Tile::Floor && hasGravity(level))
        return Text::tr("Air");
    return nameOf(materialAt(level, cell));
}

std::vector<Link> linksOf(const Level &level)
{
    std::vector<Link> links;
    links.reserve(level.portals.size());
    for (const Portal &portal : level.portals)
        links.push_back({portal.first, portal.second});
    for (const Colour colour : allColours)
        linkColour(level, colour, links);
    return links;
}

} // namespace qsnake
