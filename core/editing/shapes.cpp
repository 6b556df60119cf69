#include "core/editing/shapes.h"

#include <algorithm>
#include <cstdlib>

namespace qsnake {

Cell clampedTo(const QRect &area, Cell cell)
{
    return {std::clamp(cell.x, area.left(), area.right()),
            std::clamp(cell.y, area.top(), area.bottom())};
}

QRect areaBetween(Cell corner, Cell oppositeCorner)
{
    return QRect::span({corner.x, corner.y}, {oppositeCorner.x, oppositeCorner.y});
}

Cells lineCells(Cell from, Cell to)
{
    const qint64 width = std::abs(to.x - from.x);
    const qint64 height = std::abs(to.y - from.y);
    const Direction sideways = to.x > from.x ? Direction::Right : Direction::Left;
    const Direction upright = to.y > from.y ? Direction::Down : Direction::Up;

    Cells cells{from};
    for (qint64 across = 0, down = 0; across < width || down < height;) {
        // Leave the cell by the side that the true line reaches first.
        const bool goesSideways = (2 * across + 1) * height <= (2 * down + 1) * width;
        ++(goesSideways ? across : down);
        cells.push_back(adjacent(cells.back(), goesSideways ? sideways : upright));
    }
    return cells;
}

Cells pathCells(const Cells &points)
{
    Cells cells;
    for (const Cell point : points) {
        if (cells.empty()) {
            cells.push_back(point);
        } else {
            const Cells line = lineCells(cells.back(), point);
            cells.insert(cells.end(), line.begin() + 1, line.end());
        }
    }
    return cells;
}

Cells areaCells(const QRect &area)
{
    if (area.isEmpty())
        return {};
    Cells cells(static_cast<std::size_t>(area.width() * area.height()));
    auto next = cells.begin();
    for (const Cell offset : CellRange(area.size()))
        *next++ = {area.left() + offset.x, area.top() + offset.y};
    return cells;
}

Cells outlineCells(const QRect &area)
{
    Cells cells = areaCells(area);
    const QRect inside = area.adjusted(1, 1, -1, -1);
    std::erase_if(cells, [&inside](Cell cell) { return covers(inside, cell); });
    return cells;
}

Cells regionCells(const Grid<Tile> &map, Cell seed)
{
    if (!map.contains(seed))
        return {};

    Grid<bool> seen(map.size());
    seen[seed] = true;
    Cells region{seed};
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Direction direction : allDirections) {
            const Cell cell = adjacent(region[next], direction);
            if (map.contains(cell) && map[cell] == map[seed] && !seen[cell]) {
                seen[cell] = true;
                region.push_back(cell);
            }
        }
    }
    return region;
}

Cells withMirrorImages(const Cells &cells, QSize board, Symmetry symmetry)
{
    Grid<bool> seen(board);
    Cells all;
    const auto add = [&](Cell cell) {
        if (seen.contains(cell) && !seen[cell]) {
            seen[cell] = true;
            all.push_back(cell);
        }
    };

    for (const Cell cell : cells) {
        const Cell far{board.width() - 1 - cell.x, board.height() - 1 - cell.y};
        add(cell);
        if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::Both)
            add({far.x, cell.y});
        if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::Both)
            add({cell.x, far.y});
        if (symmetry == Symmetry::HalfTurn || symmetry == Symmetry::Both)
            add(far);
    }
    return all;
}

} // namespace qsnake
