#include "core/game/reversal.h"

#include "core/game/steering.h"

namespace qsnake {
namespace {

/// Where a step leads, if only a snake could stop it.
inline std::optional<Cell> passage(const Terrain &terrain, const Occupancy &occupancy,
                                   const PieceBoard *pieces, Cell from, Direction direction)
{
    const Step step = terrain.neighbour(from, direction);
    if (!step.isOpen()
        || (pieces && !pieces->allows(from, direction, step.cell, terrain, occupancy)))
        return std::nullopt;
    return step.cell;
}

/// Whether the free cells connected to `entrance` could hold the body, or touch a tail that will
/// move on.
bool hasRoom(const Terrain &terrain, const Occupancy &occupancy, const PieceBoard *pieces,
             const Snake &snake, Cell entrance)
{
    const Body &body = snake.body;
    Grid<bool> seen(terrain.size());
    seen[entrance] = true;
    std::vector<Cell> room{entrance};
    for (std::size_t next = 0; next < room.size(); ++next) {
        if (std::ssize(room) >= body.length())
            return true;
        for (const Direction direction : allDirections) {
            const std::optional<Cell> cell =
                passage(terrain, occupancy, pieces, room[next], direction);
            if (cell == body.tail().cell && !snake.trails)
                return true;
            if (cell && !seen[*cell] && !occupancy.hasSnake(*cell)) {
                seen[*cell] = true;
                room.push_back(*cell);
            }
        }
    }
    return false;
}

int freeCellsAhead(const Terrain &terrain, const Occupancy &occupancy, const PieceBoard *pieces,
                   Cell from, Direction heading)
{
    constexpr int lookAhead = 3;
    int count = 0;
    for (std::optional<Cell> cell = passage(terrain, occupancy, pieces, from, heading);
         count < lookAhead && cell && !occupancy.hasSnake(*cell);
         cell = passage(terrain, occupancy, pieces, *cell, heading)) {
        ++count;
    }
    return count;
}

} // namespace

std::optional<Direction> headingAfterSwap(const Terrain &terrain, const Occupancy &occupancy,
                                          const PieceBoard *pieces, const Snake &swapped)
{
    const auto [head, outward] = swapped.body.head();
    std::optional<Direction> best;
    int bestRun = -1;
    for (const Direction candidate : {outward, leftOf(outward), rightOf(outward)}) {
        const int run = freeCellsAhead(terrain, occupancy, pieces, head, candidate);
        if (run <= bestRun || crashesAtOnce(terrain, occupancy, pieces, swapped, candidate))
            continue;
        const Cell target = terrain.neighbour(head, candidate).cell;
        if (target == swapped.body.tail().cell
            || hasRoom(terrain, occupancy, pieces, swapped, target)) {
            best = candidate;
            bestRun = run;
        }
    }
    return best;
}

} // namespace qsnake
