#pragma once

#include "core/board/level.h"

#include <QRect>

namespace qsnake {

using Cells = std::vector<Cell>;

inline bool covers(const QRect &area, Cell cell)
{
    return !area.isEmpty() && area.contains(cell.x, cell.y);
}

inline QRect boardOf(const Level &level)
{
    return {QPoint(), level.map.size()};
}

/// True on those of `cells` that are on the board.
Grid<bool> maskOf(const Level &level, const Cells &cells);

/// The cell of `area` that is nearest to `cell`.
Cell clampedTo(const QRect &area, Cell cell);

/// The rectangle with these two opposite corners, both included.
QRect areaBetween(Cell corner, Cell oppositeCorner);

/// Each cell shares a side with the next, so a snake can follow a line that was erased.
Cells lineCells(Cell from, Cell to);

/// Lines from each of `points` to the next.
Cells pathCells(const Cells &points);

/// pathCells() without its loops: where it comes back to a cell, it goes on from there.
Cells looplessPathCells(const Cells &points);

Cells areaCells(const QRect &area);
Cells outlineCells(const QRect &area);

/// The ellipse that fills `area`. Its outline has no gap at a corner.
Cells ellipseCells(const QRect &area, bool filled);

/// What a round brush of this width covers on each of `cells`. Some cells come several times.
Cells thickened(const Cells &cells, int width);

/// `seed` and the cells of the same tile that are joined to it on the map, not across a wrap.
Cells regionCells(const Grid<Tile> &map, Cell seed);

} // namespace qsnake
