#pragma once

#include "core/board/reach.h"

namespace qsnake {

class Game;

/// Where new food may appear on a board that changes: on plain floor that a living snake can reach
/// and come back from, less dead ends.
class Pasture
{
public:
    /// Returns whether it had to be worked out again.
    bool keepUpWith(const Game &game);

    /// A snake can get there and back. Food that lies there counts towards the rule `foods`.
    bool isOpen(Cell cell) const { return m_reach[cell] == Reach::Fair; }
    bool bearsFood(Cell cell) const { return m_bearsFood[cell]; }
    /// Those that bear food, in reading order.
    const std::vector<Cell> &cells() const { return m_cells; }

private:
    /// For each snake, the number of the round trip that its head is on: 0 for none, −1 if it is
    /// dead.
    std::vector<int> regionsOfHeads(const Game &game) const;
    void survey(const Game &game);
    void addRegionOf(Cell seed, int number, const Game &game);

    Grid<std::uint8_t> m_regions;
    Grid<Reach> m_reach;
    Grid<bool> m_bearsFood;
    std::vector<Cell> m_cells;
    std::vector<int> m_headRegions;
    std::uint64_t m_revision = 0;
};

} // namespace qsnake
