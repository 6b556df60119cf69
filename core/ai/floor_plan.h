#pragma once

#include "core/game/board.h"

namespace qsnake::ai {

/// A board's floor as a graph: its cells by number, the steps between them that the rules allow a
/// head, and the ways in which it is symmetric.
class FloorPlan
{
public:
    /// The number of a floor cell, in reading order.
    using Spot = int;
    static constexpr Spot noSpot = -1;
    /// A turn or a mirroring that leaves the board as it is, as the spot that it takes each to.
    using Symmetry = std::vector<Spot>;

    /// The board must have no loose piece, and nothing that opens or falls in.
    explicit FloorPlan(const Board &board);

    std::size_t size() const { return m_cells.size(); }
    Cell cellOf(Spot spot) const { return m_cells[spot]; }
    Spot spotOf(Cell cell) const { return m_spots[cell]; }
    /// It is noSpot where the rules refuse the step.
    Spot step(Spot from, Direction direction) const
    {
        return m_steps[from][static_cast<std::size_t>(direction)];
    }
    /// The first leaves every spot where it is.
    const std::vector<Symmetry> &symmetries() const { return m_symmetries; }

private:
    std::optional<Symmetry> symmetryFor(bool mirrors, int turns, const Board &board) const;

    std::vector<Cell> m_cells;
    Grid<Spot> m_spots;
    std::vector<std::array<Spot, allDirections.size()>> m_steps;
    std::vector<Symmetry> m_symmetries;
};

} // namespace qsnake::ai
