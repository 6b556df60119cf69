#include "core/game/game.h"

#include "core/board/level_version.h"
#include "core/board/starts.h"
#include "core/board/trap_rooms.h"
#include "core/game/steering.h"

#include <algorithm>

namespace qsnake {
namespace {

constexpr Millis instantTurnGap = 50ms;
constexpr Millis countdown = 5s;

} // namespace

Game::Game(GameSetup gameSetup)
    : m_setup(std::make_shared<const GameSetup>(std::move(gameSetup)))
    , m_terrain(level())
    , m_occupancy(mapReach(terrain(), std::span(level().starts).first(setup().snakeCount())))
{
    const auto bodies = layBodies(level(), terrain(), setup().snakeCount());
    for (int index = 0; index < setup().snakeCount(); ++index) {
        Snake &snake = m_snakes.emplace_back(Snake::atStart(level().starts[index], bodies[index]));
        snake.due = rules().turnBased ? Millis::max() : rules().intervalAfter(0);
        snake.trails = rules().trail;
        m_occupancy.putBody(snake.body, index);
    }
    for (const Food &food : level().foods)
        addFood(food);
    m_placedFoods = m_foods.size();
    if (rules().growingWalls)
        m_wallGrowth.emplace(setup().seed, m_occupancy.fairCells());
    if (setup().avoidsTrapRooms)
        m_safeLengths = std::make_shared<Grid<int>>(safeLengths(terrain(), level().starts.front()));
    setTimer();
    Events unseen;
    if (hasPiecesOrNewGround(level())) {
        m_pieces.emplace(level());
        if (rules().foods > 0 || rules().bonusFood)
            m_pasture.emplace();
        settlePieces(unseen);
    }
    replenishFood(unseen);
}

bool Game::allowsMove(Direction direction) const
{
    Moves moves;
    planMove(moves.emplace_back(), 0, direction);
    return !isOver() && !leadsIntoNeck(terrain(), m_snakes.front(), direction)
           && !judge(moves.front(), moves);
}

void Game::makeMove(Direction direction, Events &events)
{
    Snake &snake = m_snakes.front();
    snake.heading = direction;
    snake.due = m_time += rules().intervalAfter(0);
    playInstant(events);
}

bool Game::press(int index, Direction direction)
{
    Snake &snake = m_snakes.at(index);
    if (isOver() || !snake.isAlive())
        return false;

    if (rules().turnBased) {
        if (snake.due != Millis::max() || !allowsMove(direction))
            return false;
        snake.turns.append(direction);
        snake.due = m_time + rules().intervalAfter(0);
        return true;
    }

    if (snake.holding) {
        if (direction == snake.heading || leadsIntoNeck(terrain(), snake, direction)
            || crashesAtOnce(terrain(), m_occupancy, pieces(), snake, direction)) {
            return false;
        }
        snake.heading = direction;
        return true;
    }

    if (!acceptsTurn(terrain(), snake, direction))
        return false;
    snake.turns.append(direction);
    hurryWaitingTurn(snake);
    return true;
}

Events Game::advanceTo(Millis time)
{
    Events events;
    while (playNextInstant(time, events)) {
    }
    return events;
}

void Game::skipTo(Millis time)
{
    Events unseen;
    while (playNextInstant(time, unseen))
        unseen.clear();
}

Millis Game::nextDue() const
{
    Millis due = m_timerDue;
    for (const Snake &snake : m_snakes) {
        if (snake.isAlive())
            due = std::min(due, snake.due);
    }
    return due;
}

std::optional<Ending> Game::ending() const
{
    return m_verdict ? std::optional(m_verdict->ending) : std::nullopt;
}

bool Game::winsRound(int snake) const
{
    return winner() == snake || (ending() == Ending::Crash && m_snakes.at(snake).isAlive());
}

/// Where nothing is due by `latest`, it lets the time pass and returns false.
bool Game::playNextInstant(Millis latest, Events &events)
{
    if (isOver() || latest == Millis::max())
        return false;
    const Millis due = nextDue();
    if (due > latest) {
        m_time = std::max(m_time, latest);
        return false;
    }
    m_time = due;
    playInstant(events);
    return true;
}

void Game::playInstant(Events &events)
{
    Moves moves = takeDueMoves();
    if (!moves.isEmpty())
        m_lastMoveTime = m_time;
    bool mayEnd = m_time == m_timerDue;
    if (rules().peaceful)
        dropBlockedMoves(moves, events);
    else
        mayEnd = dropCrashes(moves, events) || mayEnd;

    if (m_pieces)
        movePieces(moves, events);
    moveBodies(moves, events);
    bool anyMeal = false;
    for (const Move &move : moves) {
        finishMove(move, events);
        anyMeal = anyMeal || move.isMeal;
    }
    if (m_pieces)
        settlePieces(events);
    if (mayEnd)
        runTimers(events);
    if (anyMeal) {
        followMeals(moves, events);
        takeFoodOutOfTraps(events);
    }
    replenishFood(events);
    if (mayEnd || anyMeal || m_pieces || m_occupancy.isFull())
        m_verdict = judgeEnding(*this);
}

void Game::runTimers(Events &events)
{
    if (m_bonus && m_bonus->expires == m_time) {
        const Cell cell = m_bonus->cell;
        removeFood(cell);
        m_occupancy.clear(cell);
        events.emplace_back(event::FoodVanished{cell});
    }
    if (const Millis left = setup().timeLimit().value_or(Millis::max()) - m_time;
        left <= countdown && left % 1s == 0ms)
        events.emplace_back(event::Countdown{static_cast<int>(left / 1s)});
    setTimer();
}

void Game::setTimer()
{
    m_timerDue = m_bonus ? m_bonus->expires : Millis::max();
    if (const std::optional<Millis> limit = setup().timeLimit()) {
        const Millis nextSecond = std::chrono::floor<std::chrono::seconds>(m_time) + 1s;
        m_timerDue = std::min(m_timerDue, std::max(nextSecond, *limit - countdown));
    }
}

void Game::scheduleNextMove(Snake &snake) const
{
    if (rules().turnBased) {
        snake.lastMove = m_time;
        snake.due = Millis::max();
        return;
    }
    const Millis interval = snake.boostLeft > 0 ? rules().boostedIntervalAfter(snake.eaten)
                                                : rules().intervalAfter(snake.eaten);
    snake.lastMove = m_time;
    snake.due = m_time + (snake.holding ? std::max(interval, Snake::shortestHold) : interval);
    hurryWaitingTurn(snake);
}

void Game::hurryWaitingTurn(Snake &snake) const
{
    if (rules().instantTurns && m_snakes.size() == 1 && !snake.turns.isEmpty())
        snake.due = std::min(snake.due, std::max(snake.lastMove + instantTurnGap, m_time + 1ms));
}

} // namespace qsnake
