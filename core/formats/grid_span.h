#pragma once

#include "core/formats/grid_rows.h"

#include <QHash>
#include <QSet>

#include <span>

namespace qsnake {

// These tell the rows of a grid from the text round it.

using SymbolCounts = QHash<QString, qsizetype>;

SymbolCounts countSymbols(std::span<const GridRow> rows);
/// The most frequent first.
QStringList byFrequency(const SymbolCounts &counts);
/// The two most frequent, and any that most rows have.
QSet<QString> usualSymbols(const GridRows &rows);

/// A title or a heading: mostly letters and digits that are rare elsewhere.
bool isWording(const GridRow &row, const QSet<QString> &usual);
qsizetype usualWidthOf(std::span<const GridRow> rows, const QSet<QString> &usual);

/// From the first row of the usual width to the last, and on over rows of the same symbols.
std::span<const GridRow> spanOfGrid(const GridRows &rows, const QSet<QString> &usual);

/// Prose and programs have many symbols, in lines of any length.
bool looksLikeGrid(std::span<const GridRow> rows, qsizetype filledLines);

} // namespace qsnake
