#pragma once

#include "core/board/problem.h"

namespace qsnake {

/// A line below `map:`, as it was typed. It may be blank.
struct MapRow
{
    QStringView text;
    int line;
};

/// Fills `map`, and `rowLines` with the line of each of its rows, or gives the first error.
std::optional<Problem> parseMapRows(const std::vector<MapRow> &rows, int mapLine, Grid<Tile> &map,
                                    std::vector<int> &rowLines);

/// The error for a map that is too small or too large, if it is.
std::optional<Problem> checkMapSize(qsizetype width, qsizetype height, std::optional<int> line);

} // namespace qsnake
