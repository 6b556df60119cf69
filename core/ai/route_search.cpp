#include "core/ai/route_search.h"

#include <algorithm>

namespace qsnake::ai {
namespace {

constexpr int foodsToCompare = 3;
constexpr int workOfDraft = 16;

// Found by trial on 30×30.
constexpr int draftsPerMove = 12;
constexpr int huggingDraftsAtFirst = 3;
constexpr int draftsPerHuggingDraft = 110;
constexpr int mostCostOfOpenSide = 300;
constexpr int longestStroll = 60;
constexpr int longestSkip = 2;
constexpr int farthestReturn = 80; ///< In places searched.
/// Off the lanes a stroll soon strays too far, and whole stretches may need to move.
constexpr int longestStrollOffLanes = 6;
constexpr int longestSkipOffLanes = 24;

/// From 0 to `bound` − 1, and mostly small.
int smallBelow(Random &random, int bound)
{
    return random.below(1 + random.below(bound));
}

} // namespace

RouteSearch::RouteSearch(const Roads &roads)
    : m_pathfinder(roads)
    , m_moveOnRoute(roads.placeCount() + 1, 0)
    , m_strolledBy(roads.placeCount() + 1, 0)
{
}

bool RouteSearch::begin(const Situation &situation, const Game &game, int work)
{
    const Task task{situation, game, 0};
    m_draft.clear();
    adoptDraft({});
    m_judged.fill(0);

    std::vector<Route> routes =
        m_pathfinder.routesToFood(situation.timetable, *situation.roads, game, foodsToCompare);
    if (routes.empty())
        return false;
    m_work = work - 2 * m_pathfinder.visited();
    for (Route &route : routes) {
        m_draft = std::move(route);
        judgeDraft(task);
        if (m_work <= 0 && m_rating.escape == Escape::Kind::Sure)
            break;
    }

    for (int left = situation.inLane ? huggingDraftsAtFirst : 0; left > 0 && m_work > 0; --left) {
        if (draftHugging(task, 0))
            judgeDraft(task);
    }
    tryDrafts(task);
    return true;
}

void RouteSearch::improve(const Situation &situation, const Game &game, int movesMade, int work)
{
    m_work = std::min(m_work, 0) + work;
    tryDrafts({situation, game, movesMade});
}

void RouteSearch::tryDrafts(const Task &task)
{
    const auto movesLeft = [&] { return static_cast<int>(m_route.size()) - task.movesMade; };
    for (int left = draftsPerMove * movesLeft(); left > 0 && m_work > 0; --left) {
        m_work -= workOfDraft;
        const int kept = task.movesMade + m_random.below(movesLeft());
        const bool hugs = task.situation.inLane && m_random.below(draftsPerHuggingDraft) == 0;
        if (hugs ? draftHugging(task, kept) : draftDetour(task, kept))
            judgeDraft(task);
    }
}

void RouteSearch::startDraft(int kept)
{
    m_kept = kept;
    m_draft.assign(m_route.begin(), m_route.begin() + kept);
    ++m_draftNumber;
}

/// A whole new way to the food, which keeps a wall or the body on the outer side of its lane.
bool RouteSearch::draftHugging(const Task &task, int kept)
{
    constexpr int costOfStep = 4;
    constexpr int workOfVisit = 6;
    const Situation &situation = task.situation;
    const int costOfOpenSide = smallBelow(m_random, mostCostOfOpenSide);
    const auto costOf = [&](Place place, int move) -> std::optional<int> {
        if (isBarred(task, place))
            return std::nullopt;
        int cost = costOfStep;
        for (const Roads *lanes : {situation.roads, situation.reversedRoads})
            cost += situation.timetable.isFree(lanes->exits(place)[1], move) ? costOfOpenSide : 0;
        return cost;
    };

    startDraft(kept);
    const bool found =
        m_pathfinder.searchCheapest(situation.timetable, *situation.roads, draftEnd(task), kept,
                                    m_route.back(), 1000 + m_work / (2 * workOfVisit), costOf);
    m_work -= workOfVisit * m_pathfinder.visited();
    if (found)
        m_pathfinder.appendWayTo(m_route.back(), m_draft);
    return found;
}

/// Leaves the route, strolls a little, and takes the shortest way back to a later part of it.
bool RouteSearch::draftDetour(const Task &task, int kept)
{
    const int length = static_cast<int>(m_route.size());
    const int skip =
        smallBelow(m_random, task.situation.inLane ? longestSkip : longestSkipOffLanes);
    const int rejoin = std::min(length, kept + 1 + skip);

    startDraft(kept);
    if (!stroll(task, rejoin) || !returnToRoute(task, rejoin))
        return false;

    // After a short cut, the rest of the route may come before the tail has left it.
    for (int index = m_moveOnRoute[m_draft.back()]; index < length; ++index) {
        m_draft.push_back(m_route[index]);
        if (!task.situation.timetable.isFree(m_draft.back(), static_cast<int>(m_draft.size())))
            return false;
    }
    return true;
}

/// In lane, to take the first exit or the last at every fork is to follow one wall or the other.
bool RouteSearch::stroll(const Task &task, int rejoin)
{
    enum class Habit : std::uint8_t { AnyExit, FirstExit, LastExit };
    const Situation &situation = task.situation;
    const Habit habit = situation.inLane ? static_cast<Habit>(m_random.below(3)) : Habit::AnyExit;
    const int longest = situation.inLane ? longestStroll : longestStrollOffLanes;

    for (int left = 1 + m_random.below(longest); left > 0; --left, --m_work) {
        const int moves = static_cast<int>(m_draft.size());
        QVarLengthArray<Place, 4> ways;
        for (const Place exit : situation.roads->exits(draftEnd(task))) {
            const bool sameWay = moves == m_kept && exit == m_route[moves];
            if (!sameWay && situation.timetable.isFree(exit, moves + 1) && !isBarred(task, exit))
                ways.append(exit);
        }
        if (ways.isEmpty())
            return false;

        Place next = habit == Habit::FirstExit ? ways.front() : ways.back();
        if (habit == Habit::AnyExit)
            next = ways[m_random.below(static_cast<int>(ways.size()))];
        m_draft.push_back(next);
        m_strolledBy[next] = m_draftNumber;
        if (m_moveOnRoute[next] >= rejoin)
            break;
    }
    return true;
}

bool RouteSearch::returnToRoute(const Task &task, int rejoin)
{
    using Verdict = Pathfinder::Verdict;
    if (m_moveOnRoute[m_draft.back()] >= rejoin)
        return true;

    const auto inspect = [&](Place place, int /*move*/) {
        if (m_moveOnRoute[place] >= rejoin || m_pathfinder.visited() > farthestReturn)
            return Verdict::Stop;
        return isBarred(task, place) ? Verdict::Avoid : Verdict::GoOn;
    };
    const std::optional<Place> end =
        m_pathfinder.search(task.situation.timetable, *task.situation.roads, m_draft.back(),
                            static_cast<int>(m_draft.size()), inspect);
    m_work -= 3 * m_pathfinder.visited();
    if (!end || m_moveOnRoute[*end] < rejoin)
        return false;
    m_pathfinder.appendWayTo(*end, m_draft);
    return true;
}

Place RouteSearch::draftEnd(const Task &task) const
{
    return m_draft.empty() ? task.situation.timetable.head() : m_draft.back();
}

/// Whether the draft has been there already, or would eat other food there.
bool RouteSearch::isBarred(const Task &task, Place place) const
{
    const int move = m_moveOnRoute[place];
    if ((move > 0 && move <= m_kept) || m_strolledBy[place] == m_draftNumber)
        return true;
    return task.game.foods().size() > 1 && move == 0
           && task.game.board().hasFood(task.situation.roads->cellOf(place));
}

void RouteSearch::judgeDraft(const Task &task)
{
    std::uint64_t hash = 1;
    for (const Place place : m_draft)
        hash = hash * 65'599 + static_cast<std::uint64_t>(place);
    hash = Random(hash).next();
    if (std::exchange(m_judged[hash % m_judged.size()], hash) == hash)
        return;

    const Rating rating = m_judge.rate(m_draft, task.situation, task.game);
    m_work -= m_judge.takeWork();
    if (m_route.empty() || rating.isAtLeastAsGoodAs(m_rating))
        adoptDraft(rating);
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
