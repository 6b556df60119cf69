#include "core/editing/selection.h"

#include "core/editing/edits.h"
#include "core/text.h"

#include <algorithm>

namespace qsnake {
namespace {

void copyTiles(const Level &from, const QRect &source, const CellTransform &placement, Level &to)
{
    // A drag does this to a whole board at each move, so only the first cell of a row is mapped.
    const Cell step = adjacent({}, placement.map(Direction::Right));
    for (int y = source.top(); y <= source.bottom(); ++y) {
        Cell target = placement.map(Cell{source.left(), y});
        for (int x = source.left(); x <= source.right(); ++x) {
            if (to.map.contains(target))
                to.map[target] = from.map[{x, y}];
            target = {target.x + step.x, target.y + step.y};
        }
    }
}

/// Things keep their order, and a portal can move without its partner.
void moveThings(Level &level, const QRect &source, const CellTransform &placement)
{
    const auto move = [&](Cell &cell) {
        if (covers(source, cell))
            cell = placement.map(cell);
    };
    for (Start &start : level.starts) {
        if (covers(source, start.head))
            start.heading = placement.map(start.heading);
        move(start.head);
    }
    for (Food &food : level.foods)
        move(food.cell);
    for (Portal &portal : level.portals) {
        move(portal.first);
        move(portal.second);
    }
}

Level withAreaMoved(const Level &ground, const QRect &source, const CellTransform &placement)
{
    Level level = ground;
    for (int y = source.top(); y <= source.bottom(); ++y)
        std::fill_n(&level.map[{source.left(), y}], source.width(), Tile::Floor);
    copyTiles(ground, source, placement, level);

    const QRect target = placement.map(source);
    removeThings(level, [&](Cell cell) {
        return covers(source, cell) ? !level.map.contains(placement.map(cell))
                                    : covers(target, cell);
    });
    moveThings(level, source, placement);
    return level;
}

Level withDrawing(Level level, Level drawing, const CellTransform &placement)
{
    const QRect source = boardOf(drawing);
    copyTiles(drawing, source, placement, level);
    moveThings(drawing, source, placement);
    removeThings(drawing, [&level](Cell cell) { return !level.map.contains(cell); });

    if (level.starts.size() == 1 && !drawing.starts.empty())
        level.starts.clear();
    removeThings(level,
                 [target = placement.map(source)](Cell cell) { return covers(target, cell); });
    level.starts.insert(level.starts.end(), drawing.starts.begin(), drawing.starts.end());
    level.foods.insert(level.foods.end(), drawing.foods.begin(), drawing.foods.end());
    level.portals.insert(level.portals.end(), drawing.portals.begin(), drawing.portals.end());
    return level;
}

} // namespace

Canvas::Canvas(Level level, const QRect &selection)
    : m_level(std::move(level))
    , m_selection(selection & boardOf(m_level))
{
}

Result<Canvas> Canvas::pasted(const Level &level, const Level &drawing, Cell corner)
{
    return putDown(std::make_shared<Floating>(Floating{level, drawing, boardOf(drawing)}),
                   CellTransform::shift(corner.x, corner.y));
}

Result<Canvas> Canvas::transformed(const CellTransform &transform) const
{
    Q_ASSERT(!m_selection.isEmpty());
    if (m_floating)
        return putDown(m_floating, m_placement.then(transform));
    return putDown(std::make_shared<Floating>(Floating{m_level, {}, m_selection}), transform);
}

Result<Canvas> Canvas::putDown(std::shared_ptr<const Floating> floating,
                               const CellTransform &placement)
{
    const auto &[ground, drawing, source] = *floating;
    Canvas canvas;
    canvas.m_selection = placement.map(source);
    if (!canvas.m_selection.intersects(boardOf(ground)))
        return Error{Text::tr("The selection cannot leave the board.")};

    canvas.m_level = drawing ? withDrawing(ground, *drawing, placement)
                             : withAreaMoved(ground, source, placement);
    keepAStart(canvas.m_level, ground.starts);
    if (std::optional<Error> error = checkThingCounts(canvas.m_level))
        return *error;
    canvas.m_floating = std::move(floating);
    canvas.m_placement = placement;
    return canvas;
}

} // namespace qsnake
