#include "core/game/board_layout.h"

#include "core/board/level.h"
#include "core/board/trap_rooms.h"

namespace qsnake {

BoardLayout::BoardLayout(GameSetup setup)
    : m_setup(std::move(setup))
    , m_terrain(m_setup.level)
    , m_base(m_terrain.size())
    , m_hasPieces(hasPiecesOrNewGround(m_setup.level))
    , m_isFair(m_terrain.size())
{
    const Level &level = m_setup.level;
    for (const Cell cell : level.map.cells())
        m_base[cell] = Contents().withTile(level.map[cell]);
    for (const auto &[cell, kind] : level.foods)
        m_base[cell] = m_base[cell].withFood(servedAs(kind, m_setup.rules));
    for (const auto &[cell, kind, colour, group] : level.pieces) {
        PieceCells &cells = m_pieces[static_cast<std::size_t>(kind)];
        cells.all.push_back(cell);
        cells.byColour[static_cast<std::size_t>(colour)].push_back(cell);
        m_base[cell] = m_base[cell].withPiece(kind, colour).withoutLoosePiece();
    }

    const auto starts = std::span(level.starts).first(m_setup.snakeCount());
    m_fairCells = cellsWith(mapReach(m_terrain, starts), Reach::Fair);
    for (const Cell cell : m_fairCells)
        m_isFair[cell] = 1;
    if (m_setup.avoidsTrapRooms)
        m_safeLengths = safeLengths(m_terrain, starts.front());
}

} // namespace qsnake
