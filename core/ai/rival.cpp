#include "core/ai/rival.h"

#include "core/ai/errands.h"
#include "core/game/steering.h"

#include <algorithm>
#include <utility>

namespace qsnake::ai {
namespace {

// What a move is worth. Each of the first three outweighs all that follow it.
constexpr int meritOfLife = 40'000'000;
constexpr int meritOfNoHeadOn = 20'000'000;
constexpr int meritOfWayOut = 4'000'000;
constexpr int meritOfErrand = 20'000;
constexpr int meritOfOwnFood = 4'000;
constexpr int meritOfMoveNearerOwnFood = 120;
constexpr int meritOfStepToFood = 40;
constexpr int meritOfPercentOfBoard = 40;
constexpr int meritOfWallOnATrail = 12;
constexpr int meritOfPlaceOnATrail = 250;

/// The places that a search may visit, unless it is this snake's turn to look far.
constexpr int horizon = 2'000;

/// On one move in so many, a rival forgets the food, or the other heads.
constexpr int easyDaydreams = 4;
constexpr int easyOversights = 3;
constexpr int normalDaydreams = 10;
constexpr int hungryWhims = 8;

/// Its roads lead round crates, but with no road left it would rather push one than crash.
Direction lastResort(const Game &game, const Snake &snake)
{
    for (const Direction direction : allDirections) {
        if (game.pieces() && !leadsIntoNeck(game.terrain(), snake, direction)
            && !crashesAtOnce(game.terrain(), game.occupancy(), game.pieces(), snake, direction))
            return direction;
    }
    return snake.heading;
}

/// On a trail, giving way can be as fatal as meeting a head.
int costOfThreat(int threat, const Rules &rules)
{
    return threat == 0 ? 0 : (rules.trail ? 0 : meritOfNoHeadOn) + threat * meritOfOwnFood;
}

/// Roughly the moves that the others will gain on a snake that is standing still, or slower.
int headStartOver(const Snake &own, const Game &game)
{
    if (own.holding)
        return 2;
    const auto isBoosted = [](const Snake &snake) {
        return snake.isAlive() && snake.boostLeft > 0;
    };
    return !isBoosted(own) && std::ranges::any_of(game.snakes(), isBoosted) ? 1 : 0;
}

} // namespace

Rival::Rival(const Game &game, int snake, Strength strength, std::uint64_t seed)
    : m_snake(snake)
    , m_strength(strength)
    , m_roads(game.terrain())
    , m_pathfinder(m_roads)
    , m_random(seed)
{
}

Direction Rival::choose(const Game &game)
{
    const Snake &snake = game.snakes()[m_snake];
    // A person's waiting turns come first. To repeat the last one adds nothing to them.
    if (!snake.turns.isEmpty())
        return snake.turns.back();

    m_roads.keepUpWith(game);
    m_timetable.read(game, m_snake, m_roads);
    if (std::exchange(m_eaten, snake.eaten) != snake.eaten)
        m_lastMealMove = snake.moves;
    const bool easy = m_strength == Strength::Easy;
    const bool daydreams =
        m_strength != Strength::Hard && m_random.below(easy ? easyDaydreams : normalDaydreams) == 0;
    const bool watchesHeads = !easy || m_random.below(easyOversights) != 0;
    // Two careful snakes can circle each other for ever, so hunger makes them restless.
    const bool restless =
        snake.moves - m_lastMealMove > m_roads.placeCount() && m_random.below(hungryWhims) == 0;
    const auto [towardsFood, meritOfGoing] = aim(game);

    Direction best = lastResort(game, snake);
    std::optional<int> bestMerit;
    for (const Direction direction :
         {snake.heading, leftOf(snake.heading), rightOf(snake.heading), opposite(snake.heading)}) {
        const Place next = m_roads.step(m_timetable.head(), direction);
        if (!m_timetable.isFree(next, 1))
            continue;
        int merit = next == towardsFood && !daydreams ? meritOfGoing : 0;
        if (watchesHeads)
            merit -= costOfThreat(threatTo(next, game), game.rules());
        if (!easy)
            merit += prospectsOf(next, game);
        if (restless)
            merit += m_random.below(4 * meritOfMoveNearerOwnFood);
        if (!bestMerit || merit > *bestMerit) {
            best = direction;
            bestMerit = merit;
        }
    }
    return best;
}

/// The step that the snake would like to take, and what that is worth.
std::pair<std::optional<Place>, int> Rival::aim(const Game &game)
{
    if (!game.pieces())
        return {stepTowardsFood(game), meritOfStepToFood};
    const std::optional<Errand> errand =
        nextErrand(game, m_snake, m_timetable, m_roads, m_pathfinder);
    if (!errand)
        return {};
    return {errand->next, errand->wins ? 2 * meritOfLife : meritOfErrand};
}

/// On a large board, the snakes take turns to look far, and go by memory in between.
std::optional<Place> Rival::stepTowardsFood(const Game &game)
{
    const bool looksFar = game.snakes()[m_snake].moves % limits::maxStarts == m_snake;
    for (const Route &route : m_pathfinder.routesToFood(m_timetable, m_roads, game, 1,
                                                        looksFar ? Timetable::never : horizon)) {
        if (game.occupancy().isFair(m_roads.cellOf(route.back())))
            m_wayToFood.assign(route.rbegin(), route.rend());
    }
    if (m_wayToFood.empty())
        return std::nullopt;
    const Place next = m_wayToFood.back();
    m_wayToFood.pop_back();
    return next;
}

int Rival::prospectsOf(Place next, const Game &game)
{
    m_after = m_timetable;
    m_after.follow({&next, 1}, game.occupancy().hasMeal(m_roads.cellOf(next)));
    const Escape escape = m_escapes.find(m_after, m_roads, game);
    int merit =
        escape.kind == Escape::Kind::None ? escape.room * 2 * meritOfStepToFood : meritOfLife;
    if (game.rules().trail) { // room never comes back, so it keeps to the walls and wastes none
        const auto isClosed = [this](Place side) { return !m_after.isFree(side, 2); };
        merit += static_cast<int>(std::ranges::count_if(m_roads.exits(next), isClosed))
                 * meritOfWallOnATrail;
    }
    if (m_strength != Strength::Hard)
        return merit;
    if (game.rules().trail)
        return merit + m_trails.leadAfter(next, m_snake, game, m_roads) * meritOfPlaceOnATrail;

    const Territory territory = territoryFrom(next, game);

    const bool roomIsItsOwn = escape.kind == Escape::Kind::Winding && territory.own > escape.room;
    if (!territory.hasWayOut && !roomIsItsOwn)
        return merit + territory.own * meritOfOwnFood / 8;

    const int percent = 100 * territory.own / (territory.own + territory.others);
    merit += meritOfWayOut + percent * meritOfPercentOfBoard;
    if (territory.movesToFood)
        merit += meritOfOwnFood - std::min(*territory.movesToFood, 30) * meritOfMoveNearerOwnFood;
    return merit;
}

/// 0 if no other head can be there by the time that this one is, and more the sooner one can.
int Rival::threatTo(Place next, const Game &game)
{
    const Snake &own = game.snakes()[m_snake];
    int threat = 0;
    for (const Snake &other : game.snakes()) {
        if (&other == &own || !other.isAlive() || other.due > own.due)
            continue;
        const Millis interval = other.boostLeft > 0 ? game.rules().boostedIntervalAfter(other.eaten)
                                                    : game.rules().intervalAfter(other.eaten);
        const int moves = 1 + static_cast<int>((own.due - other.due) / interval);
        m_pathfinder.search(m_timetable, m_roads, m_roads.placeOf(other.body.head().cell), 0,
                            [&](Place place, int move) {
                                if (place == next)
                                    threat = std::max(threat, 1 + moves - move);
                                return move < moves ? Pathfinder::Verdict::GoOn
                                                    : Pathfinder::Verdict::Avoid;
                            });
    }
    return threat;
}

/// Floods m_after from every head at once. A tie goes to the others.
Rival::Territory Rival::territoryFrom(Place next, const Game &game)
{
    const Snake &own = game.snakes()[m_snake];
    m_claims.clear();
    for (const Snake &other : game.snakes()) {
        if (&other != &own && other.isAlive())
            m_claims.push_back({m_roads.placeOf(other.body.head().cell), 0, false});
    }

    Territory territory;
    std::size_t heads = 0;
    for (int rounds = 1 + headStartOver(own, game); rounds > 0; --rounds) {
        for (const std::size_t end = m_claims.size(); heads < end; ++heads)
            spreadFrom(m_claims[heads], game);
    }
    m_claims.push_back({next, 1, true});

    std::size_t index = heads;
    for (; index < m_claims.size() && index < horizon; ++index) {
        const Claim claim = m_claims[index];
        ++(claim.own ? territory.own : territory.others);
        if (claim.own && !territory.movesToFood) {
            const Cell cell = m_roads.cellOf(claim.place);
            if (game.occupancy().hasFood(cell) && game.occupancy().isFair(cell))
                territory.movesToFood = claim.move;
        }
        territory.hasWayOut = spreadFrom(claim, game) || territory.hasWayOut;
    }
    const bool stillSpreads = std::ranges::any_of(std::span(m_claims).subspan(index), &Claim::own);
    territory.hasWayOut = territory.hasWayOut || stillSpreads || territory.own > 4 * m_after.stay();
    return territory;
}

/// Returns whether this snake's claim has come to a place that its own body will have left.
bool Rival::spreadFrom(Claim from, const Game &game)
{
    bool followsBody = false;
    for (const Place exit : m_roads.exits(from.place)) {
        if (!m_after.isFree(exit, from.move + 1))
            continue;
        if (from.own && m_after.isCovered(exit))
            followsBody = followsBody || game.occupancy()[m_roads.cellOf(exit)].snake == m_snake;
        m_after.close(exit);
        m_claims.push_back({exit, from.move + 1, from.own});
    }
    return followsBody;
}

} // namespace qsnake::ai
