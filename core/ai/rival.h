#pragma once

#include "core/ai/driver.h"
#include "core/ai/escape.h"
#include "core/ai/pathfinder.h"
#include "core/ai/trail_search.h"
#include "core/random.h"

namespace qsnake::ai {

/// Drives one snake among others. They spoil any plan, so it weighs each move afresh.
class Rival : public Driver
{
public:
    /// `seed` decides its random choices.
    Rival(const Game &game, int snake, Strength strength, std::uint64_t seed);

    Direction choose(const Game &game) override;

private:
    /// What the snake would reach before any other.
    struct Territory
    {
        int own = 0;
        int others = 0;
        std::optional<int> movesToFood;
        bool hasWayOut = false;
    };

    struct Claim
    {
        Place place;
        int move;
        bool own;
    };

    std::pair<std::optional<Place>, int> aim(const Game &game);
    std::optional<Place> stepTowardsFood(const Game &game);
    int meritAfter(Place next, const Game &game);
    int threatTo(Place next, const Game &game);
    Territory territoryFrom(Place next, const Game &game);
    bool spreadFrom(Claim from, const Game &game);

    int m_snake;
    Strength m_strength;
    Roads m_roads;
    Pathfinder m_pathfinder;
    EscapeFinder m_escapes;
    TrailSearch m_trails;
    Random m_random;
    int m_eaten = -1;
    int m_lastMealMove = 0;
    Timetable m_timetable;
    Timetable m_after;
    std::vector<Claim> m_claims;
    Route m_wayToFood; ///< The next place is at the back.
};

} // namespace qsnake::ai
