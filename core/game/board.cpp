#include "core/game/board.h"

namespace qsnake {

Board::Board(GameSetup setup)
    : m_layout(std::make_shared<const BoardLayout>(std::move(setup)))
    , m_spots(terrain().size())
    , m_emptyFairCells(m_spots.width() * m_spots.height())
{
    for (const Cell cell : layout().fairCells())
        m_emptyFairCells.insert(m_spots.indexOf(cell));
    for (const Cell cell : m_spots.cells())
        replace(cell, {layout().base(cell)});
    for (const auto &[cell, kind, colour] : layout().setup().level.pieces)
        set(cell, (*this)[cell].withPiece(kind, colour));
}

void Board::set(Cell cell, Contents contents)
{
    Spot spot = m_spots[cell];
    const Contents before = std::exchange(spot.contents, contents);
    replace(cell, spot);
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

void Board::resetContents()
{
    for (const Cell cell : m_changedCells) {
        Spot spot = m_spots[cell];
        spot.contents = layout().base(cell);
        replace(cell, spot);
    }
    m_changedCells.clear();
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
    replace(cell, {(*this)[cell], serial, static_cast<std::uint8_t>(snake)});
}

void Board::removeSegment(Cell cell)
{
    replace(cell, {(*this)[cell]});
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

inline void Board::replace(Cell cell, Spot spot)
{
    const Spot before = std::exchange(m_spots[cell], spot);
    if (!isFair(cell))
        return;
    m_foodsOnFairCells +=
        int{spot.contents.food().has_value()} - int{before.contents.food().has_value()};
    m_lostFairCells += int{spot.isLost()} - int{before.isLost()};
    if (before.isEmpty() && !spot.isEmpty())
        m_emptyFairCells.remove(m_spots.indexOf(cell));
    else if (!before.isEmpty() && spot.isEmpty())
        m_emptyFairCells.insert(m_spots.indexOf(cell));
}

} // namespace qsnake
