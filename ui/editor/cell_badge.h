#pragma once

#include "core/board/cell.h"

#include <QString>

class QPainter;

namespace qsnake {

/// A small sign in the corner of a cell, which says something of the thing on it.
struct CellBadge
{
    enum class Kind : std::uint8_t {
        Floats, ///< Nothing holds it up.
        Idle,   ///< The puzzle is as short without it.
    };

    Cell cell;
    Kind kind;

    friend bool operator==(const CellBadge &, const CellBadge &) = default;
};

/// The painter is in cells.
void paintBadge(QPainter &painter, const CellBadge &badge);
/// The sign alone, over the whole of the cell 0,0.
void paintBadgeSign(QPainter &painter, CellBadge::Kind kind);

} // namespace qsnake
