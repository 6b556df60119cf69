#pragma once

#include "core/board/level.h"

namespace qsnake {

/// As wide as an int, since padding in a Step would slow every move down.
enum class Obstacle { None, Edge, Wall };

/// Where one move leads. With an obstacle, `cell` is what was hit: a wall, or a cell off the board.
struct Step
{
    Cell cell;
    Obstacle obstacle = Obstacle::None;

    bool isOpen() const { return obstacle == Obstacle::None; }
    bool leadsTo(Cell target) const { return isOpen() && cell == target; }
};

/// The different cells that are one move away from a cell, not counting itself.
struct Neighbours
{
    std::array<Cell, 4> cells;
    int count = 0;

    const Cell *begin() const { return cells.data(); }
    const Cell *end() const { return cells.data() + count; }
};

/// A level's edges, walls and portals, which never change in play.
/// It takes unfinished levels too, and ignores a portal pair that is not on two floor cells.
/// Under gravity a portal bends no step, so here it is floor, and a spike is a wall.
class Terrain
{
public:
    explicit Terrain(const Level &level);

    QSize size() const { return m_ground.size(); }
    CellRange cells() const { return m_ground.cells(); }

    /// Whether a snake could lie here: on the board, and neither wall nor portal.
    bool isFloor(Cell cell) const
    {
        return m_ground.contains(cell) && m_ground[cell] == Ground::Floor;
    }

    /// The one place that knows what edges, wrap, walls and portals do to a move.
    Step neighbour(Cell from, Direction direction) const
    {
        const Cell next = adjacent(from, direction);
        return isFloor(next) ? Step{next} : unusualStep(from, direction);
    }
    Neighbours neighbours(Cell cell) const;

    /// The cell that touches `cell` on that side, across a wrap too. It may be off the board.
    Cell beside(Cell cell, Direction direction) const;

private:
    enum class Ground : std::uint8_t { Floor, Wall, Portal };

    Step unusualStep(Cell from, Direction direction) const;
    Cell partnerOf(Cell portalCell) const;

    Grid<Ground> m_ground;
    Wrap m_wrap;
    std::vector<Portal> m_portals;
};

} // namespace qsnake
