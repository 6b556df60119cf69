#pragma once

#include "core/formats/map_rows.h"

#include <QStringList>

namespace qsnake {

/// A line of text, cut into cells.
struct GridRow
{
    QStringList cells; ///< None if the line is blank.
    QStringView text;
    int line = 0;
    qsizetype padding = 0; ///< The blanks at its end, which are not among its cells.

    bool isBlank() const { return cells.isEmpty(); }
    bool hasOnlyBlanks() const { return std::ranges::all_of(cells, &QString::isEmpty); }
};

using GridRows = std::vector<GridRow>;

/// What parts the cells, if anything does. A blank here is one between numbers. Letters that are
/// spaced out are found later.
std::optional<QChar> separatorOf(const std::vector<MapRow> &rows);

GridRow splitRow(QStringView text, int line, std::optional<QChar> separator);

/// What a reader takes for one letter each, so that an emoji stays whole.
QStringList lettersOf(QStringView text);

} // namespace qsnake
