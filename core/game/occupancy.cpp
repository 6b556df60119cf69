#include "core/game/occupancy.h"

namespace qsnake {

Occupancy::Occupancy(const Grid<Reach> &reach)
    : m_occupants(reach.size())
    , m_emptyFairCells(reach.width() * reach.height())
{
    FairCells fair{Grid<bool>(reach.size()), cellsWith(reach, Reach::Fair)};
    for (const Cell cell : fair.cells) {
        fair.mask[cell] = true;
        m_emptyFairCells.insert(m_occupants.indexOf(cell));
    }
    m_fair = std::make_shared<const FairCells>(std::move(fair));
}

void Occupancy::putFood(Food food)
{
    put(food.cell, Occupant::Kind::Food).food = food.kind;
}

void Occupancy::putSegment(Cell cell, int snake, Body::Serial serial)
{
    Occupant &occupant = put(cell, Occupant::Kind::Snake);
    occupant.snake = static_cast<std::uint8_t>(snake);
    occupant.serial = serial;
}

void Occupancy::putBody(const Body &body, int snake)
{
    for (int index = 0; index < body.length(); ++index)
        putSegment(body[index].cell, snake, body.serialAt(index));
}

void Occupancy::putWall(Cell cell)
{
    put(cell, Occupant::Kind::Lost);
    m_lostFairCells += int{isFair(cell)};
}

void Occupancy::removeWall(Cell cell)
{
    clear(cell);
    m_lostFairCells -= int{isFair(cell)};
}

void Occupancy::clear(Cell cell)
{
    put(cell, Occupant::Kind::Nothing);
}

void Occupancy::renumber(const Body &body)
{
    int index = 0;
    for (const Segment &segment : body)
        m_occupants[segment.cell].serial = body.serialAt(index++);
}

Occupant &Occupancy::put(Cell cell, Occupant::Kind kind)
{
    using enum Occupant::Kind;
    Occupant &occupant = m_occupants[cell];
    const Occupant::Kind before = occupant.kind;
    occupant = {kind};
    if (before == kind || !isFair(cell))
        return occupant;

    m_foodsOnFairCells += int{kind == Food} - int{before == Food};
    if (before == Nothing)
        m_emptyFairCells.remove(m_occupants.indexOf(cell));
    else if (kind == Nothing)
        m_emptyFairCells.insert(m_occupants.indexOf(cell));
    return occupant;
}

} // namespace qsnake
