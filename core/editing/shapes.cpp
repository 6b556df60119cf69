#include "core/editing/shapes.h"

#include <algorithm>
#include <cstdlib>

namespace qsnake {

Grid<bool> maskOf(const Level &level, const Cells &cells)
{
    Grid<bool> mask(level.map.size());
    for (const Cell cell : cells) {
        if (mask.contains(cell))
            mask[cell] = true;
    }
    return mask;
}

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

Cells looplessPathCells(const Cells &points)
{
    Cells cells;
    for (const Cell cell : pathCells(points)) {
        cells.erase(std::ranges::find(cells, cell), cells.end());
        cells.push_back(cell);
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

Cells ellipseCells(const QRect &area, bool filled)
{
    const qint64 width = area.width();
    const qint64 height = area.height();
    const auto isInside = [&](int x, int y) {
        const qint64 across = (2 * (x - area.left()) + 1 - width) * height;
        const qint64 down = (2 * (y - area.top()) + 1 - height) * width;
        return across * across + down * down <= width * width * height * height;
    };
    Cells cells = areaCells(area);
    std::erase_if(cells, [&](Cell cell) {
        const auto [x, y] = cell;
        return !isInside(x, y)
               || (!filled && isInside(x - 1, y - 1) && isInside(x + 1, y - 1)
                   && isInside(x - 1, y + 1) && isInside(x + 1, y + 1));
    });
    return cells;
}

Cells thickened(const Cells &cells, int width)
{
    const Cells tip = ellipseCells({-(width - 1) / 2, -(width - 1) / 2, width, width}, true);
    Cells all;
    all.reserve(cells.size() * tip.size());
    for (const Cell cell : cells) {
        for (const Cell offset : tip)
            all.push_back({cell.x + offset.x, cell.y + offset.y});
    }
    return all;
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

} // namespace qsnake
