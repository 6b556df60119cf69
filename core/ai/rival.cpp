#include "core/ai/rival.h"

#include <algorithm>

namespace qsnake::ai {
namespace {

// What a move is worth. Each concern outweighs all those below it.
constexpr int meritOfLife = 40'000'000;
constexpr int meritOfNoHeadOn = 20'000'000;
constexpr int meritOfWayOut = 4'000'000;
constexpr int meritOfOwnFood = 4'000;
constexpr int meritOfStepToFood = 40;

constexpr int mostClaims = 3'000;

/// On one move in so many, a rival forgets the food, or the other heads.
constexpr int easyDaydreams = 4;
constexpr int easyOversights = 3;
constexpr int normalDaydreams = 12;

} // namespace

Rival::Rival(const Game &game, int snake, Strength strength)
    : m_snake(snake)
    , m_strength(strength)
    , m_roads(game.terrain())
    , m_pathfinder(m_roads)
    , m_random(static_cast<std::uint64_t>(snake))
{
}

Direction Rival::choose(const Game &game)
{
    const Snake &snake = game.snakes()[m_snake];
    // A person's waiting turns come first. To repeat the last one adds nothing to them.
    if (!snake.turns.isEmpty())
        return snake.turns.back();

    m_timetable.read(game, m_snake, m_roads);
    const bool easy = m_strength == Strength::Easy;
    const bool daydreams =
        m_strength != Strength::Hard && m_random.below(easy ? easyDaydreams : normalDaydreams) == 0;
    const bool watchesHeads = !easy || m_random.below(easyOversights) != 0;
    const std::optional<Place> towardsFood = daydreams ? std::nullopt : stepTowardsFood(game);

    Direction best = snake.heading;
    std::optional<int> bestMerit;
    for (const Direction direction :
         {snake.heading, leftOf(snake.heading), rightOf(snake.heading), opposite(snake.heading)}) {
        const Place next = m_roads.step(m_timetable.head(), direction);
        const bool ownTail = next == m_roads.placeOf(snake.body.tail().cell);
        if (!m_timetable.isFree(next, 1) || (ownTail && snake.body.length() == 2))
            continue;
        int merit = next == towardsFood ? meritOfStepToFood : 0;
        if (const int threat = watchesHeads ? threatTo(next, game) : 0; threat > 0)
            merit -= meritOfNoHeadOn + threat * meritOfOwnFood;
        if (!easy)
            merit += safetyOf(next, game);
        if (m_strength == Strength::Hard)
            merit += advantageOf(next, game);
        if (!bestMerit || merit > *bestMerit) {
            best = direction;
            bestMerit = merit;
        }
    }
    return best;
}

std::optional<Place> Rival::stepTowardsFood(const Game &game)
{
    for (const Route &route : m_pathfinder.routesToFood(m_timetable, m_roads, game, 1)) {
        if (game.occupancy().isFair(m_roads.cellOf(route.back())))
            return route.front();
    }
    return std::nullopt;
}

int Rival::safetyOf(Place next, const Game &game)
{
    m_after = m_timetable;
    m_after.follow({&next, 1}, game.occupancy().hasFood(m_roads.cellOf(next)));
    const Escape escape = m_escapes.find(m_after, m_roads, game);
    return escape.kind == Escape::Kind::None ? escape.room * 2 * meritOfStepToFood : meritOfLife;
}

int Rival::advantageOf(Place next, const Game &game)
{
    const Territory territory = territoryFrom(next, game);
    if (!territory.hasWayOut)
        return territory.own * meritOfOwnFood / 8;

    // Its share of the board, in hundredths, counts for less than a step towards its food.
    const int share = 100 * territory.own / (territory.own + territory.others);
    int merit = meritOfWayOut + 4 * share;
    if (territory.movesToFood)
        merit += meritOfOwnFood - std::min(*territory.movesToFood, 30) * 3 * meritOfStepToFood;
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

/// Floods the board from every head at once. A tie goes to the others.
Rival::Territory Rival::territoryFrom(Place next, const Game &game)
{
    const Snake &own = game.snakes()[m_snake];
    m_after = m_timetable;
    m_after.follow({&next, 1}, game.occupancy().hasFood(m_roads.cellOf(next)));
    m_claims.clear();
    for (const Snake &other : game.snakes()) {
        if (&other != &own && other.isAlive())
            m_claims.push_back({m_roads.placeOf(other.body.head().cell), 0, false});
    }

    Territory territory;
    const auto spreadFrom = [&](Claim from) {
        for (const Place exit : m_roads.exits(from.place)) {
            if (!m_after.isFree(exit, from.move + 1))
                continue;
            const bool ownBody = m_after.isCovered(exit) && from.own
                                 && game.occupancy()[m_roads.cellOf(exit)].snake == m_snake;
            territory.hasWayOut = territory.hasWayOut || ownBody;
            m_after.close(exit);
            m_claims.push_back({exit, from.move + 1, from.own});
        }
    };
    const std::size_t heads = m_claims.size();
    for (std::size_t index = 0; index < heads; ++index)
        spreadFrom(m_claims[index]);
    m_claims.push_back({next, 1, true});

    std::size_t index = heads;
    for (; index < m_claims.size() && index < mostClaims; ++index) {
        const Claim claim = m_claims[index];
        ++(claim.own ? territory.own : territory.others);
        if (claim.own && !territory.movesToFood) {
            const Cell cell = m_roads.cellOf(claim.place);
            if (game.occupancy().hasFood(cell) && game.occupancy().isFair(cell))
                territory.movesToFood = claim.move;
        }
        spreadFrom(claim);
    }
    const bool stillSpreads = std::ranges::any_of(std::span(m_claims).subspan(index), &Claim::own);
    territory.hasWayOut = territory.hasWayOut || stillSpreads || territory.own > 2 * m_after.stay();
    return territory;
}

} // namespace qsnake::ai
