#pragma once

#include "core/board/reach.h"
#include "core/game/board.h"

namespace qsnake {

/// Where new food may appear on a board with pieces: on plain floor that a living snake can reach
/// and come back from, less dead ends. That changes as doors open, crates move and floor falls in.
class FoodArea
{
public:
    /// Works the area out again if it may have changed, and returns whether it did so.
    bool update(const Board &board, std::span<const Snake> snakes);

    /// A snake can get there and back. Food that lies there counts towards the rule `foods`.
    bool isReachable(Cell cell) const { return m_reach[cell] == Reach::Fair; }
    /// Whether new food may appear there.
    bool contains(Cell cell) const { return m_contains[cell]; }
    /// In reading order.
    const std::vector<Cell> &cells() const { return m_cells; }

private:
    /// For each snake, the region that its head is in: 0 for none, or −1 if it is dead.
    std::vector<int> regionsOfHeads(std::span<const Snake> snakes) const;
    void rebuild(const Board &board, std::span<const Snake> snakes);
    void addRegionOf(Cell seed, int number, const Board &board);

    /// Within a region every cell leads to every other. They are numbered from 1.
    Grid<std::uint8_t> m_regions;
    Grid<Reach> m_reach;
    Grid<bool> m_contains;
    std::vector<Cell> m_cells;
    std::vector<int> m_headRegions;
    std::uint64_t m_revision = 0;
};

} // namespace qsnake
