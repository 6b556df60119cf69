#pragma once

#include "core/board/ground.h"

class QPainter;

namespace qsnake {

/// A sign on a cell, for something that the verdict says of it.
struct CellBadge
{
    enum class Kind : std::uint8_t {
        Floats, ///< Nothing holds it up.
        Idle,   ///< The puzzle is as short without it.
        Breaks, ///< The designer's own solution goes wrong here.
        Harder, ///< Other ground here would lengthen the solution.
    };

    Cell cell;
    Kind kind;
    // Only for `Harder`.
    Tile ground = Tile::Floor;
    int moreMoves = 0;

    friend bool operator==(const CellBadge &, const CellBadge &) = default;
};

/// The painter is in cells.
void paintCellBadge(QPainter &painter, const CellBadge &badge);
/// The sign alone, over the whole of the cell 0,0.
void paintBadgeSign(QPainter &painter, CellBadge::Kind kind);

} // namespace qsnake
