#include "core/model/puzzle_game.h"

#include "core/ai/walk.h"

namespace qsnake {

PuzzleGame::PuzzleGame(RecordedGame recorded, PuzzleHistory history, Clock &clock)
    : PlayedGame(std::move(recorded), clock)
    , m_history(std::move(history))
{
    // A replay may have been left between a press and its move, or between two moves.
    std::vector<Move> moves = movesOf(m_game.recording());
    moves.resize(game().puzzleMoves());
    m_game = puzzleAfter(game().setup(), moves);
    if (moves != m_history.moves())
        m_history = PuzzleHistory(moves);
    m_activeSnake = snakeOnBoardFrom(moves.empty() ? 0 : moves.back().snake);
    m_phase = m_history.isEmpty() ? Phase::Waiting : Phase::Paused;
    connect(&clock, &Clock::rang, this, &PuzzleGame::walkOn);
}

/// It runs on for one interval after a move, during which the snake glides into its cell.
Millis PuzzleGame::time() const
{
    if (m_phase != Phase::Playing)
        return game().time();
    return game().time() + std::min(m_clock.now() - m_moveInstant, game().rules().intervalAfter(0));
}

void PuzzleGame::pause()
{
    finishWalk();
    if (m_phase == Phase::Playing)
        emit phaseChanged(m_phase = Phase::Paused);
}

void PuzzleGame::chooseSnake(int snake)
{
    finishWalk();
    if (!game().isOver() && snake < std::ssize(game().snakes()) && game().snakes()[snake].onBoard)
        activate(snake);
}

void PuzzleGame::chooseNextSnake(bool backwards)
{
    finishWalk();
    const int step = backwards ? game().setup().snakeCount() - 1 : 1;
    chooseSnake(snakeOnBoardFrom(m_activeSnake + step, step));
}

int PuzzleGame::snakeOnBoardFrom(int snake, int step) const
{
    const int count = game().setup().snakeCount();
    for (int tried = 0; tried < count && !game().snakes()[snake % count].onBoard; ++tried)
        snake += step;
    return snake % count;
}

void PuzzleGame::activate(int snake)
{
    if (std::exchange(m_activeSnake, snake) != snake)
        emit activeSnakeChanged();
}

void PuzzleGame::steer(int snake, Direction direction)
{
    finishWalk();
    if (game().isOver() || !game().snakes()[snake].onBoard)
        return;
    if (const Move move{snake, direction}; game().allows(move)) {
        m_history.add(move);
        makeMove(move);
    } else {
        const bool isNew = m_clock.now() >= std::exchange(m_bumpIsNewFrom, m_clock.now() + 250ms);
        emit advanced({event::Bumped{snake, isNew, direction}});
    }
}

bool PuzzleGame::goTo(Cell target)
{
    finishWalk();
    if (game().isOver())
        return true;
    const Cell head = game().snakes()[m_activeSnake].body.head().cell;
    if (head == target) // the second half of a double click
        return true;
    for (const Direction direction : allDirections) {
        if (adjacent(head, direction) == target) {
            steer(m_activeSnake, direction);
            return true;
        }
    }
    const std::vector<Move> way = findWalk(game(), m_activeSnake, target);
    m_walk.assign(way.begin(), way.end());
    walkOn();
    return !way.empty();
}

void PuzzleGame::walkOn()
{
    if (m_walk.empty())
        return;
    const Move move = m_walk.front();
    m_walk.pop_front();
    if (!m_walk.empty())
        m_clock.setAlarm(m_clock.now() + std::min(game().rules().intervalAfter(0), 140ms));
    m_history.add(move);
    makeMove(move);
}

void PuzzleGame::finishWalk()
{
    while (!m_walk.empty())
        walkOn();
}

void PuzzleGame::makeMove(Move move)
{
    if (m_phase != Phase::Playing)
        emit phaseChanged(m_phase = Phase::Playing);
    m_game.press(move.snake, move.direction);
    const Events events = m_game.advance();
    m_moveInstant = m_clock.now();
    const bool finishes = game().isOver() && !isLost();
    if (finishes)
        m_phase = Phase::Finished;
    if (game().isOver())
        m_walk.clear();
    emit advanced(events);
    activate(isLost() ? move.snake : snakeOnBoardFrom(move.snake));
    emit stateChanged();
    if (finishes)
        emit phaseChanged(m_phase);
}

void PuzzleGame::undo()
{
    if (!m_history.canUndo())
        return;
    const std::vector<Move> moves = m_history.moves();
    m_history.undo();
    replayHistory(moves.empty() ? std::nullopt : std::optional(moves.back().snake));
}

void PuzzleGame::redo()
{
    finishWalk();
    if (game().isOver() || !m_history.canRedo())
        return;
    if (const std::optional<Move> move = m_history.redo(); move && game().allows(*move))
        makeMove(*move);
    else
        replayHistory();
}

void PuzzleGame::restart()
{
    if (!m_history.canRestart())
        return;
    if (game().isOver()) // so that undoing the restart leads to a game that goes on
        m_history.undo();
    m_history.restart();
    replayHistory();
}

void PuzzleGame::noteHint()
{
    if (game().isOver() || m_history.isHinted())
        return;
    m_history.noteHint();
    if (m_phase == Phase::Waiting) // so that it is saved
        emit phaseChanged(m_phase = Phase::Playing);
    emit stateChanged();
}

void PuzzleGame::replayHistory(std::optional<int> snake)
{
    m_walk.clear();
    const std::vector<Move> moves = m_history.moves();
    m_game = puzzleAfter(game().setup(), moves);
    // Only a saved history that was changed by hand has refused moves, or an end.
    if (movesOf(m_game.recording()) != moves || game().isOver()) {
        m_game = RecordedGame(game().setup());
        m_history = {};
    }
    const bool wasOver = m_phase == Phase::Finished;
    if (wasOver)
        m_phase = Phase::Paused;
    emit gameReplaced();
    activate(snakeOnBoardFrom(snake.value_or(moves.empty() ? 0 : moves.back().snake)));
    emit stateChanged();
    if (wasOver)
        emit phaseChanged(m_phase);
}

} // namespace qsnake
