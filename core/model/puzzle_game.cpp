#include "core/model/puzzle_game.h"

namespace qsnake {

PuzzleGame::PuzzleGame(RecordedGame recorded, PuzzleState state, Clock &clock)
    : PlayedGame(std::move(recorded), clock)
    , m_state(std::move(state))
{
    // A replay may have been left between a press and its move, or between two moves.
    std::vector<Move> moves = movesOf(m_game.recording());
    moves.resize(game().snakes().front().moves);
    m_game = puzzleAfter(game().setup(), moves);
    if (moves != m_state.history.moves())
        m_state.history = PuzzleHistory(moves);
    m_phase = m_state.history.isEmpty() && !m_state.isHinted ? Phase::Waiting : Phase::Paused;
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
    if (m_phase == Phase::Playing)
        emit phaseChanged(m_phase = Phase::Paused);
}

void PuzzleGame::steer(int snake, Direction direction)
{
    if (m_phase == Phase::Finished)
        return;
    if (const Move move{snake, direction}; game().allows(move)) {
        m_state.history.add(move);
        makeMove(move);
    } else {
        const bool isNew = m_clock.now() >= std::exchange(m_bumpIsNewFrom, m_clock.now() + 250ms);
        emit advanced({event::Bumped{snake, isNew, direction}});
    }
}

void PuzzleGame::makeMove(Move move)
{
    if (m_phase != Phase::Playing)
        emit phaseChanged(m_phase = Phase::Playing);
    m_game.press(move.snake, move.direction);
    const Events events = m_game.advance();
    m_moveInstant = m_clock.now();
    if (game().isOver())
        m_phase = Phase::Finished;
    emit advanced(events);
    emit stateChanged();
    if (game().isOver())
        emit phaseChanged(m_phase);
}

void PuzzleGame::undo()
{
    if (m_phase == Phase::Finished || !m_state.history.canUndo())
        return;
    m_state.history.undo();
    replayHistory();
}

void PuzzleGame::redo()
{
    if (m_phase == Phase::Finished || !m_state.history.canRedo())
        return;
    if (const std::optional<Move> move = m_state.history.redo(); move && game().allows(*move))
        makeMove(*move);
    else
        replayHistory();
}

void PuzzleGame::restart()
{
    if (m_phase == Phase::Finished || !m_state.history.canRestart())
        return;
    m_state.history.restart();
    replayHistory();
}

void PuzzleGame::noteHint()
{
    if (m_phase == Phase::Finished || std::exchange(m_state.isHinted, true))
        return;
    if (m_phase == Phase::Waiting) // so that it is saved
        emit phaseChanged(m_phase = Phase::Playing);
    emit stateChanged();
}

void PuzzleGame::replayHistory()
{
    std::vector<Move> moves = m_state.history.moves();
    m_game = puzzleAfter(game().setup(), moves);
    // Only a saved history that was changed by hand has refused moves, or a win.
    if (movesOf(m_game.recording()) != moves || game().isOver()) {
        m_game = RecordedGame(game().setup());
        m_state.history = {};
    }
    emit gameReplaced();
    emit stateChanged();
}

} // namespace qsnake
