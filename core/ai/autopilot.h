#pragma once

#include "core/ai/driver.h"
#include "core/ai/lanes.h"
#include "core/ai/route_search.h"

namespace qsnake::ai {

/// Drives a snake that is alone on its board. docs/autopilot.md explains the method.
class Autopilot : public Driver
{
public:
    explicit Autopilot(const Game &game);

    Direction choose(const Game &game) override;

private:
    bool isOnPlan(const Snake &snake) const;
    Place replan(const Game &game);
    void lookForTour(const Game &game);
    bool wantsLanes(const Game &game) const;
    void useLanes(const Snake &snake, const Rules &rules);
    void useEveryRoad();
    bool plan(const Game &game, Escape::Kind leastEscape);
    std::optional<Place> stepAlongWayOut(Place head);
    std::optional<Place> wait(const Game &game, Escape::Kind leastEscape);

    Roads m_roads;
    std::optional<Lanes> m_lanes;
    std::optional<TourSearch> m_tourSearch; ///< Where rings do not fit.
    Situation m_situation;
    RouteSearch m_search;
    RouteJudge m_judge;
    Random m_random{0};
    std::optional<int> m_plannedAtMove;
    Route m_wayOut;        ///< A winding escape that was found earlier, and may not be found again.
    int m_movesWaited = 0; ///< Since the last plan.
};

} // namespace qsnake::ai
