#include "core/ai/timetable.h"

#include <algorithm>

namespace qsnake::ai {

void Timetable::read(const Game &game, int snake, const Roads &roads)
{
    const Snake &own = game.snakes()[snake];
    m_head = roads.placeOf(own.body.head().cell);
    m_now = 0;
    m_length = own.body.length();
    // A tail that never moves on is like one that owes more cells than the board has.
    const int trail = game.rules().trail ? 2 * roads.placeCount() : 0;
    m_owed = own.owed + trail;
    m_growth = game.rules().growth;
    m_entered.assign(roads.placeCount() + 1, longAgo);
    close(roads.nowhere());

    for (const Snake &other : game.snakes()) {
        if (!other.onBoard)
            continue;
        int entered = 0;
        if (&other != &own) {
            // It may eat on the way, and it may be standing still after reverse food.
            const Millis interval = game.rules().intervalAfter(own.eaten);
            const int late = static_cast<int>(std::max(other.due - own.due, 0ms) / interval);
            entered = other.body.length() + other.owed + trail + late + m_growth - stay();
        }
        for (const Segment &segment : other.body) {
            m_entered[roads.placeOf(segment.cell)] = entered--;
            if (game.board()[segment.cell].tile() == Tile::Fragile)
                close(roads.placeOf(segment.cell));
        }
    }
}

void Timetable::follow(std::span<const Place> route, bool meal)
{
    for (const Place place : route)
        m_entered[place] = ++m_now;
    m_head = route.back();

    const int paid = std::min(m_owed, static_cast<int>(route.size()) - (meal ? 1 : 0));
    m_owed += (meal ? m_growth - 1 : 0) - paid;
    m_length += paid + (meal ? 1 : 0);
}

void Timetable::reverse()
{
    const int tailEntered = m_now - m_length + 1;
    for (Place place = 0; place < std::ssize(m_entered); ++place) {
        if (!isCovered(place))
            continue;
        m_entered[place] = m_now + tailEntered - m_entered[place];
        if (m_entered[place] == m_now)
            m_head = place;
    }
}

} // namespace qsnake::ai
