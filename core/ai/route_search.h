#pragma once

#include "core/ai/pathfinder.h"
#include "core/ai/route_judge.h"
#include "core/random.h"

namespace qsnake::ai {

/// Finds a good route to food: it takes the shortest, then drafts changes to it at random and
/// keeps those that the judge likes. `work` is counted in places visited.
class RouteSearch
{
public:
    explicit RouteSearch(const Roads &roads);

    /// Returns false if no food is within reach.
    bool begin(const Situation &situation, const Game &game, int work);
    /// Goes on while the snake is under way in lane. The moves made stay as they are.
    void improve(const Situation &situation, const Game &game, int movesMade, int work);

    const Route &route() const { return m_route; }
    const Rating &rating() const { return m_rating; }

private:
    /// What the steps of one search share.
    struct Task
    {
        const Situation &situation;
        const Game &game;
        int movesMade;
    };

    void tryDrafts(const Task &task);
    void startDraft(int kept);
    bool draftHugging(const Task &task, int kept);
    bool draftDetour(const Task &task, int kept);
    bool stroll(const Task &task, int rejoin);
    bool returnToRoute(const Task &task, int rejoin);
    Place draftEnd(const Task &task) const;
    bool isBarred(const Task &task, Place place) const;
    void judgeDraft(const Task &task);
    void adoptDraft(const Rating &rating);

    Pathfinder m_pathfinder;
    RouteJudge m_judge;
    Random m_random{0};
    int m_work = 0; ///< Still to spend. An overrun is paid off from the next allowance.

    Route m_route;
    Rating m_rating;
    std::vector<int> m_moveOnRoute; ///< For each place, the move that enters it, or 0.

    Route m_draft;
    int m_kept = 0; ///< The moves of the route that the draft starts with.
    std::uint64_t m_draftNumber = 0;
    std::vector<std::uint64_t> m_strolledBy;    ///< For each place, the number of the last draft.
    std::array<std::uint64_t, 1024> m_judged{}; ///< Hashes of recent drafts.
};

} // namespace qsnake::ai
