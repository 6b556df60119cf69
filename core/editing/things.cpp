#include "core/editing/things.h"

#include "core/board/problem.h"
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
        if (piece.cell == cell && (!top || infoOf(top->kind).layer == Layer::Floor))
            top = &piece;
    }
    return top;
}

/// Where the level keeps the cell of `thing`, which lies on `cell`.
Cell &placeOf(Level &level, const Thing &thing, Cell cell)
{
    if (std::holds_alternative<Start>(thing))
        return level.starts[indexOfStartAt(level, cell)].head;
    if (std::holds_alternative<Food>(thing))
        return std::ranges::find(level.foods, cell, &Food::cell)->cell;
    if (std::holds_alternative<Piece>(thing))
        return topPieceAt(level, cell)->cell;
    const auto first = std::ranges::find(level.portals, cell, &Portal::first);
    return first != level.portals.end()
               ? first->first
               : std::ranges::find(level.portals, cell, &Portal::second)->second;
}

/// How many things lie on each cell. A piece in the floor does not count under one that it carries.
Grid<int> crowdingOf(Level &level)
{
    Grid<int> counts(level.map.size());
    const auto add = [&counts](Cell cell, int count) {
        if (counts.contains(cell))
            counts[cell] += count;
    };
    visitThingCells(level, [&add](Cell cell) { add(cell, 1); });
    Cells carried;
    for (const Start &start : level.starts) {
        for (const Cell cell : cellsOf(start)) {
            add(cell, cell == start.head ? 0 : 1);
            carried.push_back(cell);
        }
    }
    for (const Piece &piece : level.pieces) {
        if (infoOf(piece.kind).layer == Layer::Loose)
            carried.push_back(piece.cell);
    }
    Grid<bool> isCarried = maskOf(level, carried);
    for (const Piece &piece : level.pieces) {
        if (infoOf(piece.kind).layer == Layer::Floor && isCarried.contains(piece.cell)
            && isCarried[piece.cell]) {
            isCarried[piece.cell] = false;
            add(piece.cell, -1);
        }
    }
    return counts;
}

/// The level has `thing` on `place` already, by its head if it is a start.
std::optional<Error> checkPlacedThing(const Thing &thing, Cell place, Level &level)
{
    const auto *piece = std::get_if<Piece>(&thing);
    const bool needsFirmGround =
        piece ? infoOf(piece->kind).needsFirmGround : std::holds_alternative<PortalEnd>(thing);
    const auto *start = std::get_if<Start>(&thing);
    const Grid<int> crowding = crowdingOf(level);
    for (const Cell cell : start ? cellsOf({.head = place, .path = start->path}) : Cells{place}) {
        if (!level.map.contains(cell))
            return Error{Text::tr("That is off the board.")};
        if (level.map[cell] == Tile::Wall)
            return Error{Text::tr("There is a wall on that cell.")};
        if (needsFirmGround && !infoOf(level.map[cell]).isFirm)
            return Error{Text::tr("That needs plain or bare floor.")};
        if (crowding[cell] > 1)
            return Error{Text::tr("Something is already on that cell.")};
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
        // A snake can be held by any of its cells.
        const Cell held = mirror.map(from);
        const Cell target = mirror.map(to);
        if (Cell *place = &placeOf(level, *thing, held);
            std::ranges::count(moves, place, &Relocation::place) == 0)
            moves.push_back(
                {*thing, place, {place->x + target.x - held.x, place->y + target.y - held.y}});
    }
    for (const Relocation &move : moves)
        *move.place = move.to;
    for (const Relocation &move : moves) {
        if (std::optional<Error> error = checkPlacedThing(move.thing, move.to, level))
            return *std::move(error);
    }
    return level;
}

Result<Level> withThingChanged(Level level, Cell cell, const Thing &thing)
{
    if (const auto *start = std::get_if<Start>(&thing)) {
        level.starts[indexOfStartAt(level, cell)] = *start;
        cell = start->head;
    } else if (const auto *food = std::get_if<Food>(&thing)) {
        *std::ranges::find(level.foods, cell, &Food::cell) = *food;
    } else if (const auto *piece = std::get_if<Piece>(&thing)) {
        *topPieceAt(level, cell) = {cell, piece->kind,
                                    infoOf(piece->kind).hasColour ? piece->colour : Colour::Red};
    }
    if (std::optional<Error> error = checkPlacedThing(thing, cell, level))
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
