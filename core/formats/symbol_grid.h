#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// The cells of a text grid, or the pixels of a picture, before it is known what they mean.
struct SymbolGrid
{
    QStringList symbols;       ///< In the order in which they first appear. A blank is "".
    Grid<int> cells;           ///< Indices into `symbols`.
    std::vector<int> rowLines; ///< Each row's line in the file. A picture has none.

    void set(Cell cell, const QString &symbol);
};

/// Makes a level in which these symbols are the walls and the start, and all others are floor. If
/// the walls are not known, or none of them is in the grid, the error lists the symbols.
LevelReading readSymbolGrid(const SymbolGrid &grid, LevelFormat format,
                            const std::optional<QStringList> &walls, const QString &start);

/// The warning that tells which symbols of that reading became wall, and which floor.
Problem symbolsWarning(const LevelReading &reading);

/// For a message or a list: a blank has a word, and the others are in quotes.
QString symbolName(const QString &symbol);

} // namespace qsnake
