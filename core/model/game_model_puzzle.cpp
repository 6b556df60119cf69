// The part of GameModel that plays a puzzle, where time passes only with a move.

#include "core/model/game_model.h"

namespace qsnake {

void GameModel::steerInPuzzle(Direction direction)
{
    if (const Move move{0, direction}; game().allows(move)) {
        m_puzzle.history.add(move);
        makePuzzleMove(move);
    } else {
        const bool isNew = m_clock->now() >= std::exchange(m_bumpIsNewFrom, m_clock->now() + 250ms);
        emit advanced({event::Bumped{0, isNew, direction}});
    }
}

void GameModel::makePuzzleMove(Move move)
{
    if (m_phase != Phase::Playing)
        emit phaseChanged(m_phase = Phase::Playing);
    m_game.press(move.snake, move.direction);
    const Events events = m_game.advance();
    m_baseInstant = m_endInstant = m_clock->now();
    if (game().isOver())
        m_phase = Phase::Finished;
    emit advanced(events);
    emit puzzleChanged();
    if (game().isOver())
        emit phaseChanged(m_phase);
}

void GameModel::undo()
{
    if (m_phase == Phase::Finished || !m_puzzle.history.canUndo())
        return;
    m_puzzle.history.undo();
    followHistory();
}

void GameModel::redo()
{
    if (m_phase == Phase::Finished || !m_puzzle.history.canRedo())
        return;
    if (const std::optional<Move> move = m_puzzle.history.redo(); move && game().allows(*move))
        makePuzzleMove(*move);
    else
        followHistory();
}

void GameModel::restart()
{
    if (m_phase == Phase::Finished || !m_puzzle.history.canRestart())
        return;
    m_puzzle.history.restart();
    followHistory();
}

void GameModel::noteHint()
{
    if (m_phase == Phase::Finished || std::exchange(m_puzzle.isHinted, true))
        return;
    if (m_phase == Phase::Waiting) // so that it is saved
        emit phaseChanged(m_phase = Phase::Playing);
    emit puzzleChanged();
}

void GameModel::followHistory()
{
    std::vector<Move> moves = m_puzzle.history.moves();
    m_game = puzzleAfter(game().setup(), moves);
    // Only a saved history that was changed by hand has refused moves, or a win.
    if (movesOf(m_game.recording()) != moves || game().isOver()) {
        m_game = RecordedGame(game().setup());
        m_puzzle.history = {};
    }
    emit gameReplaced();
    emit puzzleChanged();
}

} // namespace qsnake
