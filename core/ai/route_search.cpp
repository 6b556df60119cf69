#include "core/ai/route_search.h"

#include <algorithm>

namespace qsnake::ai {
namespace {

constexpr int foodsToCompare = 3;
constexpr int workOfDraft = 16;
constexpr int longestGap = 24;
constexpr int longestStroll = 6;
constexpr int triesPerMove = 16;

} // namespace

RouteSearch::RouteSearch(const Roads &roads)
    : m_pathfinder(roads)
    , m_moveOnRoute(roads.placeCount() + 1, 0)
{
}

bool RouteSearch::begin(const Situation &situation, const Game &game, int work)
{
    m_draft.clear();
    adoptDraft({});
    const std::vector<Route> routes =
        m_pathfinder.routesToFood(situation.timetable, *situation.roads, game, foodsToCompare);
    work -= 2 * m_pathfinder.visited();
    for (const Route &route : routes) {
        m_draft = route;
        const Rating rating = m_judge.rate(m_draft, situation, game);
        if (m_route.empty() || !m_rating.isAtLeastAsGoodAs(rating))
            adoptDraft(rating);
        work -= m_judge.takeWork();
        if (work <= 0 && m_rating.escape == Escape::Kind::Sure)
            break;
    }
    if (m_route.empty())
        return false;
    m_work = 0;
    improve(situation, game, 0, work);
    return true;
}

void RouteSearch::improve(const Situation &situation, const Game &game, int movesMade, int work)
{
    m_work = std::min(m_work, 0) + work;
    for (auto tries = triesPerMove * (std::ssize(m_route) - movesMade); tries > 0 && m_work > 0;
         --tries) {
        m_work -= workOfDraft;
        if (!draftDetour(situation, game, movesMade))
            continue;
        const Rating rating = m_judge.rate(m_draft, situation, game);
        m_work -= m_judge.takeWork();
        if (rating.isAtLeastAsGoodAs(m_rating))
            adoptDraft(rating);
    }
}

/// Leaves the route somewhere, strolls a little, and takes the shortest way back to a later part.
bool RouteSearch::draftDetour(const Situation &situation, const Game &game, int movesMade)
{
    const int length = static_cast<int>(m_route.size());
    const int kept = movesMade + m_random.below(length - movesMade);
    const int gap = m_random.below(1 + m_random.below(longestGap));
    const Detour detour{kept, std::min(length, kept + 1 + gap)};

    m_draft.assign(m_route.begin(), m_route.begin() + kept);
    if (!stroll(situation, game, detour) || !returnToRoute(situation, game, detour))
        return false;

    // After a short cut, the rest of the route may come before the tail has left it.
    for (int index = m_moveOnRoute[m_draft.back()]; index < length; ++index) {
        m_draft.push_back(m_route[index]);
        if (!situation.timetable.isFree(m_draft.back(), static_cast<int>(m_draft.size())))
            return false;
    }
    return true;
}

bool RouteSearch::stroll(const Situation &situation, const Game &game, Detour detour)
{
    for (int left = 1 + m_random.below(longestStroll); left > 0; --left) {
        const int moves = static_cast<int>(m_draft.size());
        QVarLengthArray<Place, 4> ways;
        for (const Place exit :
             situation.roads->exits(moves == 0 ? situation.timetable.head() : m_draft.back())) {
            const bool sameWay = moves == detour.kept && exit == m_route[moves];
            if (!sameWay && situation.timetable.isFree(exit, moves + 1)
                && !isBarred(exit, situation, game, detour)) {
                ways.append(exit);
            }
        }
        if (ways.isEmpty())
            return false;
        m_draft.push_back(ways[m_random.below(static_cast<int>(ways.size()))]);
        if (m_moveOnRoute[m_draft.back()] >= detour.rejoin)
            break;
    }
    return true;
}

bool RouteSearch::returnToRoute(const Situation &situation, const Game &game, Detour detour)
{
    using enum Pathfinder::Verdict;
    if (m_moveOnRoute[m_draft.back()] >= detour.rejoin)
        return true;
    const std::optional<Place> joint =
        m_pathfinder.search(situation.timetable, *situation.roads, m_draft.back(),
                            static_cast<int>(m_draft.size()), [&](Place place, int /*move*/) {
                                if (m_moveOnRoute[place] >= detour.rejoin)
                                    return Stop;
                                return isBarred(place, situation, game, detour) ? Avoid : GoOn;
                            });
    m_work -= 3 * m_pathfinder.visited();
    if (joint)
        m_pathfinder.appendWayTo(*joint, m_draft);
    return joint.has_value();
}

/// Whether the draft has been there already, or would eat other food there.
bool RouteSearch::isBarred(Place place, const Situation &situation, const Game &game,
                           Detour detour) const
{
    const int move = m_moveOnRoute[place];
    if (move > 0 && move <= detour.kept)
        return true;
    if (move == 0 && game.foods().size() > 1
        && game.occupancy().hasFood(situation.roads->cellOf(place))) {
        return true;
    }
    return std::find(m_draft.begin() + detour.kept, m_draft.end(), place) != m_draft.end();
}

void RouteSearch::adoptDraft(const Rating &rating)
{
    for (const Place place : m_route)
        m_moveOnRoute[place] = 0;
    m_route.swap(m_draft);
    m_rating = rating;
    int move = 0;
    for (const Place place : m_route)
        m_moveOnRoute[place] = ++move;
}

} // namespace qsnake::ai
