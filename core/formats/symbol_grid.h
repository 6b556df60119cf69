#pragma once

#include "core/board/grid.h"
#include "core/board/problem.h"

#include <QStringList>

namespace qsnake {

/// The cells of a text, before anything is known of what they mean.
struct SymbolGrid
{
    QStringList symbols; ///< As they first appear. A blank and an empty cell are both "".
    Grid<int> cells;     ///< Indices into `symbols`.
    std::vector<int> rowLines;
    /// It has no separators, and only the letters "#.-@" and blanks.
    bool isPlainDrawing = false;
    /// The lines that were skipped, or else the error that leaves it without cells.
    Problems problems;
};

/// Nothing if the text is no grid at all. docs/level-format.md tells how its rows are found.
std::optional<SymbolGrid> findSymbolGrid(const QList<QStringView> &lines);

} // namespace qsnake
