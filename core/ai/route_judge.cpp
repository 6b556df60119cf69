#include "core/ai/route_judge.h"

#include "core/game/steering.h"

#include <algorithm>

namespace qsnake::ai {
namespace {

/// Costs and weights are in hundredths, so a move on the route itself weighs 1.65.
constexpr std::int64_t parts = 100;

// Found by trial on 30×30. Where there are two, the weight goes from the first on an empty board
// to the second on a full one.
constexpr int costOfMove = 165;
constexpr int costOfShortfall = 2'000;
constexpr int worthOfWall = 42;
constexpr int worthOfBodyAtFirst = 12;
constexpr int worthOfBodyAtLast = 135;
constexpr int futureWeightAtFirst = 230;
constexpr int futureWeightAtLast = 78;
/// Running beside a segment is worth less the older it is, and nothing beyond this share of the
/// snake's length.
constexpr int fadePercent = 80;
/// The meals, in hundredths, that futureCost() looks ahead.
constexpr int mealsAhead = 175;

int between(int first, int last, int percent)
{
    return first + (last - first) * percent / 100;
}

bool swapsAt(const Game &game, Cell cell)
{
    return game.board().hasFood(cell) && game.swapsAfter(*game.board()[cell].food());
}

bool winsAt(const Game &game, Cell cell)
{
    const auto [kind, done, needed] = progressOf(game, 0);
    if (kind == GoalProgress::Kind::FullBoard || done + 1 < needed)
        return false;
    return kind == GoalProgress::Kind::Meals ? game.board().hasMeal(cell)
                                             : game.placedFoods().front().cell == cell;
}

int freeFairPlaces(const Game &game, const Timetable &timetable)
{
    return game.board().fairCellCount() - timetable.length();
}

/// Asks the rules whether the reverse food at the end of the route would swap the snake's ends.
bool wouldSwap(const Game &game, const Roads &roads, std::span<const Place> route, int length)
{
    Snake snake = game.snakes().front();
    Board board = game.board();
    board.removeBody(snake.body);
    for (const Place place : route) {
        const Place from = roads.placeOf(snake.body.head().cell);
        snake.body.pushHead({roads.cellOf(place), roads.directionOf(from, place)});
    }
    snake.owed = std::max(0, snake.owed - (length - 1 - game.snakes().front().body.length()))
                 + game.rules().growth - 1;
    while (snake.body.length() > length)
        snake.body.popTail();
    snake.body.reverse();
    board.putBody(snake.body, 0);
    return headingAfterSwap(board, snake).has_value();
}

} // namespace

Rating RouteJudge::rate(const Route &route, const Situation &situation, const Game &game)
{
    Rating rating{Escape::Kind::Sure, std::ssize(route) * costOfMove};
    m_after = situation.timetable;
    const Cell end = situation.roads->cellOf(route.back());
    m_after.follow(route, game.board().hasMeal(end));
    m_work += 2 * static_cast<int>(route.size()) + situation.roads->placeCount() / 32;
    const int freePlaces = freeFairPlaces(game, m_after);
    if (winsAt(game, end) || (freePlaces == 0 && situation.inLane)) {
        return rating;
    }

    const int percentFull = 100 * m_after.length() / (m_after.length() + freePlaces);
    rating.cost -= compactness(route, *situation.everyRoad, percentFull);

    const bool reverses = swapsAt(game, end);
    const Roads &roads = reverses ? *situation.reversedRoads : *situation.roads;
    if (situation.inLane) {
        if (reverses) {
            m_after.reverse();
            m_work += roads.placeCount() / 2;
        }
        const auto isOpen = [this](Place exit) { return m_after.isFree(exit, m_after.now() + 1); };
        if (std::ranges::none_of(roads.exits(m_after.head()), isOpen))
            rating.escape = Escape::Kind::None;
    } else {
        const Escape escape = escapeAfter(route, situation, game);
        rating.escape = escape.kind;
        rating.cost += std::int64_t{escape.shortfall} * costOfShortfall;
    }

    if (freePlaces > 0) {
        rating.cost += futureCost(roads, freePlaces)
                       * between(futureWeightAtFirst, futureWeightAtLast, percentFull) / parts;
    }
    return rating;
}

/// A body that is laid along walls and along its own newest part frees whole areas as it goes,
/// where any other leaves thin strips.
std::int64_t RouteJudge::compactness(const Route &route, const Roads &everyRoad, int percentFull)
{
    const std::span<const int> entered = m_after.entryMoves();
    const int fade = m_after.length() * fadePercent / 100 + 1;
    std::int64_t freshness = 0;
    int walls = 0;
    for (const Place place : route) {
        const int move = entered[place];
        for (const Place side : everyRoad.exits(place)) {
            const int age = move - entered[side];
            freshness += age > 1 && age < fade ? fade - age : 0;
            walls += side == everyRoad.nowhere() ? 1 : 0;
        }
    }
    return freshness * between(worthOfBodyAtFirst, worthOfBodyAtLast, percentFull) / fade
           + walls * worthOfWall;
}

Escape RouteJudge::escapeAfter(const Route &route, const Situation &situation, const Game &game)
{
    const Cell end = situation.roads->cellOf(route.back());
    m_after = situation.timetable;
    m_after.follow(route, game.board().hasMeal(end));
    if (freeFairPlaces(game, m_after) == 0 && game.board().isFair(end))
        return {Escape::Kind::Sure};

    Escape onward = findEscape(situation, game);
    if (!swapsAt(game, end))
        return onward;

    m_after.reverse();
    m_work += situation.roads->placeCount() / 2;
    Escape back = findEscape(situation, game);
    if (back.kind == onward.kind && back.kind != Escape::Kind::Winding)
        return back;
    m_work += situation.roads->placeCount() + 16 * m_after.length();
    return wouldSwap(game, *situation.everyRoad, route, m_after.length()) ? back : onward;
}

Escape RouteJudge::findEscape(const Situation &situation, const Game &game)
{
    Escape escape = m_escapes.find(m_after, *situation.everyRoad, game);
    m_work += 3 * escape.room + situation.roads->placeCount() / 32;
    return escape;
}

/// Estimates the moves to the next few foods, which may appear on any free place. It adds up, for
/// each distance, the chance that at least one of those foods lies further off than that.
std::int64_t RouteJudge::futureCost(const Roads &roads, int freePlaces)
{
    constexpr int stride = 4;
    const int depth =
        roads.fanOut() == 2 ? flood<2>(roads, freePlaces) : flood<4>(roads, freePlaces);
    // With a share p of the free places further off, and k meals ahead, the chance is taken to be
    // kp / (1 − p + kp). It is summed in sixteenths of a part, to round less.
    constexpr int precision = 16;
    const auto chance = [freePlaces](std::int64_t further) {
        return precision * parts * mealsAhead * further
               / (100 * (freePlaces - further) + mealsAhead * further);
    };
    // A place that the flood never reached costs one more length of the body.
    std::int64_t sum = chance(std::max(0, m_unreached[depth])) * m_after.length();
    for (int moves = 0; moves < depth; moves += stride)
        sum += stride * chance(m_unreached[moves]);
    return sum / precision;
}

/// Fills m_unreached and returns its last index, and uses up m_after. The autopilot spends most of
/// its time in this loop, which is why it counts instead of branching.
template <int fanOut>
int RouteJudge::flood(const Roads &roads, int freePlaces)
{
    m_visits.resize(roads.placeCount() + fanOut + 1);
    m_unreached.resize(roads.placeCount() + 2);
    Visit *const visits = m_visits.data();
    int *const unreached = m_unreached.data();
    int *const entered = m_after.entryMoves().data();
    const Place *const exits = roads.exits(0).data();
    const int latestEntryFreeNow = m_after.now() - m_after.length();
    const int latestEntryPassable = m_after.now() - m_after.stay();

    int missing = unreached[0] = freePlaces;
    int count = 1;
    int moves = 0;
    visits[0] = {m_after.head(), 0};
    for (int index = 0; index < count && missing > 0; ++index) {
        moves = visits[index].moves + 1;
        const Place *const exit = exits + visits[index].place * fanOut;
#pragma GCC unroll 4
        for (int way = 0; way < fanOut; ++way) {
            const Place place = exit[way];
            const int entry = entered[place];
            const int open = entry <= latestEntryPassable + moves;
            visits[count] = {place, moves};
            count += open;
            missing -= open & (entry <= latestEntryFreeNow);
            entered[place] = open ? Timetable::never : entry;
        }
        unreached[moves] = missing;
    }
    m_work += count * fanOut / 2;
    return moves;
}

} // namespace qsnake::ai
