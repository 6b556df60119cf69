#include "core/ai/pathfinder.h"

#include <algorithm>

namespace qsnake::ai {

Pathfinder::Pathfinder(const Roads &roads)
    : m_cameFrom(roads.placeCount() + 1, unseen)
    , m_hasFood(roads.placeCount(), 0)
{
}

void Pathfinder::appendWayTo(Place place, Route &route) const
{
    const auto known = std::ssize(route);
    for (; m_cameFrom[place] != place; place = m_cameFrom[place])
        route.push_back(place);
    std::reverse(route.begin() + known, route.end());
}

std::vector<Route> Pathfinder::routesToFood(const Timetable &timetable, const Roads &roads,
                                            const Game &game, int most, int mostVisits)
{
    for (const Food &food : game.foods())
        m_hasFood[roads.placeOf(food.cell)] = 1;

    // Food in dead ends is counted apart, so that it never hides all the food that is safe.
    int fairLeft = std::min(most, game.board().foodsOnFairCells());
    int unfairLeft = most;
    std::vector<Route> routes;
    search(timetable, roads, timetable.head(), timetable.now(), [&](Place place, int /*move*/) {
        if (!m_hasFood[place])
            return visited() < mostVisits ? Verdict::GoOn : Verdict::Stop;
        const bool fair = game.board().isFair(roads.cellOf(place));
        if ((fair ? fairLeft-- : unfairLeft--) > 0)
            appendWayTo(place, routes.emplace_back());
        return fair && fairLeft == 0 ? Verdict::Stop : Verdict::Avoid;
    });

    for (const Food &food : game.foods())
        m_hasFood[roads.placeOf(food.cell)] = 0;
    return routes;
}

void Pathfinder::forget()
{
    for (const Visit &visit : m_visits)
        m_cameFrom[visit.place] = unseen;
    m_visits.clear();
}

} // namespace qsnake::ai
