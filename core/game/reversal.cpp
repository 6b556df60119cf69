#include "core/game/reversal.h"

#include "core/game/steering.h"

namespace qsnake {
namespace {

/// Whether the free cells connected to `entrance` could hold the body, or touch a tail that will
/// move on.
bool hasRoom(const Terrain &terrain, const Occupancy &occupancy, const Snake &snake, Cell entrance)
{
    const Body &body = snake.body;
    Grid<bool> seen(terrain.size());
    seen[entrance] = true;
    std::vector<Cell> room{entrance};
    for (std::size_t next = 0; next < room.size(); ++next) {
        if (std::ssize(room) >= body.length())
            return true;
        for (const Cell cell : terrain.neighbours(room[next])) {
            if (cell == body.tail().cell && !snake.trails)
                return true;
            if (!seen[cell] && !occupancy.hasSnake(cell)) {
                seen[cell] = true;
                room.push_back(cell);
            }
        }
    }
    return false;
}

int freeCellsAhead(const Terrain &terrain, const Occupancy &occupancy, Cell from, Direction heading)
{
    constexpr int lookAhead = 3;
    int count = 0;
    for (Step step = terrain.neighbour(from, heading);
         count < lookAhead && step.isOpen() && !occupancy.hasSnake(step.cell);
         step = terrain.neighbour(step.cell, heading)) {
        ++count;
    }
    return count;
}

} // namespace

std::optional<Direction> headingAfterSwap(const Terrain &terrain, const Occupancy &occupancy,
                                          const Snake &swapped)
{
    const auto [head, outward] = swapped.body.head();
    std::optional<Direction> best;
    int bestRun = -1;
    for (const Direction candidate : {outward, leftOf(outward), rightOf(outward)}) {
        const int run = freeCellsAhead(terrain, occupancy, head, candidate);
        if (run <= bestRun || crashesAtOnce(terrain, occupancy, swapped, candidate))
            continue;
        const Cell target = terrain.neighbour(head, candidate).cell;
        if (target == swapped.body.tail().cell || hasRoom(terrain, occupancy, swapped, target)) {
            best = candidate;
            bestRun = run;
        }
    }
    return best;
}

} // namespace qsnake
