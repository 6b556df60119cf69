#include "core/game/board.h"

#include <bit>

namespace qsnake {

CellPool::CellPool(int capacity)
    : m_words(capacity / bitsPerWord + 1)
    , m_wordCounts(m_words.size())
    , m_blockCounts(m_words.size() / wordsPerBlock + 1)
{
}

int CellPool::nth(int rank) const
{
    std::size_t block = 0;
    while (rank >= m_blockCounts[block])
        rank -= m_blockCounts[block++];
    std::size_t word = block * wordsPerBlock;
    while (rank >= m_wordCounts[word])
        rank -= m_wordCounts[word++];

    std::uint64_t bits = m_words[word];
    for (; rank > 0; --rank)
        bits &= bits - 1; // drops the lowest bit
    return static_cast<int>(word * bitsPerWord) + std::countr_zero(bits);
}

Board::Board(GameSetup setup)
    : m_layout(std::make_shared<const BoardLayout>(std::move(setup)))
    , m_spots(terrain().size())
    , m_emptyFairCells(m_spots.width() * m_spots.height())
{
    for (const Cell cell : m_spots.cells())
        m_spots[cell].contents = layout().base(cell);
    for (const Cell cell : layout().fairCells()) {
        if (hasFood(cell))
            ++m_foodsOnFairCells;
        else
            m_emptyFairCells.insert(m_spots.indexOf(cell));
    }
    for (const auto &[cell, kind, colour, group] : layout().setup().level.pieces)
        set(cell, (*this)[cell].withPiece(kind, colour));
}

inline void Board::store(Cell cell, Contents contents)
{
    Spot &spot = m_spots[cell];
    const Spot before = spot;
    spot.contents = contents;
    // Pieces do not count, and a solver moves little else.
    if (before.contents.hasSameGroundAndFood(contents) || !isFair(cell))
        return;
    m_foodsOnFairCells +=
        int{contents.food().has_value()} - int{before.contents.food().has_value()};
    m_lostFairCells += int{spot.isLost()} - int{before.isLost()};
    if (before.isEmpty() && !spot.isEmpty())
        m_emptyFairCells.remove(m_spots.indexOf(cell));
    else if (!before.isEmpty() && spot.isEmpty())
        m_emptyFairCells.insert(m_spots.indexOf(cell));
}

void Board::set(Cell cell, Contents contents)
{
    const Contents before = (*this)[cell];
    store(cell, contents);
    m_revision += int{before.withoutFood() != contents.withoutFood()};

    const Contents base = layout().base(cell);
    if ((before == base) == (contents == base))
        return;
    const auto place =
        std::ranges::lower_bound(m_changedCells, m_spots.indexOf(cell), {},
                                 [this](Cell other) { return m_spots.indexOf(other); });
    if (contents == base)
        m_changedCells.erase(place);
    else
        m_changedCells.insert(place, cell);
}

void Board::setChanges(std::span<const Change> changes)
{
    for (const Cell cell : m_changedCells)
        store(cell, layout().base(cell));
    m_changedCells.resize(changes.size());
    std::ranges::transform(changes, m_changedCells.begin(), &Change::cell);
    for (const auto [cell, contents] : changes)
        store(cell, contents);
    ++m_revision;
}

std::vector<Piece> Board::pieces() const
{
    std::vector<Piece> left = layout().setup().level.pieces;
    std::erase_if(
        left, [this](const Piece &piece) { return (*this)[piece.cell].fixture() != piece.kind; });
    for (const Cell cell : m_changedCells) {
        if (const std::optional<PieceKind> kind = (*this)[cell].loosePiece())
            left.push_back({cell, *kind});
    }
    return left;
}

QVarLengthArray<Cell, 32> Board::cellsOfLoose(PieceKind kind) const
{
    QVarLengthArray<Cell, 32> cells;
    for (const Cell cell : m_changedCells) {
        if ((*this)[cell].loosePiece() == kind)
            cells.append(cell);
    }
    return cells;
}

std::vector<Cell> Board::holes() const
{
    std::vector<Cell> cells = m_changedCells;
    std::erase_if(cells, [this](Cell cell) { return (*this)[cell].tile() != Tile::Hole; });
    return cells;
}

void Board::putSegment(Cell cell, int snake, Body::Serial serial)
{
    Spot &spot = m_spots[cell];
    if (spot.isEmpty() && isFair(cell))
        m_emptyFairCells.remove(m_spots.indexOf(cell));
    spot.snake = static_cast<std::uint8_t>(snake);
    spot.serial = serial;
}

void Board::removeSegment(Cell cell)
{
    Spot &spot = m_spots[cell];
    const bool hadSnake = std::exchange(spot.snake, noSnake) != noSnake;
    if (hadSnake && spot.isEmpty() && isFair(cell))
        m_emptyFairCells.insert(m_spots.indexOf(cell));
}

void Board::putBody(const Body &body, int snake)
{
    int index = 0;
    for (const Segment &segment : body)
        putSegment(segment.cell, snake, body.serialAt(index++));
}

void Board::removeBody(const Body &body)
{
    for (const Segment &segment : body)
        removeSegment(segment.cell);
}

} // namespace qsnake
