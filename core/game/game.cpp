#include "core/game/game.h"

#include "core/board/starts.h"
#include "core/game/comeback.h"
#include "core/game/steering.h"

#include <algorithm>

namespace qsnake {
namespace {

constexpr Millis instantTurnGap = 50ms;
constexpr Millis countdown = 5s;

/// The cells that hold a crate, or have lost their food, key or door, in reading order.
std::vector<Board::Change> changesIn(const GravityScene &scene, const BoardLayout &layout)
{
    std::map<GravityScene::Place, Contents> changed;
    for (int item = 0; item < std::ssize(scene.items()); ++item) {
        if (scene.isTaken(item))
            changed[scene.items()[item].place] = {};
    }
    for (const Cell door : layout.cellsOf(PieceKind::Door)) {
        if (!scene.isSolid(scene.placeOf(door)))
            changed[scene.placeOf(door)] = {};
    }
    for (int crate = scene.snakeCount(); crate < scene.bodyCount(); ++crate) {
        if (!scene.isOnBoard(crate))
            continue;
        for (const GravityScene::Place place : scene.placesOf(crate)) {
            Contents &contents =
                changed.try_emplace(place, layout.base(scene.cellAt(place))).first->second;
            contents = contents.withPiece(PieceKind::Crate);
        }
    }

    std::vector<Board::Change> changes;
    changes.reserve(changed.size());
    for (const auto &[place, contents] : changed)
        changes.push_back({scene.cellAt(place), contents});
    return changes;
}

} // namespace

Game::Game(GameSetup gameSetup)
    : m_board(std::move(gameSetup))
    , m_food(m_board)
{
    const auto bodies = layBodies(level(), terrain(), setup().snakeCount());
    for (int index = 0; index < setup().snakeCount(); ++index) {
        Snake &snake = m_snakes.emplace_back(Snake::atStart(level().starts[index], bodies[index]));
        snake.due = rules().turnBased ? Millis::max() : rules().intervalAfter(0);
        snake.trails = rules().trail;
        snake.lives = rules().lives;
        if (rules().gravity) // what does not fit is left out
            snake.shed = std::exchange(snake.owed, 0);
        m_board.putBody(snake.body, index);
    }
    if (rules().gravity)
        m_gravity.emplace(level(), rules());
    if (rules().growingWalls)
        m_wallGrowth.emplace(setup().seed, layout().fairCells());
    setTimer();
    Events unseen;
    settlePieces(unseen);
    m_food.replenish(m_board, m_snakes, unseen);
}

bool Game::press(int index, Direction direction)
{
    Snake &snake = m_snakes.at(index);
    if (isOver() || !snake.isAlive())
        return false;

    if (rules().turnBased) {
        if (nextDue() != Millis::max() || !allows({index, direction}))
            return false;
        snake.turns.append(direction);
        snake.due = m_time + rules().intervalAfter(0);
        return true;
    }

    if (snake.holding) {
        if (direction == snake.heading || leadsIntoNeck(m_board, snake, direction)
            || crashesAtOnce(m_board, snake, direction)) {
            return false;
        }
        snake.heading = direction;
        return true;
    }

    if (!acceptsTurn(m_board, snake, direction))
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

bool Game::allows(Move move) const
{
    if (isOver() || move.snake >= std::ssize(m_snakes))
        return false;
    if (m_gravity)
        return m_gravity->allows(move);
    const Snake &snake = m_snakes[move.snake];
    return !leadsIntoNeck(m_board, snake, move.direction)
           && !crashesAtOnce(m_board, snake, move.direction);
}

void Game::makeMove(Move move, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    snake.heading = move.direction;
    snake.due = m_time += rules().intervalAfter(0);
    playInstant(events);
}

int Game::puzzleMoves() const
{
    int moves = 0;
    for (const Snake &snake : m_snakes)
        moves += snake.moves;
    return moves;
}

void Game::setPosition(const Position &position)
{
    if (m_gravity) {
        m_gravity->setPosition(position);
        followGravityBoard();
    } else {
        position.applyTo(m_board, m_snakes);
        m_food.recount(m_board);
    }
    m_meals = static_cast<int>(level().foods.size() - foods().size());
    for (Snake &snake : m_snakes) {
        snake.eaten = m_meals;                      // a puzzle's snakes meet its goal together
        snake.score = snake.moves = snake.shed = 0; // or they would overflow in a long search
    }
    m_splits.clear();
    m_verdict.reset();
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

bool Game::swapsAfter(FoodKind kind) const
{
    return infoOf(kind).swaps || (rules().twin && infoOf(kind).isMeal);
}

/// If nothing is due by `latest`, it lets the time pass and returns false.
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
    DueMoves moves = takeDueMoves();
    if (!moves.isEmpty())
        m_lastMoveTime = m_time;
    if (m_gravity) {
        playUnderGravity({moves.front().snake, moves.front().heading}, events);
        return;
    }
    bool anyCrashed = false;
    if (rules().peaceful)
        dropBlockedMoves(moves, events);
    else
        anyCrashed = dropCrashes(moves, events);

    const bool hasPieces = layout().hasPieces();
    if (hasPieces) {
        for (const DueMove &move : moves)
            enterCell(m_board, move.step.cell, move.heading, events);
    }
    moveBodies(moves, events);
    for (const DueMove &move : moves)
        finishMove(move, events);
    if (hasPieces)
        settlePieces(events);
    const bool timerIsDue = m_time == m_timerDue;
    if (timerIsDue)
        runTimers(events);
    const bool anyMeal = std::ranges::any_of(moves, &DueMove::isMeal);
    if (anyMeal)
        addWhatMealsBring(moves, events);
    m_food.replenish(m_board, m_snakes, events);
    if (timerIsDue || anyCrashed || rules().bonusFood)
        setTimer();
    if (timerIsDue || anyCrashed || anyMeal || hasPieces || m_board.isFull())
        m_verdict = judgeEnding(*this);
}

Game::DueMoves Game::takeDueMoves()
{
    DueMoves moves;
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

/// Writes into `move`, to avoid a copy in the solver's inner loop.
void Game::planMove(DueMove &move, int index, Direction heading) const
{
    const Snake &snake = m_snakes[index];
    move.snake = index;
    move.step = m_board.step(snake.body.head().cell, heading);
    move.heading = heading;
    if (move.step.isOpen())
        move.food = m_board[move.step.cell].food();
    move.isMeal = move.food && infoOf(*move.food).isMeal;
    move.grows = move.isMeal || !snake.tailMovesOn();
}

/// Why the move would crash, given the other moves of this instant.
std::optional<CrashCause> Game::judge(const DueMove &move, const DueMoves &moves) const
{
    if (!move.step.isOpen())
        return move.step.obstacle == Obstacle::Edge ? CrashCause::Edge : CrashCause::Wall;

    const Cell target = move.step.cell;
    const Cell head = m_snakes[move.snake].body.head().cell;
    if (layout().hasPieces()) {
        if (const std::optional<CrashCause> hazard = hazardOf(m_board, head, move.heading, target))
            return hazard;
    }
    bool tailMakesWay = false;
    bool contested = false;
    for (const DueMove &other : moves) {
        const Body &otherBody = m_snakes[other.snake].body;
        tailMakesWay = tailMakesWay || (otherBody.tail().cell == target && !other.grows);
        if (other.snake == move.snake)
            continue;
        if (otherBody.head().cell == target && other.step.leadsTo(head))
            return CrashCause::HeadOn;
        contested = contested || other.step.leadsTo(target);
    }

    if (m_board.hasSnake(target) && !tailMakesWay)
        return m_board.snakeAt(target) == move.snake ? CrashCause::Self : CrashCause::Snake;
    if (contested)
        return CrashCause::HeadOn;
    if (m_board[target].loosePiece() && pushFails(move, moves))
        return CrashCause::Crate;
    return std::nullopt;
}

/// A push also fails if another head or another pushed piece enters the same cell.
bool Game::pushFails(const DueMove &move, const DueMoves &moves) const
{
    const auto targetOf = [this](const DueMove &some) {
        return some.step.isOpen() && m_board[some.step.cell].loosePiece()
                   ? pushTarget(m_board, some.step.cell, some.heading)
                   : std::nullopt;
    };
    const std::optional<Cell> target = targetOf(move);
    return !target || std::ranges::any_of(moves, [&](const DueMove &other) {
        return other.snake != move.snake
               && (other.step.leadsTo(*target) || targetOf(other) == target);
    });
}

/// Returns whether any snake has crashed.
bool Game::dropCrashes(DueMoves &moves, Events &events)
{
    bool anyCrashed = false;
    for (const DueMove &move : moves) {
        if (const std::optional<CrashCause> cause = judge(move, moves)) {
            const Crash crash{*cause, move.step.cell};
            m_snakes[move.snake].crash = crash;
            loseLife(m_snakes[move.snake]);
            events.emplace_back(event::Crashed{move.snake, crash});
            anyCrashed = true;
        }
    }
    if (anyCrashed) {
        moves.removeIf([this](const DueMove &move) { return !m_snakes[move.snake].isAlive(); });
        removeCrashedSnakes(moves);
    }
    return anyCrashed;
}

void Game::removeCrashedSnakes(const DueMoves &moves)
{
    const auto players = std::span(m_snakes).first(setup().players);
    const bool playGoesOn = (rules().lives > 1 || std::ranges::any_of(players, &Snake::isAlive))
                            && std::ranges::count_if(m_snakes, &Snake::isInPlay) > 1;
    for (Snake &snake : m_snakes) {
        // At the end it stays to be seen, unless a last move needs its tail's cell.
        const bool isInTheWay = std::ranges::any_of(moves, [&snake](const DueMove &move) {
            return move.step.cell == snake.body.tail().cell;
        });
        if (snake.isAlive() || !snake.onBoard || !(playGoesOn || isInTheWay || snake.comeback))
            continue;
        snake.onBoard = false;
        m_board.removeBody(snake.body);
    }
}

/// In peaceful play, a snake waits where it would crash.
void Game::dropBlockedMoves(DueMoves &moves, Events &events)
{
    // A snake that waits keeps its tail where it is, which may block another in turn.
    DueMoves blocked;
    for (bool anyNewlyBlocked = true; anyNewlyBlocked;) {
        const DueMoves judged = std::exchange(moves, {});
        for (const DueMove &move : judged)
            (judge(move, judged) ? blocked : moves).append(move);
        anyNewlyBlocked = moves.size() < judged.size();
    }

    QVarLengthArray<int, limits::maxStarts> shutIn;
    for (const DueMove &move : blocked) {
        const Snake &snake = m_snakes[move.snake];
        if (snake.body.length() > 1 && isShutIn(m_board, snake))
            shutIn.append(move.snake);
        bump(move, events);
    }
    for (const int index : shutIn) {
        Snake &snake = m_snakes[index];
        dropTail(snake);
        ++snake.shed;
    }
}

void Game::bump(const DueMove &move, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    events.emplace_back(event::Bumped{move.snake, !snake.blocked, move.heading});
    snake.blocked = true;
    ++snake.bumps;
    snake.vacated.reset();
    // If the first half of a U-turn was blocked, the second would now lead into the neck.
    if (!snake.turns.isEmpty() && leadsIntoNeck(m_board, snake, snake.turns.front()))
        snake.turns.clear();
    scheduleNextMove(snake);
}

void Game::moveBodies(const DueMoves &moves, Events &events)
{
    // Every tail leaves first, since a head may take its cell.
    for (const DueMove &move : moves) {
        Snake &snake = m_snakes[move.snake];
        snake.body.pushHead({move.step.cell, snake.heading});
        snake.vacated.reset();
        if (!move.grows) {
            dropTail(snake);
        } else if (!move.isMeal && snake.owed > 0) {
            --snake.owed;
        }
    }
    for (const DueMove &move : moves) {
        m_board.putSegment(move.step.cell, move.snake, m_snakes[move.snake].body.serialAt(0));
        events.emplace_back(event::Moved{move.snake});
    }
}

void Game::dropTail(Snake &snake)
{
    snake.vacated = snake.body.popTail();
    m_board.removeSegment(snake.vacated->cell);
    if (layout().hasPieces())
        m_vacatedCells.push_back(snake.vacated->cell);
}

void Game::finishMove(const DueMove &move, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    const bool boosted = snake.boostLeft > 0;
    if (boosted)
        --snake.boostLeft;
    ++snake.moves;
    snake.blocked = false;
    if (snake.trails && rules().foods == 0) // with no food to score, each move does
        ++snake.score;
    if (move.food)
        eat(move, boosted, events);
    scheduleNextMove(snake);
}

void Game::eat(const DueMove &move, bool boosted, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    const FoodInfo &food = infoOf(*move.food);
    const int points = move.isMeal ? food.points * (boosted ? 2 : 1) : bonus()->pointsAt(m_time);
    snake.score += points;
    m_food.take(m_board, move.step.cell);
    events.emplace_back(event::Ate{move.snake, {move.step.cell, food.kind}, points});
    if (!move.isMeal)
        return;

    ++snake.eaten;
    snake.owed += rules().growth - 1;
    if (move.snake == 0 && rules().sprint > 0 && snake.eaten % mealsPerSplit == 0) {
        m_splits.push_back(m_time);
        events.emplace_back(event::Split{});
    }
    if (food.boosts)
        snake.boostLeft = rules().boostMoves;
    if (food.shrinks)
        shrink(move.snake, events);
    if (swapsAfter(food.kind) && snake.body.length() > 1 && swapEnds(move.snake))
        events.emplace_back(event::Reversed{move.snake});
}

void Game::shrink(int index, Events &events)
{
    Snake &snake = m_snakes[index];
    snake.shed += std::exchange(snake.owed, 0);
    for (int left = snake.body.length() / 2; left > 0; --left, ++snake.shed) {
        dropTail(snake);
        events.emplace_back(event::Shrank{index, snake.vacated->cell});
    }
}

/// Returns false, and changes nothing, if the swap would lead into a trap.
bool Game::swapEnds(int index)
{
    Snake swapped = m_snakes[index];
    swapped.body.reverse();
    const std::optional<Direction> heading =
        rules().turnBased ? swapped.body.head().entered : headingAfterSwap(m_board, swapped);
    if (!heading)
        return false;

    swapped.heading = *heading;
    swapped.turns.clear();
    if (!rules().twin)
        swapped.boostLeft = 0;
    swapped.holding = !rules().turnBased;
    m_board.putBody(swapped.body, index);
    m_snakes[index] = std::move(swapped);
    return true;
}

void Game::settlePieces(Events &events)
{
    for (const Cell cell : m_vacatedCells)
        leaveCell(m_board, cell, events);
    m_vacatedCells.clear();

    const Colours before = std::exchange(m_heldOpen, coloursHeldOpen(m_board));
    for (std::size_t colour = 0; colour < before.size() && before != m_heldOpen; ++colour) {
        if (before[colour] != m_heldOpen[colour])
            events.emplace_back(event::DoorsMoved{allColours[colour], m_heldOpen[colour]});
    }

    if (!hasExit())
        return;
    bool areOpen = false;
    for (int index = 0; index < std::ssize(m_snakes); ++index)
        areOpen = areOpen || (m_snakes[index].isAlive() && progressOf(*this, index).isMet());
    if (std::exchange(m_exitsAreOpen, areOpen) != areOpen)
        events.emplace_back(event::ExitsChanged{areOpen});
}

void Game::runTimers(Events &events)
{
    if (bonus() && bonus()->expires == m_time)
        m_food.withdraw(m_board, bonus()->cell, events);
    if (const Millis left = setup().timeLimit().value_or(Millis::max()) - m_time;
        left <= countdown && left % 1s == 0ms)
        events.emplace_back(event::Countdown{static_cast<int>(left / 1s)});
    for (int index = 0; index < std::ssize(m_snakes); ++index) {
        if (m_snakes[index].comeback)
            runComeback(index, events);
    }
}

void Game::runComeback(int index, Events &events)
{
    Snake &snake = m_snakes[index];
    Comeback &comeback = *snake.comeback;
    if (m_time == comeback.due - Comeback::notice) {
        placeComeback(comeback, index, m_board, m_snakes);
        events.emplace_back(event::ComebackPlaced{index});
    }
    if (m_time != comeback.due)
        return;
    if (!isStillFree(comeback, m_board))
        placeComeback(comeback, index, m_board, m_snakes);
    if (comeback.cells.empty()) { // or a full board would keep it waiting for ever
        loseLife(snake);
        return;
    }

    for (const Cell cell : comeback.cells) {
        if (m_board.hasFood(cell))
            m_food.withdraw(m_board, cell, events);
    }
    Snake back = Snake::atStart(comeback.start, comeback.cells);
    back.score = snake.score;
    back.eaten = snake.eaten;
    back.moves = snake.moves;
    back.bumps = snake.bumps + 1;
    back.shed = snake.shed + snake.body.length() + snake.owed;
    back.trails = snake.trails;
    back.lives = snake.lives;
    snake = std::move(back);
    scheduleNextMove(snake);
    m_board.putBody(snake.body, index);
    events.emplace_back(event::CameBack{index});
}

void Game::loseLife(Snake &snake) const
{
    snake.comeback.reset();
    if (--snake.lives > 0)
        snake.comeback = Comeback{m_time + Comeback::delay};
}

/// Walls come first, so that none can block the way to a bonus of the same instant.
void Game::addWhatMealsBring(const DueMoves &moves, Events &events)
{
    const Snake *earnsBonus = nullptr;
    for (const DueMove &move : moves) {
        if (!move.isMeal)
            continue;
        if (++m_meals % Bonus::mealsApart == 0 && rules().bonusFood)
            earnsBonus = &m_snakes[move.snake];
        if (!m_wallGrowth || m_meals % WallGrowth::mealsApart != 0)
            continue;
        if (const std::optional<Cell> site = m_wallGrowth->draw(m_board, m_snakes)) {
            m_board.set(*site, m_board[*site].withTile(Tile::Wall));
            m_newWalls.push_back(*site);
            events.emplace_back(event::WallRose{*site});
        }
    }
    if (earnsBonus)
        m_food.addBonus(m_board, m_snakes, *earnsBonus, m_meals, events);
    m_food.withdrawFromTraps(m_board, m_snakes, events);
}

void Game::playUnderGravity(Move move, Events &events)
{
    const std::size_t earlier = events.size();
    m_gravity->makeMove(move, &events);
    followGravityBoard();

    Snake &mover = m_snakes[move.snake];
    ++mover.moves;
    scheduleNextMove(mover);
    for (const Event &event : std::span(events).subspan(earlier)) {
        if (const auto *ate = std::get_if<event::Ate>(&event)) {
            mover.score += ate->points;
            ++mover.eaten;
        } else if (const auto *crashed = std::get_if<event::Crashed>(&event)) {
            m_snakes[crashed->snake].crash = crashed->crash;
            loseLife(m_snakes[crashed->snake]);
        }
        mover.shed += int{std::holds_alternative<event::Shrank>(event)};
    }
    if (const Outcome outcome = m_gravity->outcome(); outcome != Outcome::Playing)
        m_verdict = {outcome, outcome == Outcome::Won ? Ending::Exit : Ending::Crash};
}

void Game::followGravityBoard()
{
    const GravityScene &scene = m_gravity->scene();
    for (const Snake &snake : m_snakes) {
        if (snake.onBoard)
            m_board.removeBody(snake.body);
    }
    m_board.setChanges(changesIn(scene, layout()));
    m_food.recount(m_board);
    m_exitsAreOpen = scene.foodsLeft() == 0;

    for (int index = 0; index < scene.snakeCount(); ++index) {
        std::vector<Cell> cells;
        for (const GravityScene::Place place : scene.placesOf(index))
            cells.push_back(scene.cellAt(place));
        Snake &snake = m_snakes[index];
        Start shape = *Start::bent(cells);
        if (cells.size() > 1)
            snake.heading = shape.heading;
        shape.heading = snake.heading;
        snake.body = Snake::atStart(shape, cells).body;
        snake.crash.reset();
        snake.lives = 1;
        snake.onBoard = scene.isOnBoard(index);
        snake.hasLeft = !snake.onBoard;
        if (snake.onBoard)
            m_board.putBody(snake.body, index);
    }
}

void Game::setTimer()
{
    m_timerDue = bonus() ? bonus()->expires : Millis::max();
    for (const Snake &snake : m_snakes) {
        if (const std::optional<Comeback> &comeback = snake.comeback) {
            const Millis placing = comeback->due - Comeback::notice;
            m_timerDue = std::min(m_timerDue, placing > m_time ? placing : comeback->due);
        }
    }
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

/// The rule `instant-turns`.
void Game::hurryWaitingTurn(Snake &snake) const
{
    if (rules().instantTurns && m_snakes.size() == 1 && !snake.turns.isEmpty())
        snake.due = std::min(snake.due, std::max(snake.lastMove + instantTurnGap, m_time + 1ms));
}

} // namespace qsnake
