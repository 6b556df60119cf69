#include "core/editing/cell_transform.h"

#include "core/editing/shapes.h"

namespace qsnake {
namespace {

QRect turnedArea(const QRect &area)
{
    const int offset = (area.width() - area.height()) / 2;
    return area.transposed().translated(offset, -offset);
}

} // namespace

CellTransform::CellTransform(Direction right, Direction down, Cell origin)
    : m_right(right)
    , m_down(down)
    , m_origin(origin)
{
}

CellTransform CellTransform::shift(int right, int down)
{
    return {Direction::Right, Direction::Down, {right, down}};
}

CellTransform CellTransform::flipLeftRight(const QRect &area)
{
    return {Direction::Left, Direction::Down, {area.left() + area.right(), 0}};
}

CellTransform CellTransform::flipTopBottom(const QRect &area)
{
    return {Direction::Right, Direction::Up, {0, area.top() + area.bottom()}};
}

CellTransform CellTransform::turnRight(const QRect &area)
{
    const QRect turned = turnedArea(area);
    return {Direction::Down,
            Direction::Left,
            {turned.right() + area.top(), turned.top() - area.left()}};
}

CellTransform CellTransform::turnLeft(const QRect &area)
{
    const QRect turned = turnedArea(area);
    return {Direction::Up,
            Direction::Right,
            {turned.left() - area.top(), turned.bottom() + area.left()}};
}

CellTransform CellTransform::then(const CellTransform &next) const
{
    return {next.map(m_right), next.map(m_down), next.map(m_origin)};
}

Cell CellTransform::map(Cell cell) const
{
    const Cell right = adjacent({}, m_right);
    const Cell down = adjacent({}, m_down);
    return {m_origin.x + cell.x * right.x + cell.y * down.x,
            m_origin.y + cell.x * right.y + cell.y * down.y};
}

Direction CellTransform::map(Direction direction) const
{
    const bool sideways = direction == Direction::Left || direction == Direction::Right;
    const bool forwards = direction == Direction::Right || direction == Direction::Down;
    const Direction axis = sideways ? m_right : m_down;
    return forwards ? axis : opposite(axis);
}

Start CellTransform::map(Start start) const
{
    start.head = map(start.head);
    start.heading = map(start.heading);
    for (Direction &step : start.path)
        step = map(step);
    return start;
}

QRect CellTransform::map(const QRect &area) const
{
    return areaBetween(map(Cell{area.left(), area.top()}), map(Cell{area.right(), area.bottom()}));
}

} // namespace qsnake
