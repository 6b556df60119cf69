#include "core/ai/escape.h"

#include <algorithm>

namespace qsnake::ai {

Escape EscapeFinder::find(const Timetable &timetable, const Roads &roads, const Game &game)
{
    // A wide search has found open country, whatever the tail does.
    const int plenty = 8 * timetable.stay() + 512;

    m_unseen = timetable;
    for (const Food &food : game.foods()) {
        if (const Place place = roads.placeOf(food.cell); !timetable.isCovered(place))
            m_unseen.entryMoves()[place] = Timetable::longAgo - 1;
    }
    m_visits.assign(1, {timetable.head(), timetable.now(), 0});

    bool tight = false;
    int shortestWait = Timetable::never;
    for (int index = 0; index < std::ssize(m_visits); ++index) {
        const Visit from = m_visits[index];
        for (const Place exit : roads.exits(from.place)) {
            const int slack = from.move + 1 - from.meals - m_unseen.freeFrom(exit);
            if (m_unseen.isCovered(exit)) {
                if (slack > 0)
                    return {Escape::Kind::Sure, index};
                tight = tight || slack == 0;
                shortestWait = std::min(shortestWait, from.move - slack - timetable.now());
            }
            if (slack < 0)
                continue;
            const bool meal = m_unseen.entryMoves()[exit] < Timetable::longAgo;
            m_visits.push_back({exit, from.move + 1, from.meals + (meal ? 1 : 0)});
            m_unseen.close(exit);
        }
        if (index > plenty)
            return {Escape::Kind::Sure, index};
    }

    const int room = static_cast<int>(m_visits.size()) - 1;
    if (tight)
        return {Escape::Kind::Tight, room};
    return {room / 2 > shortestWait ? Escape::Kind::Roomy : Escape::Kind::None, room};
}

} // namespace qsnake::ai
