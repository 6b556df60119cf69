#include "core/ai/rival.h"

#include "core/game/steering.h"

#include <algorithm>
#include <utility>

namespace qsnake::ai {
namespace {

// What a move is worth. Each of the first three outweighs all that follow it.
constexpr int meritOfLife = 40'000'000;
constexpr int meritOfNoHeadOn = 20'000'000;
constexpr int meritOfWayOut = 4'000'000;
constexpr int meritOfStepToGoal = 20'000;
constexpr int meritOfOwnFood = 4'000;
constexpr int meritOfMoveNearerOwnFood = 120;
constexpr int meritOfStepToFood = 40;
constexpr int meritOfPercentOfBoard = 40;
constexpr int meritOfWallOnATrail = 12;
constexpr int meritOfPlaceOnATrail = 250;

/// The places that a search may visit, unless it is this snake's turn to look far.
constexpr int horizon = 2'000;

/// Each happens on one move in so many.
constexpr int easyForgetsFood = 4;
constexpr int easyOverlooksHeads = 3;
constexpr int normalForgetsFood = 10;
constexpr int hungryMovesAtRandom = 8;

struct GoalStep
{
    Place next;
    bool wins; ///< The way ends on an open exit, so nothing that comes after it matters.
};

/// On a level with pieces: the first step to an open exit, or else to the nearest key or food.
std::optional<GoalStep> stepToNextGoal(const Game &game, int snake, const Timetable &timetable,
                                       const Roads &roads, Pathfinder &pathfinder)
{
    const Board &board = game.board();
    const auto stepTo = [&](const auto &isWanted) -> std::optional<Place> {
        const std::optional<Place> goal = pathfinder.search(
            timetable, roads, timetable.head(), timetable.now(), [&](Place place, int /*move*/) {
                return isWanted(roads.cellOf(place)) ? Pathfinder::Verdict::Stop
                                                     : Pathfinder::Verdict::GoOn;
            });
        if (!goal)
            return std::nullopt;
        Route route;
        pathfinder.appendWayTo(*goal, route);
        return route.front();
    };

    const GoalProgress progress = progressOf(game, snake);
    if (progress.isMet()) {
        if (const auto next =
                stepTo([&](Cell cell) { return board[cell].fixture() == PieceKind::Exit; }))
            return GoalStep{*next, true};
    }
    // Food that does not serve the goal would only keep it from the keys.
    const bool wantsAnyFood = !progress.isMet() && progress.kind != GoalProgress::Kind::PlacedFood;
    const std::optional<Place> next = stepTo([&](Cell cell) {
        return board[cell].fixture() == PieceKind::Key
               || (board.hasFood(cell) && board.isFair(cell)
                   && (wantsAnyFood
                       || std::ranges::count(game.placedFoods(), cell, &Food::cell) > 0));
    });
    return next ? std::optional(GoalStep{*next, false}) : std::nullopt;
}

/// Its roads lead round crates, but with no road left it would rather push one than crash.
Direction lastResort(const Game &game, const Snake &snake)
{
    for (const Direction direction : allDirections) {
        if (game.layout().hasPieces() && !leadsIntoNeck(game.board(), snake, direction)
            && !crashesAtOnce(game.board(), snake, direction))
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
    // Turns that a person has queued come first. Repeating the last one queues nothing more.
    if (!snake.turns.isEmpty())
        return snake.turns.back();

    m_roads.update(game);
    m_timetable.read(game, m_snake, m_roads);
    if (std::exchange(m_eaten, snake.eaten) != snake.eaten)
        m_lastMealMove = snake.moves;
    const bool easy = m_strength == Strength::Easy;
    const bool forgetsFood = m_strength != Strength::Hard
                             && m_random.below(easy ? easyForgetsFood : normalForgetsFood) == 0;
    const bool watchesHeads = !easy || m_random.below(easyOverlooksHeads) != 0;
    // Two careful snakes can circle each other for ever, so hunger makes them restless.
    const bool restless = snake.moves - m_lastMealMove > m_roads.placeCount()
                          && m_random.below(hungryMovesAtRandom) == 0;
    const auto [towardsFood, meritOfGoing] = aim(game);

    Direction best = lastResort(game, snake);
    std::optional<int> bestMerit;
    for (const Direction direction :
         {snake.heading, leftOf(snake.heading), rightOf(snake.heading), opposite(snake.heading)}) {
        const Place next = m_roads.step(m_timetable.head(), direction);
        if (!m_timetable.isFree(next, 1))
            continue;
        int merit = next == towardsFood && !forgetsFood ? meritOfGoing : 0;
        if (watchesHeads)
            merit -= costOfThreat(threatTo(next, game), game.rules());
        if (!easy)
            merit += meritAfter(next, game);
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
    if (!game.layout().hasPieces())
        return {stepTowardsFood(game), meritOfStepToFood};
    const std::optional<GoalStep> step =
        stepToNextGoal(game, m_snake, m_timetable, m_roads, m_pathfinder);
    if (!step)
        return {};
    return {step->next, step->wins ? 2 * meritOfLife : meritOfStepToGoal};
}

/// To spread the work on a large board, one snake a move searches all of it. The others search
/// nearby, and else follow the route that they found last.
std::optional<Place> Rival::stepTowardsFood(const Game &game)
{
    const bool looksFar = game.snakes()[m_snake].moves % limits::maxStarts == m_snake;
    for (const Route &route : m_pathfinder.routesToFood(m_timetable, m_roads, game, 1,
                                                        looksFar ? Timetable::never : horizon)) {
        if (game.board().isFair(m_roads.cellOf(route.back())))
            m_wayToFood.assign(route.rbegin(), route.rend());
    }
    if (m_wayToFood.empty())
        return std::nullopt;
    const Place next = m_wayToFood.back();
    m_wayToFood.pop_back();
    return next;
}

int Rival::meritAfter(Place next, const Game &game)
{
    m_after = m_timetable;
    m_after.follow({&next, 1}, game.board().hasMeal(m_roads.cellOf(next)));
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
            if (game.board().hasFood(cell) && game.board().isFair(cell))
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
        // The cell of the move that is being weighed has no snake yet, and counts as the first's.
        if (from.own && m_after.isCovered(exit))
            followsBody =
                followsBody || game.board().snakeAt(m_roads.cellOf(exit)).value_or(0) == m_snake;
        m_after.close(exit);
        m_claims.push_back({exit, from.move + 1, from.own});
    }
    return followsBody;
}

} // namespace qsnake::ai
