#pragma once

#include "core/ai/escape.h"

#include <utility>

namespace qsnake::ai {

/// What the autopilot plans a route from. It stays as it is until the next meal.
struct Situation
{
    Timetable timetable;
    const Roads *everyRoad = nullptr;
    const Roads *roads = nullptr;         ///< Those that the plan may use.
    const Roads *reversedRoads = nullptr; ///< Those to use once head and tail have swapped.
    bool inLane = false;                  ///< The whole body lies along one-way lanes.
};

struct Rating
{
    Escape::Kind escape = Escape::Kind::None;
    std::int64_t cost = 0;

    bool isAtLeastAsGoodAs(const Rating &other) const
    {
        return escape != other.escape ? escape > other.escape : cost <= other.cost;
    }
};

/// Rates a route to food by its length, and by how it leaves the board for the meals to come.
class RouteJudge
{
public:
    Rating rate(const Route &route, const Situation &situation, const Game &game);
    /// How the snake stands after a route from its head, which may end on food.
    Escape escapeAfter(const Route &route, const Situation &situation, const Game &game);

    /// An estimate of the work done since this was last asked, in places visited.
    int takeWork() { return std::exchange(m_work, 0); }

private:
    struct Visit
    {
        Place place;
        int moves;
    };

    std::int64_t compactness(const Route &route, const Roads &everyRoad, int percentFull);
    Escape findEscape(const Situation &situation, const Game &game);
    std::int64_t futureCost(const Roads &roads, int freePlaces);
    template <int fanOut>
    int flood(const Roads &roads, int freePlaces);

    Timetable m_after; ///< Right after the meal.
    EscapeFinder m_escapes;
    std::vector<Visit> m_visits;
    std::vector<int> m_unreached; ///< The free places left after each move of the flood.
    int m_work = 0;
};

} // namespace qsnake::ai
