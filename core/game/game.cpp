#include "core/game/game.h"

#include "core/board/starts.h"
#include "core/game/food_draw.h"
#include "core/game/reversal.h"
#include "core/game/steering.h"

#include <algorithm>

namespace qsnake {
namespace {

constexpr Millis instantTurnGap = 50ms;

} // namespace

Game::Game(GameSetup gameSetup)
    : m_fixed(std::make_shared<const Fixed>(Fixed{Terrain(gameSetup.level), std::move(gameSetup)}))
    , m_occupancy(mapReach(terrain(), std::span(level().starts).first(setup().snakeCount())))
{
    const auto bodies = layBodies(level(), terrain(), setup().snakeCount());
    for (int index = 0; index < setup().snakeCount(); ++index) {
        Snake &snake = m_snakes.emplace_back(Snake::atStart(level().starts[index], bodies[index]));
        snake.due = rules().intervalAfter(0);
        m_occupancy.putBody(snake.body, index);
    }
    for (const Food &food : level().foods)
        addFood(food);
    Events unseen;
    replenishFood(unseen);
}

bool Game::press(int index, Direction direction)
{
    Snake &snake = m_snakes.at(index);
    if (isOver() || !snake.isAlive())
        return false;

    if (snake.holding) {
        if (direction == snake.heading || leadsIntoNeck(terrain(), snake, direction)
            || crashesAtOnce(terrain(), m_occupancy, snake, direction)) {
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
    Millis due = Millis::max();
    for (const Snake &snake : m_snakes) {
        if (snake.isAlive())
            due = std::min(due, snake.due);
    }
    return due;
}

bool Game::winsRound(int snake) const
{
    if (m_winner || m_outcome != Outcome::Lost)
        return m_winner == snake;
    const auto players = std::span(m_snakes).first(setup().players);
    return m_snakes.at(snake).isAlive() && std::ranges::none_of(players, &Snake::isAlive);
}

/// Where no move is due by `latest`, it lets the time pass and returns false.
bool Game::playNextInstant(Millis latest, Events &events)
{
    if (isOver())
        return false;
    const Millis due = nextDue();
    if (due > latest) {
        m_time = std::max(m_time, latest);
        return false;
    }
    m_time = m_lastMoveTime = due;
    playInstant(events);
    return true;
}

void Game::playInstant(Events &events)
{
    Moves moves = takeDueMoves();
    bool anyCrashed = false;
    bool anyAte = false;
    for (const Move &move : moves) {
        if (const std::optional<CrashCause> cause = judge(move, moves)) {
            const Crash crash{*cause, move.step.cell};
            m_snakes[move.snake].crash = crash;
            events.emplace_back(event::Crashed{move.snake, crash});
            anyCrashed = true;
        }
    }
    if (anyCrashed) {
        moves.removeIf([this](const Move &move) { return !m_snakes[move.snake].isAlive(); });
        clearCrashedSnakes(moves);
    }

    moveBodies(moves, events);
    for (const Move &move : moves) {
        finishMove(move, events);
        anyAte = anyAte || move.meal;
    }
    replenishFood(events);
    if (anyCrashed || anyAte || m_occupancy.isFull())
        decideOutcome();
}

Game::Moves Game::takeDueMoves()
{
    Moves moves;
    for (int index = 0; index < std::ssize(m_snakes); ++index) {
        Snake &snake = m_snakes[index];
        if (!snake.isAlive() || snake.due != m_time)
            continue;
        snake.heading = snake.nextHeading();
        if (!snake.turns.isEmpty())
            snake.turns.remove(0);
        snake.holding = false;

        Move &move = moves.emplace_back();
        move.snake = index;
        move.step = terrain().neighbour(snake.body.head().cell, snake.heading);
        if (move.step.isOpen() && m_occupancy.hasFood(move.step.cell))
            move.meal = Food{move.step.cell, m_occupancy[move.step.cell].food};
        move.grows = move.meal || snake.owed > 0;
    }
    return moves;
}

std::optional<CrashCause> Game::judge(const Move &move, const Moves &moves) const
{
    if (!move.step.isOpen())
        return move.step.obstacle == Obstacle::Edge ? CrashCause::Edge : CrashCause::Wall;

    const Cell target = move.step.cell;
    const Cell head = m_snakes[move.snake].body.head().cell;
    bool tailMakesWay = false;
    bool contested = false;
    for (const Move &other : moves) {
        const Body &otherBody = m_snakes[other.snake].body;
        tailMakesWay = tailMakesWay || (otherBody.tail().cell == target && !other.grows);
        if (other.snake == move.snake)
            continue;
        if (otherBody.head().cell == target && other.step.leadsTo(head))
            return CrashCause::HeadOn;
        contested = contested || other.step.leadsTo(target);
    }

    if (m_occupancy.hasSnake(target) && !tailMakesWay)
        return m_occupancy[target].snake == move.snake ? CrashCause::Self : CrashCause::Snake;
    return contested ? std::optional(CrashCause::HeadOn) : std::nullopt;
}

void Game::clearCrashedSnakes(const Moves &moves)
{
    const auto players = std::span(m_snakes).first(setup().players);
    const bool playGoesOn = std::ranges::any_of(players, &Snake::isAlive)
                            && std::ranges::count_if(m_snakes, &Snake::isAlive) > 1;
    for (Snake &snake : m_snakes) {
        // At the end it stays to be seen, unless a last move needs its tail's cell.
        const bool isInTheWay = std::ranges::any_of(
            moves, [&snake](const Move &move) { return move.step.cell == snake.body.tail().cell; });
        if (snake.isAlive() || !snake.onBoard || !(playGoesOn || isInTheWay))
            continue;
        snake.onBoard = false;
        for (const Segment &segment : snake.body)
            m_occupancy.clear(segment.cell);
    }
}

void Game::moveBodies(const Moves &moves, Events &events)
{
    // Every tail leaves first, since a head may take its cell.
    for (const Move &move : moves) {
        Snake &snake = m_snakes[move.snake];
        snake.body.pushHead({move.step.cell, snake.heading});
        snake.vacated.reset();
        if (!move.grows) {
            snake.vacated = snake.body.popTail();
            m_occupancy.clear(snake.vacated->cell);
        } else if (!move.meal) {
            --snake.owed;
        }
    }
    for (const Move &move : moves) {
        m_occupancy.putSegment(move.step.cell, move.snake, m_snakes[move.snake].body.serialAt(0));
        events.emplace_back(event::Moved{move.snake});
    }
}

void Game::finishMove(const Move &move, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    const bool boosted = snake.boostLeft > 0;
    if (boosted)
        --snake.boostLeft;
    ++snake.moves;
    snake.lastMove = m_time;

    if (move.meal) {
        const int points = pointsFor(move.meal->kind) * (boosted ? 2 : 1);
        snake.score += points;
        ++snake.eaten;
        std::erase(m_foods, *move.meal);
        events.emplace_back(event::Ate{move.snake, *move.meal, points});

        if (move.meal->kind == FoodKind::Speed)
            snake.boostLeft = rules().boostMoves;
        if (move.meal->kind == FoodKind::Reverse && swapEnds(move.snake))
            events.emplace_back(event::Reversed{move.snake});
    }

    const Millis interval = snake.boostLeft > 0 ? rules().boostedIntervalAfter(snake.eaten)
                                                : rules().intervalAfter(snake.eaten);
    snake.due = m_time + (snake.holding ? std::max(interval, Snake::shortestHold) : interval);
    hurryWaitingTurn(snake);
}

bool Game::swapEnds(int index)
{
    Snake swapped = m_snakes[index];
    swapped.body.reverse();
    const std::optional<Direction> heading = headingAfterSwap(terrain(), m_occupancy, swapped);
    if (!heading)
        return false;

    swapped.heading = *heading;
    swapped.turns.clear();
    swapped.boostLeft = 0;
    swapped.holding = true;
    m_occupancy.renumber(swapped.body);
    m_snakes[index] = std::move(swapped);
    return true;
}

void Game::hurryWaitingTurn(Snake &snake) const
{
    if (rules().instantTurns && m_snakes.size() == 1 && !snake.turns.isEmpty())
        snake.due = std::min(snake.due, std::max(snake.lastMove + instantTurnGap, m_time + 1ms));
}

void Game::addFood(Food food)
{
    food.kind = rules().allowed(food.kind);
    m_foods.push_back(food);
    m_occupancy.putFood(food);
}

void Game::replenishFood(Events &events)
{
    while (m_occupancy.foodsOnFairCells() < rules().foods && m_occupancy.emptyFairCellCount() > 0) {
        addFood(drawFood(setup().seed, m_foodsDrawn++, m_occupancy));
        events.emplace_back(event::FoodAppeared{m_foods.back()});
    }
}

void Game::decideOutcome()
{
    QVarLengthArray<int, limits::maxStarts> leaders;
    int longest = 0;
    bool goalReached = false;
    for (int index = 0; index < std::ssize(m_snakes); ++index) {
        const Snake &snake = m_snakes[index];
        if (!snake.isAlive())
            continue;
        leaders.append(index);
        longest = std::max(longest, snake.body.length());
        goalReached = goalReached || snake.eaten == level().goal;
    }

    const bool alone = m_snakes.size() == 1;
    const auto isPlayer = [this](int index) { return index < setup().players; };
    if (leaders.isEmpty()) {
        m_outcome = alone ? Outcome::Lost : Outcome::Draw;
        return;
    }
    if (goalReached) {
        leaders.removeIf([this](int index) { return m_snakes[index].eaten != level().goal; });
    } else if (m_occupancy.isFull()) {
        leaders.removeIf([&](int index) { return m_snakes[index].body.length() < longest; });
    } else if (isPlayer(leaders.front()) && (alone || leaders.size() > 1)) {
        return;
    }

    if (!isPlayer(leaders.front()))
        m_outcome = Outcome::Lost;
    else
        m_outcome = leaders.size() == 1 ? Outcome::Won : Outcome::Draw;
    if (!alone && leaders.size() == 1)
        m_winner = leaders.front();
}

} // namespace qsnake
