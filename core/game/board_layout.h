#pragma once

#include "core/board/contents.h"
#include "core/board/terrain.h"
#include "core/game/game_setup.h"

namespace qsnake {

/// All of a game that never changes: its setup, and what is worked out from that once.
/// Copies of a game share one.
class BoardLayout
{
public:
    explicit BoardLayout(GameSetup setup);

    const GameSetup &setup() const { return m_setup; }
    const Terrain &terrain() const { return m_terrain; }

    /// A cell as the level has it, but without any loose piece.
    Contents base(Cell cell) const { return m_base[cell]; }

    /// False on a level of floor and walls alone, where most of the rules need not be asked.
    bool hasPieces() const { return m_hasPieces; }
    /// Where the level has such pieces, whatever has become of them since.
    const std::vector<Cell> &cellsOf(PieceKind kind) const
    {
        return m_pieces[static_cast<std::size_t>(kind)].all;
    }
    const std::vector<Cell> &cellsOf(PieceKind kind, Colour colour) const
    {
        return m_pieces[static_cast<std::size_t>(kind)].byColour[static_cast<std::size_t>(colour)];
    }

    /// Fair cells are the floor that the starts reach, less dead ends: see Reach.
    bool isFair(Cell cell) const { return m_isFair[cell] != 0; }
    /// In reading order.
    const std::vector<Cell> &fairCells() const { return m_fairCells; }

    /// Whether food here would lure a snake of this length into a room that it might not leave.
    /// Always false unless the setup avoidsTrapRooms.
    bool isTrap(Cell cell, int length) const
    {
        return m_setup.avoidsTrapRooms && length > m_safeLengths[cell];
    }

private:
    struct PieceCells
    {
        std::vector<Cell> all;
        std::array<std::vector<Cell>, allColours.size()> byColour;
    };

    GameSetup m_setup;
    Terrain m_terrain;
    Grid<Contents> m_base;
    bool m_hasPieces;
    std::array<PieceCells, pieceKindCount> m_pieces;
    Grid<std::uint8_t> m_isFair;
    std::vector<Cell> m_fairCells;
    Grid<int> m_safeLengths;
};

} // namespace qsnake
