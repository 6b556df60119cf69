#pragma once

#include "core/board/reach.h"
#include "core/game/body.h"
#include "core/game/cell_pool.h"

#include <memory>

namespace qsnake {

struct Occupant
{
    enum class Kind : std::uint8_t { Nothing, Food, Snake, Lost };

    Kind kind = Kind::Nothing;
    FoodKind food = FoodKind::Plain;
    std::uint8_t snake = 0;
    Body::Serial serial = 0;
};

/// What lies on each cell now, with the counts that the rules ask for after every move.
class Occupancy
{
public:
    explicit Occupancy(const Grid<Reach> &reach);

    const Occupant &operator[](Cell cell) const { return m_occupants[cell]; }
    bool hasSnake(Cell cell) const { return m_occupants[cell].kind == Occupant::Kind::Snake; }
    bool hasFood(Cell cell) const { return m_occupants[cell].kind == Occupant::Kind::Food; }
    bool hasMeal(Cell cell) const { return hasFood(cell) && infoOf(m_occupants[cell].food).isMeal; }
    bool isEmpty(Cell cell) const { return m_occupants[cell].kind == Occupant::Kind::Nothing; }

    /// Each replaces whatever lay there.
    void putFood(Food food);
    void putSegment(Cell cell, int snake, Body::Serial serial);
    void putBody(const Body &body, int snake);
    void putWall(Cell cell); ///< Or a hole, which takes the cell out of the board just as well.
    void removeWall(Cell cell);
    void clear(Cell cell);
    /// Takes the new serials of a body that lies here already.
    void renumber(const Body &body);

    bool isFair(Cell cell) const { return m_fair->mask[cell]; }
    /// In reading order, as they were before any wall grew.
    const std::vector<Cell> &fairCells() const { return m_fair->cells; }
    int fairCellCount() const { return static_cast<int>(fairCells().size()) - m_lostFairCells; }
    int coveredFairCellCount() const
    {
        return fairCellCount() - emptyFairCellCount() - m_foodsOnFairCells;
    }
    /// A bonus counts too.
    int foodsOnFairCells() const { return m_foodsOnFairCells; }
    int emptyFairCellCount() const { return m_emptyFairCells.size(); }
    /// The empty fair cell with `rank` others before it in reading order.
    Cell emptyFairCell(int rank) const { return m_occupants.cellAt(m_emptyFairCells.nth(rank)); }

    /// Whether snakes cover every fair cell.
    bool isFull() const
    {
        return emptyFairCellCount() == 0 && m_foodsOnFairCells == 0 && fairCellCount() > 0;
    }

private:
    struct FairCells
    {
        Grid<bool> mask;
        std::vector<Cell> cells;
    };

    /// Keeps the counts. The caller fills in the rest of the occupant, in place: that is much
    /// quicker than copying one.
    Occupant &put(Cell cell, Occupant::Kind kind);

    std::shared_ptr<const FairCells> m_fair;
    Grid<Occupant> m_occupants;
    CellPool m_emptyFairCells;
    int m_foodsOnFairCells = 0;
    int m_lostFairCells = 0;
};

} // namespace qsnake
