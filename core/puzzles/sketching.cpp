#include "core/puzzles/sketching.h"

// No expression here draws twice, since compilers differ in the order in which they would.

namespace qsnake::puzzles {
namespace {

int between(int least, int most, Random &random)
{
    return least + random.below(most - least + 1);
}

bool oneIn(int count, Random &random)
{
    return random.below(count) == 0;
}

Cell cellIn(const QRect &area, Random &random)
{
    const int x = between(area.left(), area.right(), random);
    const int y = between(area.top(), area.bottom(), random);
    return {x, y};
}

QRect wholeOf(const Sketch &sketch)
{
    return {{}, sketch.land.size()};
}

void fillArea(Sketch &sketch, const QRect &area, Tile tile)
{
    for (const Cell cell : sketch.land.cells()) {
        if (area.contains(cell.x, cell.y))
            sketch.land[cell] = tile;
    }
}

void turnAtRandom(Prop &prop, bool gravity, Random &random)
{
    if (gravity && prop.role == Role::Snake)
        prop.way = oneIn(2, random) ? Direction::Left : Direction::Right;
    else if (gravity && prop.role == Role::Crate)
        prop.way = oneIn(2, random) ? Direction::Left : Direction::Up;
    else if (prop.role == Role::Snake || prop.role == Role::Arrow)
        prop.way = allDirections.at(random.below(allDirections.size()));
}

/// Lifts each body out of the ground, or lets it down onto it.
void standBodies(Sketch &sketch)
{
    for (Prop &prop : sketch.props) {
        const auto meetsGround = [&](int down) {
            return std::ranges::any_of(prop.cells(), [&](Cell cell) {
                cell.y += down;
                return sketch.land.contains(cell) && !sketch.isOpen(cell);
            });
        };
        if (!sketch.gravity || !prop.isBody())
            continue;
        while (meetsGround(0))
            --prop.cell.y;
        while (!meetsGround(1) && prop.cell.y < sketch.land.height())
            ++prop.cell.y;
    }
}

/// Adds it on open cells of the area that no other prop has, if a few tries find any.
void strew(Sketch &sketch, Prop prop, const QRect &area, Random &random)
{
    const auto isFree = [&sketch](Cell cell) {
        return sketch.isOpen(cell) && std::ranges::none_of(sketch.props, [cell](const Prop &other) {
                   return other.cells().contains(cell);
               });
    };
    for (int tries = 0; tries < 20; ++tries) {
        prop.cell = cellIn(area, random);
        turnAtRandom(prop, sketch.gravity, random);
        if (std::ranges::all_of(prop.cells(), isFree))
            break;
    }
    sketch.props.push_back(prop);
}

bool isGate(Role role)
{
    return role == Role::Door || role == Role::Fragile || role == Role::Arrow;
}

/// One room with bites out of its corners, or two with a gate between them.
Sketch roughRooms(const Recipe &recipe, PuzzleGrade grade, Random &random)
{
    const int width = between(6, 7, random) + int{grade == PuzzleGrade::Hard};
    const int height = grade == PuzzleGrade::Hard ? 6 : 5;
    Sketch sketch{false, Grid<Tile>({width, height})};
    for (const Cell corner : {Cell{0, 0}, {width, 0}, {0, height}, {width, height}}) {
        const Cell bite = cellIn({0, 0, 3, 3}, random);
        fillArea(sketch, {corner.x - bite.x, corner.y - bite.y, 2 * bite.x, 2 * bite.y},
                 Tile::Wall);
    }
    for (int pillars = between(1, 4, random); pillars > 0; --pillars)
        sketch.land[cellIn(wholeOf(sketch).adjusted(1, 0, -1, 0), random)] = Tile::Wall;

    const bool isParted = std::ranges::any_of(recipe.roles, isGate);
    const Cell gate = cellIn({width - 4, 1, 2, height - 2}, random);
    if (isParted) {
        fillArea(sketch, {gate.x, 0, 1, height}, Tile::Wall);
        fillArea(sketch, {gate.x - 1, gate.y, 3, 1}, Tile::Floor);
    }
    for (const Role role : recipe.roles) {
        const bool startsOnThisSide =
            role == Role::Snake || role == Role::Key || role == Role::Plate;
        const Prop prop{.role = role, .length = role == Role::Snake ? between(3, 4, random) : 1};
        if (isGate(role))
            sketch.props.push_back({role, gate});
        else
            strew(sketch, prop, {0, 0, isParted && startsOnThisSide ? gate.x : width, height},
                  random);
    }
    return sketch;
}

/// Hills that rise from the water, perhaps with a ledge and some spikes.
Sketch roughIslands(const Recipe &recipe, PuzzleGrade grade, Random &random)
{
    const int width = between(9, 10, random) + int{grade == PuzzleGrade::Hard};
    const int height = 8;
    Sketch sketch{true, Grid<Tile>({width, height})};
    const QRect inland(1, 2, width - 2, height - 2);
    for (int x = inland.left(); x <= inland.right();) {
        const int breadth = between(2, 3, random);
        const int top = height - between(1, 4, random);
        fillArea(sketch, QRect(x, top, breadth, height) & inland, Tile::Wall);
        if (oneIn(4, random))
            sketch.land[{x, top - 1}] = Tile::Spike;
        x += breadth;
        x += oneIn(2, random) ? between(1, 2, random) : 0;
    }
    if (oneIn(2, random)) {
        const Cell ledge = cellIn(inland.adjusted(0, 0, -1, -3), random);
        fillArea(sketch, {ledge.x, ledge.y, 2, 1}, Tile::Wall);
    }

    for (const Role role : recipe.roles) {
        Prop prop{.role = role};
        if (role == Role::Snake)
            prop.length = between(2, 3, random);
        else if (role == Role::Crate)
            prop.length = oneIn(3, random) ? 2 : 1;
        strew(sketch, prop, inland.adjusted(0, 0, 0, -1), random);
        standBodies(sketch);
    }
    return sketch;
}

void varyLand(Sketch &sketch, Random &random)
{
    // Only a cell at the edge of a wall changes, as a rule, so that shapes stay whole.
    Cell cell;
    for (int tries = 0; tries < 4; ++tries) {
        cell = cellIn(wholeOf(sketch), random);
        const Direction side = allDirections.at(random.below(allDirections.size()));
        if (sketch.isWall(cell) != sketch.isWall(adjacent(cell, side)))
            break;
    }
    const Tile tile = sketch.isOpen(cell) ? Tile::Wall : Tile::Floor;
    if (sketch.gravity && oneIn(4, random)) {
        sketch.land[cell] = Tile::Spike;
        return;
    }
    const int shape = random.below(5);
    const int rows = sketch.gravity && shape == 2 ? sketch.land.height() : 1 + int{shape == 1};
    fillArea(sketch, {cell.x, cell.y, 1 + int{shape == 0}, rows}, tile);
}

void varyProp(Sketch &sketch, Random &random)
{
    Prop &prop = sketch.props[random.below(static_cast<int>(sketch.props.size()))];
    if (prop.role == Role::Snake && oneIn(4, random)) {
        const int longest = sketch.gravity ? 4 : 5;
        prop.length = std::clamp(prop.length + (oneIn(2, random) ? 1 : -1), 2, longest);
        return;
    }
    const QRect nearby(prop.cell.x - 1, prop.cell.y - 1, 3, 3);
    prop.cell = cellIn(oneIn(2, random) ? nearby : wholeOf(sketch), random);
    if (oneIn(2, random))
        turnAtRandom(prop, sketch.gravity, random);
}

} // namespace

Sketch roughSketch(const Recipe &recipe, const PuzzleOrder &order, Random &random)
{
    return order.gravity ? roughIslands(recipe, order.grade, random)
                         : roughRooms(recipe, order.grade, random);
}

Sketch varied(Sketch sketch, Random &random)
{
    do {
        if (oneIn(2, random))
            varyLand(sketch, random);
        else
            varyProp(sketch, random);
    } while (oneIn(4, random));
    standBodies(sketch);
    return sketch;
}

Sketch withGround(Sketch sketch, const QRect &area, Tile tile)
{
    fillArea(sketch, area, tile);
    standBodies(sketch);
    return sketch;
}

} // namespace qsnake::puzzles
