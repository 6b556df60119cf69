#include "core/board/starts.h"

#include "core/board/reach.h"

#include <cstdlib>
#include <tuple>

namespace qsnake {
namespace {

/// The floor with no placed food or piece on it.
Grid<bool> bareFloor(const Level &level, const Terrain &terrain)
{
    Grid<bool> bare(terrain.size());
    for (const Cell cell : terrain.cells())
        bare[cell] = terrain.isFloor(cell);
    for (const Food &food : level.foods) {
        if (bare.contains(food.cell))
            bare[food.cell] = false;
    }
    for (const Piece &piece : level.pieces) {
        if (bare.contains(piece.cell))
            bare[piece.cell] = false;
    }
    return bare;
}

int straightRun(const Grid<bool> &open, Cell from, Direction direction, int most)
{
    int run = 0;
    for (Cell cell = adjacent(from, direction); run < most && open.contains(cell) && open[cell];
         cell = adjacent(cell, direction)) {
        ++run;
    }
    return run;
}

/// The connected floor with the most fair cells, and those cells alone if it has any.
std::vector<Cell> largestRoom(const Terrain &terrain)
{
    Grid<bool> seen(terrain.size());
    std::vector<std::vector<Cell>> rooms;
    std::vector<Start> entrances;
    for (const Cell cell : terrain.cells()) {
        if (auto room = floodFloor(terrain, cell, seen); !room.empty()) {
            rooms.push_back(std::move(room));
            entrances.push_back({cell});
        }
    }

    const Grid<Reach> reach = mapReach(terrain, entrances);
    std::vector<Cell> largest;
    for (std::vector<Cell> fair : rooms) {
        std::erase_if(fair, [&reach](Cell cell) { return reach[cell] != Reach::Fair; });
        if (fair.size() > largest.size())
            largest = std::move(fair);
    }
    return largest.empty() && !rooms.empty() ? rooms.front() : largest;
}

} // namespace

std::vector<std::vector<Cell>> layBodies(const Level &level, const Terrain &terrain, int count)
{
    const auto starts = std::span(level.starts).first(count);
    Grid<bool> free = bareFloor(level, terrain);
    for (const Start &start : starts) {
        if (free.contains(start.head))
            free[start.head] = false;
    }

    std::vector<std::vector<Cell>> bodies;
    for (const Start &start : starts) {
        std::vector<Cell> &body = bodies.emplace_back();
        if (!terrain.isFloor(start.head))
            continue;
        const Direction back = opposite(start.heading);
        body.push_back(start.head);
        for (int left = straightRun(free, start.head, back, start.length - 1); left > 0; --left) {
            body.push_back(adjacent(body.back(), back));
            free[body.back()] = false;
        }
    }
    return bodies;
}

std::optional<Start> chooseRoomyStart(const Level &level)
{
    constexpr int comfortableRun = 8;
    const Terrain terrain(level);
    const Grid<bool> bare = bareFloor(level, terrain);

    const auto merit = [&](const Start &start) {
        const int ahead = straightRun(bare, start.head, start.heading, comfortableRun);
        const int behind = straightRun(bare, start.head, opposite(start.heading), start.length - 1);
        const int offCentre =
            std::abs(start.head.x - bare.width() / 2) + std::abs(start.head.y - bare.height() / 2);
        return std::tuple(ahead > 0, behind, ahead, start.heading == Direction::Right, -offCentre);
    };

    std::optional<Start> best;
    decltype(merit({})) bestMerit;
    for (const Cell cell : largestRoom(terrain)) {
        if (!bare[cell])
            continue;
        for (const Direction heading : allDirections) {
            const Start start{cell, heading};
            if (const auto startMerit = merit(start); !best || startMerit > bestMerit) {
                best = start;
                bestMerit = startMerit;
            }
        }
    }
    return best;
}

} // namespace qsnake
