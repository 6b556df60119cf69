#include "core/board/reach.h"

namespace qsnake {

void markDeadEnds(const Terrain &terrain, Grid<Reach> &reach)
{
    Grid<int> waysOut(terrain.size());
    std::vector<Cell> pending;
    const auto markIfDeadEnd = [&](Cell cell) {
        if (waysOut[cell] >= 2)
            return;
        reach[cell] = Reach::DeadEnd;
        pending.push_back(cell);
    };

    for (const Cell cell : terrain.cells()) {
        if (reach[cell] == Reach::Fair) {
            waysOut[cell] = static_cast<int>(
                std::ranges::count_if(terrain.neighbours(cell), [&reach](Cell side) {
                    return reach[side] >= Reach::DeadEnd;
                }));
            markIfDeadEnd(cell);
        }
    }
    while (!pending.empty()) {
        const Cell removed = pending.back();
        pending.pop_back();
        for (const Cell cell : terrain.neighbours(removed)) {
            if (reach[cell] == Reach::Fair) {
                --waysOut[cell];
                markIfDeadEnd(cell);
            }
        }
    }
}

Grid<Reach> mapReach(const Terrain &terrain, std::span<const Start> starts)
{
    Grid<bool> reached(terrain.size());
    for (const Start &start : starts)
        floodFloor(terrain, start.head, reached);

    Grid<Reach> reach(terrain.size(), Reach::NotFloor);
    for (const Cell cell : terrain.cells()) {
        if (terrain.isFloor(cell))
            reach[cell] = reached[cell] ? Reach::Fair : Reach::Sealed;
    }
    markDeadEnds(terrain, reach);
    return reach;
}

std::vector<Cell> cellsWith(const Grid<Reach> &reach, Reach kind)
{
    std::vector<Cell> cells;
    for (const Cell cell : reach.cells()) {
        if (reach[cell] == kind)
            cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> floodFloor(const Terrain &terrain, Cell seed, Grid<bool> &seen)
{
    if (!terrain.isFloor(seed) || seen[seed])
        return {};

    std::vector<Cell> region{seed};
    seen[seed] = true;
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Cell cell : terrain.neighbours(region[next])) {
            if (!seen[cell]) {
                seen[cell] = true;
                region.push_back(cell);
            }
        }
    }
    return region;
}

Grid<int> stepsFrom(std::vector<Cell> cells, const Terrain &terrain, int unreached)
{
    Grid<int> steps(terrain.size(), unreached);
    for (const Cell cell : cells)
        steps[cell] = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell cell = cells[next];
        for (const Cell neighbour : terrain.neighbours(cell)) {
            if (steps[neighbour] == unreached)
                steps[cells.emplace_back(neighbour)] = steps[cell] + 1;
        }
    }
    return steps;
}

std::optional<ChessColours> chessColoursOf(const Terrain &terrain, const Grid<Reach> &reach,
                                           Cell anyFairCell)
{
    ChessColours cells;
    Grid<int> colour(terrain.size());
    colour[anyFairCell] = 1;
    std::vector<Cell> pending{anyFairCell};
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        (colour[cell] > 0 ? cells.more : cells.fewer).push_back(cell);
        for (const Cell next : terrain.neighbours(cell)) {
            if (colour[next] == colour[cell])
                return std::nullopt;
            if (colour[next] == 0 && reach[next] == Reach::Fair) {
                colour[next] = -colour[cell];
                pending.push_back(next);
            }
        }
    }
    if (cells.more.size() < cells.fewer.size())
        cells.more.swap(cells.fewer);
    return cells;
}

} // namespace qsnake
