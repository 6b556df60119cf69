#include "core/puzzles/sketch.h"

namespace qsnake::puzzles {
namespace {

void addProp(Level &level, const Prop &prop, Colour colour)
{
    const auto addPiece = [&](PieceKind kind) {
        const int group = prop.length > 1 ? static_cast<int>(level.pieces.size()) + 1 : 0;
        for (const Cell cell : prop.cells())
            level.pieces.push_back(
                {cell, kind, infoOf(kind).hasColour ? colour : Colour::Red, group});
    };
    switch (prop.role) {
    case Role::Snake:
        return level.starts.push_back({prop.cell, prop.way, prop.length});
    case Role::Food:
        return level.foods.push_back({prop.cell, FoodKind::Plain});
    case Role::Reverse:
        return level.foods.push_back({prop.cell, FoodKind::Reverse});
    case Role::Shrink:
        return level.foods.push_back({prop.cell, FoodKind::Shrink});
    case Role::Crate:
        return addPiece(PieceKind::Crate);
    case Role::Plate:
        return addPiece(PieceKind::Plate);
    case Role::Key:
        return addPiece(PieceKind::Key);
    case Role::Door:
        return addPiece(PieceKind::Door);
    case Role::Exit:
        return addPiece(PieceKind::Exit);
    case Role::Portal:
        level.portals.resize(1, {prop.cell, prop.cell});
        level.portals.front().second = prop.cell;
        return;
    case Role::Fragile:
        level.map[prop.cell] = Tile::Fragile;
        return;
    case Role::Arrow:
        level.map[prop.cell] = arrowTile(prop.way);
        return;
    }
}

/// Marks the cells of one tile that hang together with `first`, and gives their number.
int flood(const Grid<Tile> &land, Cell first, Grid<bool> &seen)
{
    if (seen[first])
        return 0;
    seen[first] = true;
    int count = 1;
    for (const Direction direction : allDirections) {
        const Cell next = adjacent(first, direction);
        if (land.contains(next) && land[next] == land[first])
            count += flood(land, next, seen);
    }
    return count;
}

int wallsBeside(const Sketch &sketch, Cell cell)
{
    return static_cast<int>(std::ranges::count_if(
        allDirections, [&](Direction way) { return sketch.isWall(adjacent(cell, way)); }));
}

bool propsHaveRoom(const Sketch &sketch)
{
    Grid<bool> taken(sketch.land.size());
    for (const Prop &prop : sketch.props) {
        for (const Cell cell : prop.cells()) {
            if (!sketch.isOpen(cell) || taken[cell])
                return false;
            taken[cell] = true;
        }
    }
    return true;
}

/// Under gravity they are also in line, so that a player sees where a body would come out.
bool portalsAreWellPlaced(const Sketch &sketch)
{
    QVarLengthArray<Cell, 2> ends;
    for (const Prop &prop : sketch.props) {
        if (prop.role == Role::Portal)
            ends.append(prop.cell);
    }
    if (ends.isEmpty())
        return true;
    const int across = std::abs(ends[0].x - ends[1].x);
    const int down = std::abs(ends[0].y - ends[1].y);
    return across + down > 2 && (!sketch.gravity || across == 0 || down == 0);
}

/// Whether the first snake can walk to every open cell, through a portal too.
bool isAllOnePlace(Sketch sketch)
{
    // A flat snake never lies on a portal, but comes out at the far side of the other one.
    for (const Prop &prop : sketch.props) {
        if (prop.role == Role::Portal && !sketch.gravity)
            sketch.land[prop.cell] = Tile::Wall;
    }
    Grid<bool> seen(sketch.land.size());
    flood(sketch.land, sketch.props.front().cell, seen);
    for (const Prop &entrance : sketch.props) {
        for (const Prop &outlet : sketch.props) {
            if (entrance.role != Role::Portal || outlet.role != Role::Portal || entrance == outlet)
                continue;
            for (const Direction way : allDirections) {
                const Cell from = adjacent(entrance.cell, opposite(way));
                const Cell to = adjacent(outlet.cell, way);
                if (!sketch.gravity && sketch.isOpen(from) && seen[from] && sketch.isOpen(to))
                    flood(sketch.land, to, seen);
            }
        }
    }
    for (const Cell cell : sketch.land.cells()) {
        if (sketch.isOpen(cell) && !seen[cell])
            return false;
    }
    return true;
}

/// Sky above and water at the sides keep the board's edges from being unseen walls.
bool isSoundUnderGravity(const Sketch &sketch)
{
    const QRect inland(1, 2, sketch.land.width() - 2, sketch.land.height() - 2);
    for (const Cell cell : sketch.land.cells()) {
        if (!sketch.isOpen(cell) && !inland.contains(cell.x, cell.y))
            return false;
    }
    const QRect inView(1, 1, inland.width(), inland.height());
    return std::ranges::all_of(sketch.props, [&](const Prop &prop) {
        const auto isInView = [&inView](Cell cell) { return inView.contains(cell.x, cell.y); };
        const auto stands = [&](Cell cell) { return sketch.isWall({cell.x, cell.y + 1}); };
        return std::ranges::all_of(prop.cells(), isInView)
               && (!prop.isBody() || std::ranges::any_of(prop.cells(), stands));
    });
}

bool isInPassage(const Sketch &sketch, Cell cell)
{
    const auto hasWallsOn = [&](Direction side) {
        return sketch.isWall(adjacent(cell, side)) && sketch.isWall(adjacent(cell, opposite(side)));
    };
    return hasWallsOn(Direction::Up) || hasWallsOn(Direction::Left);
}

bool doorsAreInDoorways(const Sketch &sketch)
{
    return std::ranges::all_of(sketch.props, [&sketch](const Prop &prop) {
        return prop.role != Role::Door || isInPassage(sketch, prop.cell);
    });
}

/// Walls that meet only at a point count as much as two pillars.
int cornersOf(const Sketch &sketch)
{
    int corners = 0;
    for (const Cell cell : CellRange(sketch.land.size() + QSize(1, 1))) {
        const bool upLeft = sketch.isWall({cell.x - 1, cell.y - 1});
        const bool up = sketch.isWall({cell.x, cell.y - 1});
        const bool left = sketch.isWall({cell.x - 1, cell.y});
        const bool here = sketch.isWall(cell);
        if (upLeft == here && up == left && up != here)
            corners += 6;
        else
            corners += (int{upLeft} + int{up} + int{left} + int{here}) % 2;
    }
    return corners;
}

int clutterOfRooms(const Sketch &sketch)
{
    int clutter = 0;
    for (const Cell cell : sketch.land.cells()) {
        if (!sketch.isOpen(cell))
            continue;
        const bool isEmpty = std::ranges::count(sketch.props, cell, &Prop::cell) == 0;
        if (isEmpty && wallsBeside(sketch, cell) == 3)
            clutter += 8;
        else if (isEmpty && isInPassage(sketch, cell))
            clutter += 4;
        else
            ++clutter;
    }
    return clutter;
}

/// It looks best on the land, and worst in mid-air.
int clutterOfSpike(const Sketch &sketch, Cell cell)
{
    if (cell.y + 1 < sketch.land.height() && sketch.isWall({cell.x, cell.y + 1}))
        return 2;
    return wallsBeside(sketch, cell) > 0 ? 10 : 40;
}

int clutterOfLandscape(const Sketch &sketch)
{
    Grid<bool> seen(sketch.land.size());
    for (int x = 0; x < sketch.land.width(); ++x)
        flood(sketch.land, {x, sketch.land.height() - 1}, seen);

    int clutter = 0;
    for (const Cell cell : sketch.land.cells()) {
        if (sketch.land[cell] == Tile::Wall && !seen[cell])
            clutter += flood(sketch.land, cell, seen) == 1 ? 16 : 8;
        else if (sketch.land[cell] == Tile::Spike)
            clutter += clutterOfSpike(sketch, cell);
        // Thin poles and narrow cracks.
        const bool isWall = sketch.isWall(cell);
        if (sketch.isWall(adjacent(cell, Direction::Left)) != isWall
            && sketch.isWall(adjacent(cell, Direction::Right)) != isWall)
            clutter += isWall ? 3 : 1;
    }
    for (const Prop &prop : sketch.props) {
        if (prop.role == Role::Door && wallsBeside(sketch, prop.cell) == 0)
            clutter += 20;
    }
    return clutter;
}

} // namespace

QVarLengthArray<Cell, 8> Prop::cells() const
{
    QVarLengthArray<Cell, 8> all{cell};
    while (all.size() < length)
        all.append(adjacent(all.back(), opposite(way)));
    return all;
}

bool Sketch::isWall(Cell cell) const
{
    if (gravity) // land goes on below the board
        cell.y = std::min(cell.y, land.height() - 1);
    return land.contains(cell) ? land[cell] == Tile::Wall : !gravity;
}

bool Sketch::has(Role role) const
{
    return std::ranges::count(props, role, &Prop::role) > 0;
}

Level levelOf(const Sketch &sketch)
{
    Level level{.objective = Objective::AllFood, .map = sketch.land};
    if (sketch.has(Role::Plate) && !sketch.has(Role::Exit))
        level.objective = Objective::Crates;
    if (sketch.gravity) {
        level.rules.set(ruleFor(&Rules::gravity), 1);
    } else {
        level.rules.set(ruleFor(&Rules::turnBased), 1);
        level.rules.set(ruleFor(&Rules::foods), 0);
    }
    for (const Prop &prop : sketch.props)
        addProp(level, prop, sketch.has(Role::Key) ? Colour::Red : Colour::Blue);
    return level;
}

bool isSound(const Sketch &sketch)
{
    return propsHaveRoom(sketch) && portalsAreWellPlaced(sketch)
           && (sketch.gravity ? isSoundUnderGravity(sketch) : doorsAreInDoorways(sketch))
           && isAllOnePlace(sketch);
}

int clutterOf(const Sketch &sketch)
{
    return 2 * cornersOf(sketch)
           + (sketch.gravity ? clutterOfLandscape(sketch) : clutterOfRooms(sketch));
}

Sketch trimmed(const Sketch &sketch)
{
    QRect used;
    for (const Cell cell : sketch.land.cells()) {
        if (sketch.isOpen(cell) != sketch.gravity)
            used |= QRect(cell.x, cell.y, 1, 1);
    }
    if (sketch.gravity)
        used.adjust(0, -1, 0, 0);
    for (const Prop &prop : sketch.props) {
        for (const Cell cell : prop.cells())
            used |= QRect(cell.x, cell.y, 1, 1);
    }
    if (sketch.gravity)
        used.adjust(-1, -1, 1, sketch.land.height());
    const QRect whole({}, sketch.land.size());
    used &= whole;
    while (used.width() < limits::minSide)
        used = used.adjusted(-1, 0, 1, 0) & whole;
    while (used.height() < limits::minSide)
        used = used.adjusted(0, -1, 0, 1) & whole;

    Sketch part{sketch.gravity, Grid<Tile>(used.size()), sketch.props};
    for (const Cell cell : part.land.cells())
        part.land[cell] = sketch.land[{cell.x + used.x(), cell.y + used.y()}];
    for (Prop &prop : part.props)
        prop.cell = {prop.cell.x - used.x(), prop.cell.y - used.y()};
    return part;
}

} // namespace qsnake::puzzles
