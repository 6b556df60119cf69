// The part of Game that judges and makes the moves of an instant.

#include "core/game/game.h"
#include "core/game/steering.h"

namespace qsnake {

void Game::planMove(Move &move, int index, Direction heading) const
{
    const Snake &snake = m_snakes[index];
    move.snake = index;
    move.step = terrain().neighbour(snake.body.head().cell, heading);
    move.heading = heading;
    if (move.step.isOpen() && m_occupancy.hasFood(move.step.cell))
        move.food = m_occupancy[move.step.cell].food;
    move.isMeal = move.food && infoOf(*move.food).isMeal;
    move.grows = move.isMeal || !snake.tailMovesOn();
}

Game::Moves Game::takeDueMoves()
{
    Moves moves;
    for (int index = 0; index < std::ssize(m_snakes); ++index) {
        Snake &snake = m_snakes[index];
        if (!snake.isAlive() || snake.due != m_time)
            continue;
        const bool turns = !snake.turns.isEmpty();
        snake.heading = snake.nextHeading();
        if (turns)
            snake.turns.remove(0);
        snake.blocked = snake.blocked && !turns; // a bump in a new direction is a new one
        snake.holding = false;

        planMove(moves.emplace_back(), index, snake.heading);
    }
    return moves;
}

std::optional<CrashCause> Game::judge(const Move &move, const Moves &moves) const
{
    if (!move.step.isOpen())
        return move.step.obstacle == Obstacle::Edge ? CrashCause::Edge : CrashCause::Wall;

    const Cell target = move.step.cell;
    const Cell head = m_snakes[move.snake].body.head().cell;
    if (m_pieces) {
        if (const std::optional<CrashCause> hazard =
                m_pieces->hazardOf(head, move.heading, target, m_occupancy))
            return hazard;
    }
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
    if (contested)
        return CrashCause::HeadOn;
    return m_pieces && pushFails(move, moves) ? std::optional(CrashCause::Crate) : std::nullopt;
}

/// Returns whether any snake has crashed.
bool Game::dropCrashes(Moves &moves, Events &events)
{
    bool anyCrashed = false;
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
    return anyCrashed;
}

void Game::dropBlockedMoves(Moves &moves, Events &events)
{
    // A snake that waits keeps its tail where it is, which may block another in turn.
    Moves blocked;
    for (qsizetype known = -1; std::exchange(known, blocked.size()) < blocked.size();) {
        const Moves judged = std::exchange(moves, {});
        for (const Move &move : judged)
            (judge(move, judged) ? blocked : moves).append(move);
    }

    QVarLengthArray<int, limits::maxStarts> shutIn;
    for (const Move &move : blocked) {
        const Snake &snake = m_snakes[move.snake];
        if (snake.body.length() > 1 && isShutIn(terrain(), m_occupancy, pieces(), snake))
            shutIn.append(move.snake);
        bump(move, events);
    }
    for (const int index : shutIn) {
        Snake &snake = m_snakes[index];
        snake.vacated = snake.body.popTail();
        vacate(snake.vacated->cell);
        ++snake.shed;
    }
}

void Game::bump(const Move &move, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    events.emplace_back(event::Bumped{move.snake, !snake.blocked, move.heading});
    snake.blocked = true;
    ++snake.bumps;
    snake.vacated.reset();
    // The second half of a U-turn, whose first was not made.
    if (!snake.turns.isEmpty() && leadsIntoNeck(terrain(), snake, snake.turns.front()))
        snake.turns.clear();
    scheduleNextMove(snake);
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

void Game::vacate(Cell cell)
{
    m_occupancy.clear(cell);
    if (m_pieces && (*m_pieces)[cell].tile == Tile::Fragile)
        m_leftFragile.push_back(cell);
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
            vacate(snake.vacated->cell);
        } else if (!move.isMeal && snake.owed > 0) {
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
    snake.blocked = false;
    if (snake.trails && rules().foods == 0)
        ++snake.score;
    if (move.food)
        eat(move, boosted, events);
    scheduleNextMove(snake);
}

} // namespace qsnake
