#pragma once

#include "core/game/board_layout.h"
#include "core/game/snake.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace qsnake {

/// A set of cell indices that changes in constant time and finds its n-th member in a few dozen
/// steps, so that placing food costs the same on an empty board and on a full one.
class CellPool
{
public:
    /// An empty pool for the indices 0 … capacity − 1.
    explicit CellPool(int capacity);

    int size() const { return m_size; }

    /// `index` must be absent to be inserted, and present to be removed.
    void insert(int index) { toggle(index, +1); }
    void remove(int index) { toggle(index, -1); }

    /// The member with `rank` smaller ones before it.
    int nth(int rank) const;

private:
    static constexpr unsigned bitsPerWord = 64;
    static constexpr unsigned wordsPerBlock = 32;

    void toggle(unsigned index, int change)
    {
        const unsigned word = index / bitsPerWord;
        m_words[word] ^= std::uint64_t{1} << (index % bitsPerWord);
        m_wordCounts[word] += change;
        m_blockCounts[word / wordsPerBlock] += change;
        m_size += change;
    }

    std::vector<std::uint64_t> m_words; ///< One bit a cell.
    std::vector<int> m_wordCounts;
    std::vector<int> m_blockCounts;
    int m_size = 0;
};

/// What lies on each cell of a game now. It knows no rule: it stores, looks up and keeps count.
class Board
{
public:
    /// The level as it starts, without the snakes.
    explicit Board(GameSetup setup);

    const BoardLayout &layout() const { return *m_layout; }
    const Terrain &terrain() const { return m_layout->terrain(); }

    /// Terrain::neighbour(), but it also knows the walls that have grown.
    Step step(Cell from, Direction direction) const
    {
        const Step next = terrain().neighbour(from, direction);
        const bool hitsNewWall = next.isOpen() && (*this)[next.cell].tile() == Tile::Wall;
        return hitsNewWall ? Step{next.cell, Obstacle::Wall} : next;
    }

    Contents operator[](Cell cell) const { return m_spots[cell].contents; }
    /// The one way to change ground, pieces or food.
    void set(Cell cell, Contents contents);
    /// The cells whose contents are not the layout's base, in reading order.
    const std::vector<Cell> &changedCells() const { return m_changedCells; }
    struct Change
    {
        Cell cell;
        Contents contents;
    };
    /// Gives these cells their contents, and all others their base. They are in reading order.
    void setChanges(std::span<const Change> changes);
    /// It grows whenever ground or a piece changes, so a cache can tell that it is stale.
    std::uint64_t revision() const { return m_revision; }

    /// The level's pieces that are left: the fixtures in its order, and then the loose ones.
    std::vector<Piece> pieces() const;
    /// These two are in reading order.
    QVarLengthArray<Cell, 32> cellsOfLoose(PieceKind kind) const;
    std::vector<Cell> holes() const;

    bool hasFood(Cell cell) const { return (*this)[cell].food().has_value(); }
    bool hasMeal(Cell cell) const { return hasFood(cell) && infoOf(*(*this)[cell].food()).isMeal; }
    bool hasSnake(Cell cell) const { return m_spots[cell].snake != noSnake; }
    /// It has no snake, food, wall or hole. It may have a piece.
    bool isEmpty(Cell cell) const { return m_spots[cell].isEmpty(); }

    std::optional<int> snakeAt(Cell cell) const
    {
        return hasSnake(cell) ? std::optional<int>(m_spots[cell].snake) : std::nullopt;
    }
    /// Which of that snake's segments lies there: see Body::indexOf().
    Body::Serial serialAt(Cell cell) const { return m_spots[cell].serial; }
    void putSegment(Cell cell, int snake, Body::Serial serial);
    void removeSegment(Cell cell);
    void putBody(const Body &body, int snake);
    void removeBody(const Body &body);

    bool isFair(Cell cell) const { return m_layout->isFair(cell); }
    /// Less those that have become walls or holes.
    int fairCellCount() const
    {
        return static_cast<int>(layout().fairCells().size()) - m_lostFairCells;
    }
    int emptyFairCellCount() const { return m_emptyFairCells.size(); }
    /// A bonus counts too.
    int foodsOnFairCells() const { return m_foodsOnFairCells; }
    int coveredFairCellCount() const
    {
        return fairCellCount() - emptyFairCellCount() - m_foodsOnFairCells;
    }
    /// Whether snakes cover every fair cell.
    bool isFull() const
    {
        return emptyFairCellCount() == 0 && m_foodsOnFairCells == 0 && fairCellCount() > 0;
    }
    /// The empty fair cell with `rank` others before it in reading order.
    Cell emptyFairCell(int rank) const { return m_spots.cellAt(m_emptyFairCells.nth(rank)); }

private:
    static constexpr std::uint8_t noSnake = 0xff;

    struct Spot
    {
        Contents contents;
        Body::Serial serial = 0;
        std::uint8_t snake = noSnake;

        bool isLost() const
        {
            return contents.tile() == Tile::Wall || contents.tile() == Tile::Hole;
        }
        bool isEmpty() const { return snake == noSnake && !contents.food() && !isLost(); }
    };

    /// set(), without the list of changed cells.
    void store(Cell cell, Contents contents);

    std::shared_ptr<const BoardLayout> m_layout;
    Grid<Spot> m_spots;
    std::vector<Cell> m_changedCells;
    std::uint64_t m_revision = 0;
    CellPool m_emptyFairCells;
    int m_foodsOnFairCells = 0;
    int m_lostFairCells = 0;
};

} // namespace qsnake
