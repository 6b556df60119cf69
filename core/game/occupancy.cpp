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
    put(food.cell, {.kind = Occupant::Kind::Food, .food = food.kind});
}

void Occupancy::putSegment(Cell cell, int snake, Body::Serial serial)
{
    put(cell, {.kind = Occupant::Kind::Snake,
               .snake = static_cast<std::uint8_t>(snake),
               .serial = serial});
}

void Occupancy::putBody(const Body &body, int snake)
{
    for (int index = 0; index < body.length(); ++index)
        putSegment(body[index].cell, snake, body.serialAt(index));
}

void Occupancy::clear(Cell cell)
{
    put(cell, {});
}

void Occupancy::put(Cell cell, Occupant occupant)
{
    const bool wasEmpty = isEmpty(cell);
    const bool hadFood = hasFood(cell);
    m_occupants[cell] = occupant;
    if (!isFair(cell))
        return;

    m_foodsOnFairCells += int{hasFood(cell)} - int{hadFood};
    if (wasEmpty && !isEmpty(cell))
        m_emptyFairCells.remove(m_occupants.indexOf(cell));
    else if (!wasEmpty && isEmpty(cell))
        m_emptyFairCells.insert(m_occupants.indexOf(cell));
}

} // namespace qsnake
