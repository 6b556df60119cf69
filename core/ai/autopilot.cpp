#include "core/ai/autopilot.h"

#include <algorithm>
#include <tuple>

namespace qsnake::ai {
namespace {

// Work is counted in places visited, so that every machine plays the same game.
constexpr int workOnLanes = 180'000;
constexpr int workPerMove = 500;
constexpr int workOffLanes = 20'000;
constexpr int workOnTour = 100'000;
constexpr int mostPlacesOfSmallBoard = 10'000;

/// The snake moves into lane once it is this many times as long as a square board is wide.
constexpr int widthsBeforeLanes = 2;

/// How many of the body's links, from the head, run along the roads.
int linksAlong(const Roads &roads, const Body &body)
{
    int links = 0;
    while (links + 1 < body.length()
           && roads.leads(roads.placeOf(body[links + 1].cell), roads.placeOf(body[links].cell))) {
        ++links;
    }
    return links;
}

/// A snake that will never crowd the board is quicker without lanes.
bool needsLanes(const Game &game)
{
    const Snake &snake = game.snakes().front();
    const auto [goal, done, needed] = progressOf(game, 0);
    const std::int64_t finalLength =
        snake.body.length() + snake.owed + std::int64_t{needed - done} * game.rules().growth;
    return !game.rules().growingWalls && game.rules().foods > 0
           && (goal == GoalProgress::Kind::FullBoard
               || 3 * finalLength >= std::ssize(game.layout().fairCells()));
}

} // namespace

Autopilot::Autopilot(const Game &game)
    : m_roads(game.terrain())
    , m_lanes(layLanes(m_roads, game.layout()))
    , m_search(m_roads)
{
    m_situation.everyRoad = &m_roads;
}

Direction Autopilot::choose(const Game &game)
{
    const Snake &snake = game.snakes().front();
    // Turns that a person has queued come first. Repeating the last one queues nothing more.
    if (!snake.turns.isEmpty())
        return snake.turns.back();

    // On a large board, one move has no time for both a new plan and the tour.
    if (m_roads.placeCount() <= mostPlacesOfSmallBoard || isOnPlan(snake) || m_movesWaited > 0)
        lookForTour(game);
    Place next = m_roads.nowhere();
    if (isOnPlan(snake)) {
        const int movesMade = snake.moves - *m_plannedAtMove;
        if (m_situation.inLane)
            m_search.improve(m_situation, game, movesMade, workPerMove);
        next = m_search.route()[movesMade];
    } else {
        next = replan(game);
    }
    if (next == m_roads.nowhere())
        return snake.heading;
    return m_roads.directionOf(m_roads.placeOf(snake.body.head().cell), next);
}

bool Autopilot::isOnPlan(const Snake &snake) const
{
    if (!m_plannedAtMove)
        return false;
    const int movesMade = snake.moves - *m_plannedAtMove;
    return movesMade > 0 && movesMade < std::ssize(m_search.route())
           && m_search.route()[movesMade - 1] == m_roads.placeOf(snake.body.head().cell);
}

Place Autopilot::replan(const Game &game)
{
    const Snake &snake = game.snakes().front();
    m_plannedAtMove.reset();
    m_roads.update(game);
    m_situation.timetable.read(game, 0, m_roads);

    if (wantsLanes(game)) {
        useLanes(snake, game.rules());
        if (plan(game, Escape::Kind::Tight))
            return m_search.route().front();
        if (m_movesWaited < snake.body.length()) {
            if (const std::optional<Place> next = wait(game, Escape::Kind::Tight))
                return *next;
        }
    }

    useEveryRoad();
    if (plan(game, Escape::Kind::Winding))
        return m_search.route().front();
    if (const std::optional<Place> next = wait(game, Escape::Kind::Winding))
        return *next;
    if (const std::optional<Place> next = stepAlongWayOut(m_situation.timetable.head()))
        return *next;
    return wait(game, Escape::Kind::None).value_or(m_roads.nowhere());
}

void Autopilot::lookForTour(const Game &game)
{
    if (m_lanes || !needsLanes(game))
        return;
    if (!m_tourSearch)
        m_tourSearch.emplace(m_roads, game.layout());
    if (const std::optional<Tour> &tour = m_tourSearch->tour())
        m_lanes = layLanesAlong(*tour, m_roads);
    else if (!m_tourSearch->isOver())
        m_tourSearch->goOn(workOnTour);
}

/// Only once the snake is long: a short one is quicker without lanes.
bool Autopilot::wantsLanes(const Game &game) const
{
    if (!m_lanes || !needsLanes(game))
        return false;
    // Among walls, even a short snake is now and then caught by new food in a passage.
    if (m_tourSearch && game.setup().isWonByFilling())
        return true;
    const Snake &snake = game.snakes().front();
    const auto places = std::ssize(game.layout().fairCells());
    const std::int64_t length = snake.body.length() + snake.owed;
    // Changing over takes a body's length of moves, and longer where every other move is a meal.
    const std::int64_t soon = length + 2 * (std::ssize(game.foods()) - 1);
    return soon * soon >= widthsBeforeLanes * widthsBeforeLanes * places;
}

void Autopilot::useLanes(const Snake &snake, const Rules &rules)
{
    const int clockwise = linksAlong(m_lanes->clockwise, snake.body);
    const int anticlockwise = linksAlong(m_lanes->anticlockwise, snake.body);
    m_situation.roads = clockwise >= anticlockwise ? &m_lanes->clockwise : &m_lanes->anticlockwise;
    m_situation.reversedRoads = &m_lanes->otherThan(*m_situation.roads);
    // A lane is safe by itself only while the tail keeps moving on.
    m_situation.inLane = snake.owed == 0 && rules.growth == 1
                         && std::max(clockwise, anticlockwise) == snake.body.length() - 1;
}

void Autopilot::useEveryRoad()
{
    m_situation.roads = m_situation.reversedRoads = &m_roads;
    m_situation.inLane = false;
}

bool Autopilot::plan(const Game &game, Escape::Kind leastEscape)
{
    // After a long wait the food is probably out of reach for good, so it looks less often.
    if (m_movesWaited > 8 * m_situation.timetable.stay() + 200 && m_movesWaited % 8 != 0)
        return false;
    const int work = m_situation.inLane ? workOnLanes : workOffLanes;
    if (!m_search.begin(m_situation, game, work) || m_search.rating().escape < leastEscape)
        return false;
    m_plannedAtMove = game.snakes().front().moves;
    m_movesWaited = 0;
    m_wayOut.clear();
    if (m_search.rating().escape == Escape::Kind::Winding)
        m_wayOut = m_judge.escapeAfter(m_search.route(), m_situation, game).way;
    return true;
}

std::optional<Place> Autopilot::stepAlongWayOut(Place head)
{
    if (m_wayOut.empty() || !m_roads.leads(head, m_wayOut.front())
        || !m_situation.timetable.isFree(m_wayOut.front(), 1)) {
        return std::nullopt;
    }
    const Place next = m_wayOut.front();
    m_wayOut.erase(m_wayOut.begin());
    return next;
}

/// The safest move while no food can be had. Chance breaks ties, or it would circle for ever.
std::optional<Place> Autopilot::wait(const Game &game, Escape::Kind leastEscape)
{
    const Timetable &timetable = m_situation.timetable;
    std::optional<Place> best;
    std::tuple<Escape::Kind, int, int> bestMerit;
    for (const Place exit : m_situation.roads->exits(timetable.head())) {
        if (!timetable.isFree(exit, 1))
            continue;
        const Escape escape = m_judge.escapeAfter({exit}, m_situation, game);
        m_judge.takeWork();
        if (escape.kind < leastEscape)
            continue;
        // Shut in, it keeps to the walls, so that its room lasts.
        const auto walls = std::ranges::count_if(
            m_roads.exits(exit), [&](Place place) { return !timetable.isFree(place, 2); });
        const auto merit =
            escape.kind >= Escape::Kind::Tight
                ? std::tuple(Escape::Kind::Sure, 0, m_random.below(1024))
                : std::tuple(escape.kind, escape.room - escape.shortfall, static_cast<int>(walls));
        if (!best || merit > bestMerit) {
            best = exit;
            bestMerit = merit;
            m_wayOut = escape.way;
        }
    }
    m_movesWaited += best ? 1 : 0;
    return best;
}

} // namespace qsnake::ai
