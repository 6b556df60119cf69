#include "core/editing/edits.h"

#include "core/board/level_check.h"
#include "core/board/starts.h"
#include "core/text.h"

#include <algorithm>
#include <map>

namespace qsnake {
namespace {

/// Makes room for a thing that takes up `part`, on those `cells` that no start or portal holds, and
/// returns these cells. Ground that is not solid stays.
Cells clearCells(Level &level, Cells cells, CellPart part = CellPart::Whole)
{
    Grid<bool> taken = maskOf(level, cellsHeldAgainst(level, part));
    std::erase_if(cells, [&taken](Cell cell) { return !taken.contains(cell) || taken[cell]; });
    for (const Cell cell : cells)
        level.map[cell] = isSolidTile(level.map[cell]) ? Tile::Floor : level.map[cell];

    const Grid<bool> cleared = maskOf(level, cells);
    const auto isCleared = [&cleared](Cell cell) {
        return cleared.contains(cell) && cleared[cell];
    };
    std::erase_if(level.foods, [&](const Food &food) { return isCleared(food.cell); });
    std::erase_if(level.pieces, [&](const Piece &piece) {
        return isCleared(piece.cell) && !fitTogether(part, cellPartOf(piece.kind, level));
    });
    return cells;
}

void layTiles(Level &level, const Cells &cells, Tile tile)
{
    for (const Cell cell : clearCells(level, cells))
        level.map[cell] = tile;
}

void makeFirm(Level &level, Cell cell)
{
    if (!infoOf(level.map[cell]).isFirm)
        level.map[cell] = Tile::Floor;
}

/// Those of `cells` that are on the board and not `done`, each once.
Cells remainingOf(const Cells &cells, Grid<bool> done)
{
    Cells remaining;
    for (const Cell cell : cells) {
        if (done.contains(cell) && !done[cell]) {
            done[cell] = true;
            remaining.push_back(cell);
        }
    }
    return remaining;
}

std::optional<Error> makeRoomAt(Level &level, const Cells &cells, CellPart part)
{
    if (!std::ranges::all_of(cells, [&level](Cell cell) { return level.map.contains(cell); }))
        return Error{Text::tr("That is off the board.")};
    if (clearCells(level, cells, part).size() < cells.size())
        return Error{Text::tr("A start or a portal is already on that cell.")};
    return std::nullopt;
}

/// Takes away all that a snake cannot lie on, except other starts.
void clearUnderSnake(Level &level, const Cells &cells)
{
    const Grid<bool> under = maskOf(level, cells);
    const auto isUnder = [&under](Cell cell) { return under.contains(cell) && under[cell]; };
    if (!fitTogether(CellPart::Body, cellPartOfPortals(level))) {
        std::erase_if(level.portals, [&isUnder](const Portal &portal) {
            return isUnder(portal.first) || isUnder(portal.second);
        });
    }
    std::vector<Start> starts = std::exchange(level.starts, {});
    clearCells(level, cells, CellPart::Body);
    level.starts = std::move(starts);
}

/// A plain start's body stops before any piece, so a snake that lies on one has to keep its cells.
bool liesLikePlainStart(const Start &start, const Level &level)
{
    if (!isStraight(start) || hasGravity(level))
        return false;
    const QRect body = areaBetween(start.head, cellsOf(start).back());
    return std::ranges::none_of(level.pieces, [&](const Piece &piece) {
        return piece.cell != start.head && covers(body, piece.cell);
    });
}

Result<Level> ifWithinLimits(Level level)
{
    if (std::optional<Error> error = checkThingCounts(level))
        return *error;
    return level;
}

Result<Level> withStartAt(Level level, std::size_t index, Start start)
{
    if (index < level.starts.size())
        level.starts.erase(level.starts.begin() + static_cast<std::ptrdiff_t>(index));
    if (std::optional<Error> error = makeRoomAt(level, cellsOf(start), CellPart::Body))
        return *error;
    if (liesLikePlainStart(start, level))
        start.path.clear();
    level.starts.insert(level.starts.begin() + static_cast<std::ptrdiff_t>(index),
                        std::move(start));
    pinSnake(level, index);
    return ifWithinLimits(std::move(level));
}

} // namespace

Cells cellsHeldAgainst(const Level &level, CellPart part)
{
    Cells cells;
    if (!fitTogether(part, CellPart::Body)) {
        for (const Start &start : level.starts)
            std::ranges::copy(cellsOf(start), std::back_inserter(cells));
    }
    if (!fitTogether(part, cellPartOfPortals(level))) {
        for (const Portal &portal : level.portals)
            cells.insert(cells.end(), {portal.first, portal.second});
    }
    return cells;
}

Level blankLevel(QSize size)
{
    const Start start{{std::max(size.width() / 4, 2), size.height() / 2}};
    return {.starts = {start}, .map = Grid<Tile>(size)};
}

Level newLevel(QSize size, const QString &author)
{
    Level level = blankLevel(size);
    level.author = author;
    level.goal = std::min(10, size.width() * size.height() / 4);
    return level;
}

Level withWalls(Level level, const Cells &cells, Tile solid)
{
    layTiles(level, cells, solid);
    return level;
}

Level withErased(Level level, const Cells &cells)
{
    const std::vector<Start> starts = level.starts;
    const Grid<bool> erased = maskOf(level, cells);
    const auto isErased = [&erased](Cell cell) { return erased.contains(cell) && erased[cell]; };
    std::erase_if(level.starts, [&isErased](const Start &start) {
        return std::ranges::any_of(cellsOf(start), isErased);
    });
    removeThings(level, isErased);
    layTiles(level, cells, Tile::Floor);
    keepAStart(level, starts);
    return level;
}

Level withBorder(const Level &level)
{
    return withWalls(level, outlineCells(boardOf(level)));
}

Result<Level> withFood(Level level, const Cells &cells, FoodKind kind)
{
    // Food that is there already keeps its place in the list, so that nothing changes.
    Grid<bool> done(level.map.size());
    for (const Food &food : level.foods) {
        if (food.kind == kind && done.contains(food.cell) && !isSolidTile(level.map[food.cell]))
            done[food.cell] = true;
    }
    for (const Cell cell : clearCells(level, remainingOf(cells, std::move(done))))
        level.foods.push_back({cell, kind});
    return ifWithinLimits(std::move(level));
}

Result<Level> withPieces(Level level, const Cells &cells, PieceKind kind, Colour colour)
{
    colour = infoOf(kind).hasColour ? colour : Colour::Red;
    Grid<bool> done(level.map.size());
    for (const Piece &piece : level.pieces) {
        if (piece.kind == kind && piece.colour == colour && done.contains(piece.cell))
            done[piece.cell] = true;
    }
    for (const Cell cell :
         clearCells(level, remainingOf(cells, std::move(done)), cellPartOf(kind, level))) {
        level.pieces.push_back({cell, kind, colour});
        if (infoOf(kind).needsFirmGround)
            makeFirm(level, cell);
    }
    return ifWithinLimits(std::move(level));
}

Level withGround(Level level, const Cells &cells, Tile tile)
{
    Cells needFirm;
    for (const Portal &portal : level.portals)
        needFirm.insert(needFirm.end(), {portal.first, portal.second});
    for (const Piece &piece : level.pieces) {
        if (infoOf(piece.kind).needsFirmGround)
            needFirm.push_back(piece.cell);
    }
    for (const Cell cell :
         remainingOf(cells, maskOf(level, infoOf(tile).isFirm ? Cells() : needFirm)))
        level.map[cell] = tile;
    return level;
}

std::size_t indexOfStartAt(const Level &level, Cell cell)
{
    const auto liesThere = [cell](const Start &start) {
        return std::ranges::count(cellsOf(start), cell) > 0;
    };
    return std::ranges::find_if(level.starts, liesThere) - level.starts.begin();
}

Result<Level> withStartsMoved(Level level, const std::vector<Start> &starts)
{
    // Those that are replaced wait off the board, so that they are in no new one's way.
    const Start waiting{{-1, -1}};
    std::map<std::size_t, Start> places;
    std::vector<Start> others;
    const auto replace = [&](std::size_t index, const Start &start) {
        level.starts.resize(std::max(level.starts.size(), index + 1));
        level.starts[index] = waiting;
        places.emplace(index, start);
    };
    for (const Start &start : starts) {
        const std::size_t index = indexOfStartAt(level, cellsOf(start).back());
        if (index < level.starts.size() && !places.contains(index))
            replace(index, start);
        else
            others.push_back(start);
    }
    for (std::size_t index = 0; const Start &start : others) {
        while (places.contains(index))
            ++index;
        replace(index, start);
    }

    for (const auto &[index, start] : places) {
        Result<Level> next = withStartAt(std::move(level), index, start);
        if (!next)
            return next;
        level = std::move(*next);
    }
    return level;
}

Result<Level> withFirstStartAt(Level level, Cell head)
{
    const Terrain terrain(level);
    if (!terrain.isFloor(head))
        return Error{Text::tr("Put the cursor on floor first.")};
    if (const std::size_t index = indexOfStartAt(level, head); index < level.starts.size()) {
        std::swap(level.starts.front(), level.starts[index]);
        return level;
    }
    const auto runAhead = [&](Direction heading) {
        int run = 0;
        for (Step step = terrain.neighbour(head, heading); step.isOpen() && run < limits::maxSide;
             step = terrain.neighbour(step.cell, heading))
            ++run;
        return run;
    };
    const Start start{head, std::ranges::max(allDirections, {}, runAhead),
                      level.starts.front().length};
    return withStartAt(std::move(level), 0, start);
}

Result<Level> withStartAdded(Level level, const Start &start)
{
    const std::size_t index = indexOfStartAt(level, cellsOf(start).back());
    return withStartAt(std::move(level), index, start);
}

Result<Level> withPortal(Level level, const Portal &portal)
{
    if (hasGravity(level))
        level.portals.clear();
    for (const Cell cell : {portal.first, portal.second}) {
        if (std::optional<Error> error = makeRoomAt(level, {cell}, cellPartOfPortals(level)))
            return *error;
        makeFirm(level, cell);
    }
    level.portals.push_back(portal);
    return ifWithinLimits(std::move(level));
}

void pinSnake(Level &level, std::size_t index)
{
    if (!hasGravity(level) || !level.starts[index].path.empty())
        return;
    const int count = static_cast<int>(level.starts.size());
    const Cells body = layBodies(level, Terrain(level), count)[index];
    if (body.size() > 1)
        level.starts[index] = Start::bent(body).value();
    else if (!body.empty())
        level.starts[index].length = 1;
}

bool isStraight(const Start &start)
{
    return std::ranges::count(start.path, opposite(start.heading)) == std::ssize(start.path);
}

void removeThings(Level &level, const std::function<bool(Cell)> &isHit)
{
    std::erase_if(level.starts, [&isHit](const Start &start) { return isHit(start.head); });
    std::erase_if(level.foods, [&isHit](const Food &food) { return isHit(food.cell); });
    std::erase_if(level.pieces, [&isHit](const Piece &piece) { return isHit(piece.cell); });
    std::erase_if(level.portals, [&isHit](const Portal &portal) {
        return isHit(portal.first) || isHit(portal.second);
    });
}

int fitBentSnakes(Level &level)
{
    if (std::ranges::all_of(level.starts, [](const Start &start) { return start.path.empty(); }))
        return 0;
    Cells cells;
    std::ranges::transform(level.starts, std::back_inserter(cells), &Start::head);
    Grid<bool> taken = maskOf(level, cells);

    Cells bodies;
    int shortened = 0;
    for (Start &start : level.starts) {
        Cell cell = start.head;
        for (std::size_t steps = 0; steps < start.path.size(); ++steps) {
            cell = adjacent(cell, start.path[steps]);
            if (taken.contains(cell) && !taken[cell]) {
                taken[cell] = true;
                bodies.push_back(cell);
            } else {
                start.path.resize(steps);
                start.length = static_cast<int>(steps) + 1;
                ++shortened;
            }
        }
    }
    clearUnderSnake(level, bodies);
    return shortened;
}

void keepAStart(Level &level, const std::vector<Start> &former)
{
    if (!level.starts.empty() || former.empty())
        return;
    Start start = former.front();
    for (const Cell cell : cellsOf(former.front())) {
        const Cell moved{cell.x + start.head.x - former.front().head.x,
                         cell.y + start.head.y - former.front().head.y};
        const Cell inside = clampedTo(boardOf(level), moved);
        start.head = {start.head.x + inside.x - moved.x, start.head.y + inside.y - moved.y};
    }
    start.head = clampedTo(boardOf(level), start.head); // it may be larger than the board
    clearUnderSnake(level, {start.head});
    level.starts.push_back(start);
    fitBentSnakes(level);
}

} // namespace qsnake
