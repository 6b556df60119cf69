#include "core/editing/resize.h"

#include "core/editing/edits.h"

namespace qsnake {
namespace {

Cell relativeTo(const QRect &area, Cell cell)
{
    return {cell.x - area.left(), cell.y - area.top()};
}

int wallCount(const Level &level)
{
    int count = 0;
    for (const Cell cell : level.map.cells())
        count += level.map[cell] != Tile::Floor ? 1 : 0;
    return count;
}

} // namespace

QRect resizedArea(QSize from, QSize to, Qt::Alignment anchor)
{
    const auto offset = [anchor](int surplus, Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        if (anchor.testFlag(start))
            return 0;
        return anchor.testFlag(end) ? surplus : surplus / 2;
    };
    return {QPoint(offset(from.width() - to.width(), Qt::AlignLeft, Qt::AlignRight),
                   offset(from.height() - to.height(), Qt::AlignTop, Qt::AlignBottom)),
            to};
}

Level partOf(const Level &level, const QRect &area, Tile padding)
{
    Level part = level;
    part.map = Grid<Tile>(area.size(), padding);
    for (const Cell cell : areaCells(area & boardOf(level)))
        part.map[relativeTo(area, cell)] = level.map[cell];

    removeThings(part, [&area](Cell cell) { return !covers(area, cell); });
    visitThingCells(part, [&area](Cell &cell) { cell = relativeTo(area, cell); });
    return part;
}

Level resizedTo(const Level &level, const QRect &area, Tile padding)
{
    Level resized = partOf(level, area, padding);
    fitBentSnakes(resized);
    std::vector<Start> starts = level.starts;
    for (Start &start : starts)
        start.head = relativeTo(area, start.head);
    keepAStart(resized, starts);
    return resized;
}

CutOff thingsLost(const Level &before, const Level &after)
{
    const auto fewer = [](const auto &had, const auto &has) {
        return static_cast<int>(std::max<qsizetype>(std::ssize(had) - std::ssize(has), 0));
    };
    return {.starts = fewer(before.starts, after.starts),
            .foods = fewer(before.foods, after.foods),
            .portals = fewer(before.portals, after.portals),
            .pieces = fewer(before.pieces, after.pieces)};
}

CutOff cutOffBy(const Level &level, const QRect &area)
{
    const Level resized = resizedTo(level, area);
    Level part = partOf(level, area);
    return {.walls = wallCount(level) - wallCount(resized),
            .starts = static_cast<int>(level.starts.size() - part.starts.size()),
            .foods = static_cast<int>(level.foods.size() - resized.foods.size()),
            .portals = static_cast<int>(level.portals.size() - resized.portals.size()),
            .pieces = thingsLost(level, resized).pieces,
            .tails = fitBentSnakes(part)};
}

} // namespace qsnake
