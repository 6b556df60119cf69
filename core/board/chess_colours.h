#pragma once

#include "core/board/reach.h"

namespace qsnake {

/// The fair cells of each colour, where every move leads from one colour to the other.
struct ChessColours
{
    std::vector<Cell> more;
    std::vector<Cell> fewer;

    /// A snake takes the colours by turns, so it cannot cover many more of one than of the other.
    bool forbidFilling() const { return more.size() > fewer.size() + 1; }
};

/// None where an odd wrap or a portal joins two cells of one colour.
std::optional<ChessColours> chessColoursOf(const Terrain &terrain, const Grid<Reach> &reach,
                                           Cell anyFairCell);

} // namespace qsnake
