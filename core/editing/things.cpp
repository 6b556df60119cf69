#include "core/editing/things.h"

#include "core/board/problem.h"
#include "core/editing/edits.h"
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
        return std::ranges::find(level.starts, cell, &Start::head)->head;
    if (std::holds_alternative<Food>(thing))
        return std::ranges::find(level.foods, cell, &Food::cell)->cell;
    if (std::holds_alternative<Piece>(thing))
        return topPieceAt(level, cell)->cell;
    const auto first = std::ranges::find(level.portals, cell, &Portal::first);
    return first != level.portals.end()
               ? first->first
               : std::ranges::find(level.portals, cell, &Portal::second)->second;
}

std::optional<Error> checkRoomFor(const Thing &thing, Cell cell, Level &level)
{
    if (!level.map.contains(cell))
        return Error{Text::tr("That is off the board.")};
    if (level.map[cell] == Tile::Wall)
        return Error{Text::tr("There is a wall on that cell.")};
    const auto *piece = std::get_if<Piece>(&thing);
    if ((piece ? infoOf(piece->kind).needsFirmGround : std::holds_alternative<PortalEnd>(thing))
        && !infoOf(level.map[cell]).isFirm)
        return Error{Text::tr("That needs plain or bare floor.")};

    int things = 0;
    visitThingCells(level, [&](Cell some) { things += some == cell ? 1 : 0; });
    const auto has = [&](Layer layer) {
        return std::ranges::any_of(level.pieces, [&](const Piece &some) {
            return some.cell == cell && infoOf(some.kind).layer == layer;
        });
    };
    const bool isShared =
        has(Layer::Floor)
        && (has(Layer::Loose) || std::ranges::count(level.starts, cell, &Start::head) > 0);
    if (things > (isShared ? 2 : 1))
        return Error{Text::tr("Something is already on that cell.")};
    return std::nullopt;
}

QString describeThing(const Level &level, const Thing &thing)
{
    if (const auto *start = std::get_if<Start>(&thing))
        return Text::tr("Start %1")
            .arg(std::ranges::find(level.starts, *start) - level.starts.begin() + 1);
    if (const auto *food = std::get_if<Food>(&thing))
        return infoOf(food->kind).name();
    if (const auto *piece = std::get_if<Piece>(&thing)) {
        const PieceInfo &info = infoOf(piece->kind);
        //: A piece and its colour.
        return info.hasColour ? Text::tr("%1 (%2)").arg(info.name(), colourName(piece->colour))
                              : info.name();
    }
    return Text::tr("Portal to %1").arg(cellText(std::get<PortalEnd>(thing).partner));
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
    if (const auto start = std::ranges::find(level.starts, cell, &Start::head);
        start != level.starts.end())
        return *start;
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
    struct Move
    {
        Thing thing;
        Cell *place;
        Cell to;
    };
    std::vector<Move> moves;
    for (const CellTransform &mirror : mirrorsOf(symmetry, level.map.size())) {
        const std::optional<Thing> thing = thingAt(level, mirror.map(from));
        if (!thing || (!moves.empty() && thing->index() != moves.front().thing.index()))
            continue;
        if (Cell *place = &placeOf(level, *thing, mirror.map(from));
            std::ranges::count(moves, place, &Move::place) == 0)
            moves.push_back({*thing, place, mirror.map(to)});
    }
    for (const Move &move : moves)
        *move.place = move.to;
    for (const Move &move : moves) {
        if (std::optional<Error> error = checkRoomFor(move.thing, move.to, level))
            return *std::move(error);
    }
    return level;
}

Result<Level> withThingChanged(Level level, Cell cell, const Thing &thing)
{
    if (const auto *start = std::get_if<Start>(&thing))
        *std::ranges::find(level.starts, cell, &Start::head) = *start;
    else if (const auto *food = std::get_if<Food>(&thing))
        *std::ranges::find(level.foods, cell, &Food::cell) = *food;
    else if (const auto *piece = std::get_if<Piece>(&thing))
        *topPieceAt(level, cell) = {cell, piece->kind,
                                    infoOf(piece->kind).hasColour ? piece->colour : Colour::Red};
    if (std::optional<Error> error = checkRoomFor(thing, cell, level))
        return *std::move(error);
    return level;
}

QString describeCell(const Level &level, Cell cell)
{
    if (const std::optional<Thing> thing = thingAt(level, cell))
        return describeThing(level, *thing);
    const Tile tile = level.map[cell];
    if (tile == Tile::Floor || tile == Tile::Wall)
        return tile == Tile::Wall ? Text::tr("Wall") : Text::tr("Floor");
    const std::optional<Direction> arrow = arrowOf(tile);
    return arrow ? infoOf(tile).name() + u' ' + QStringView(u"↑→↓←")[static_cast<int>(*arrow)]
                 : infoOf(tile).name();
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
