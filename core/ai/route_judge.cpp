#include "core/ai/route_judge.h"

#include "core/game/reversal.h"

#include <algorithm>

namespace qsnake::ai {
namespace {

constexpr std::int64_t costOfMove = 1024;
constexpr int firstTries = 140;
constexpr int movesPerTry = 200;

bool holdsReverseFood(const Game &game, Cell cell)
{
    return game.occupancy().hasFood(cell) && game.occupancy()[cell].food == FoodKind::Reverse;
}

int freeFairPlaces(const Game &game, const Timetable &timetable)
{
    return static_cast<int>(game.occupancy().fairCells().size()) - timetable.length();
}

/// Asks the rules whether the reverse food at the end of the route would swap the snake's ends.
bool wouldSwap(const Game &game, const Roads &roads, std::span<const Place> route, int length)
{
    Snake snake = game.snakes().front();
    Occupancy occupancy = game.occupancy();
    for (const Segment &segment : snake.body)
        occupancy.clear(segment.cell);
    for (const Place place : route) {
        const Place from = roads.placeOf(snake.body.head().cell);
        snake.body.pushHead({roads.cellOf(place), roads.directionOf(from, place)});
    }
    snake.owed = std::max(0, snake.owed - (length - 1 - game.snakes().front().body.length()));
    while (snake.body.length() > length)
        snake.body.popTail();
    snake.body.reverse();
    occupancy.putBody(snake.body, 0);
    return headingAfterSwap(game.terrain(), occupancy, snake).has_value();
}

} // namespace

Rating RouteJudge::rate(const Route &route, const Situation &situation, const Game &game)
{
    Rating rating{Escape::Kind::Sure, std::ssize(route) * costOfMove};
    m_after = situation.timetable;
    m_after.follow(route, true);
    m_work += static_cast<int>(route.size()) + situation.roads->placeCount() / 32;
    const int freePlaces = freeFairPlaces(game, m_after);
    if (game.snakes().front().eaten + 1 == game.level().goal)
        return rating;

    const bool reverses = holdsReverseFood(game, situation.roads->cellOf(route.back()));
    if (!situation.cannotBeTrapped) {
        rating.escape = escapeAfter(route, situation, game).kind;
    } else if (reverses) {
        m_after.reverse();
        m_work += situation.roads->placeCount() / 2;
    }
    const Roads &roads = reverses ? *situation.reversedRoads : *situation.roads;
    if (freePlaces > 0)
        rating.cost +=
            roads.fanOut() == 2 ? outlook<2>(roads, freePlaces) : outlook<4>(roads, freePlaces);
    return rating;
}

Escape RouteJudge::escapeAfter(const Route &route, const Situation &situation, const Game &game)
{
    const Cell end = situation.roads->cellOf(route.back());
    m_after = situation.timetable;
    m_after.follow(route, game.occupancy().hasFood(end));
    if (freeFairPlaces(game, m_after) == 0 && game.occupancy().isFair(end))
        return {Escape::Kind::Sure};

    const Escape onward = findEscape(situation, game);
    if (!holdsReverseFood(game, end))
        return onward;

    m_after.reverse();
    m_work += situation.roads->placeCount() / 2;
    const Escape back = findEscape(situation, game);
    if (back.kind == onward.kind)
        return back;
    m_work += situation.roads->placeCount() + 16 * m_after.length();
    return wouldSwap(game, *situation.everyRoad, route, m_after.length()) ? back : onward;
}

Escape RouteJudge::findEscape(const Situation &situation, const Game &game)
{
    const Escape escape = m_escapes.find(m_after, *situation.everyRoad, game);
    m_work += 3 * escape.room + situation.roads->placeCount() / 32;
    return escape;
}

/// The cost of the way to the next food, which is as likely on one free place as on another.
/// This loop is where the autopilot spends its time, so it does without branches.
template <int fanOut>
std::int64_t RouteJudge::outlook(const Roads &roads, int freePlaces)
{
    m_visits.resize(roads.placeCount() + fanOut + 1);
    Visit *const visits = m_visits.data();
    int *const entered = m_after.entryMoves().data();
    const Place *const exits = roads.exits(0).data();
    const int leftByNow = m_after.now() - m_after.length();
    const int leftInTime = m_after.now() - m_after.stay();

    int missing = freePlaces;
    int count = 1;
    int last = 0;
    m_missing.resize(roads.placeCount() + 2);
    m_missing[0] = missing;
    visits[0] = {m_after.head(), 0};
    for (int index = 0; index < count && missing > 0; ++index) {
        const int moves = visits[index].moves + 1;
        const Place *const exit = exits + visits[index].place * fanOut;
        int found = 0;
        for (int way = 0; way < fanOut; ++way) {
            const Place place = exit[way];
            const int entry = entered[place];
            const int open = entry <= leftInTime + moves;
            visits[count] = {place, moves};
            count += open;
            found += open & (entry <= leftByNow);
            entered[place] = entry + ((Timetable::never - entry) & -open);
        }
        missing -= found;
        m_missing[moves] = missing;
        last = moves;
    }
    m_work += count * fanOut / 2;

    std::int64_t sum = std::int64_t{missing} * m_after.length() * costOfMove / freePlaces;
    for (int moves = 0; moves <= last; moves += 4) {
        const std::int64_t tries = firstTries + moves * 100 / movesPerTry;
        const std::int64_t far = m_missing[moves];
        sum += 4 * costOfMove * tries * far / (100 * (freePlaces - far) + tries * far);
    }
    return sum;
}

} // namespace qsnake::ai
