#pragma once

#include "core/ai/pathfinder.h"
#include "core/ai/route_judge.h"
#include "core/game/random.h"

namespace qsnake::ai {

/// Finds a good route to food: it takes the shortest, then tries detours and keeps those that the
/// judge likes. All work is counted in places visited.
class RouteSearch
{
public:
    explicit RouteSearch(const Roads &roads);

    /// Returns false if no food is within reach.
    bool begin(const Situation &situation, const Game &game, int work);
    /// Leaves the route's first `movesMade` places as they are.
    void improve(const Situation &situation, const Game &game, int movesMade, int work);

    const Route &route() const { return m_route; }
    const Rating &rating() const { return m_rating; }

private:
    struct Detour
    {
        int kept;   ///< Moves of the route that come before it.
        int rejoin; ///< The earliest move of the route that it may end on.
    };

    bool draftDetour(const Situation &situation, const Game &game, int movesMade);
    bool stroll(const Situation &situation, const Game &game, Detour detour);
    bool returnToRoute(const Situation &situation, const Game &game, Detour detour);
    bool isBarred(Place place, const Situation &situation, const Game &game, Detour detour) const;
    void adoptDraft(const Rating &rating);

    Pathfinder m_pathfinder;
    RouteJudge m_judge;
    Random m_random{0};
    Route m_route;
    Rating m_rating;
    Route m_draft;
    std::vector<int> m_moveOnRoute; ///< For each place, the move that enters it, or 0.
    int m_work = 0;
};

} // namespace qsnake::ai
