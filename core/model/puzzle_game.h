#pragma once

#include "core/game/puzzle_history.h"
#include "core/model/game_feed.h"

namespace qsnake {

/// A game in which nothing moves until the player does, and every move can be undone.
class PuzzleGame final : public PlayedGame
{
    Q_OBJECT

public:
    /// A history that does not lead to the game's position is replaced by the game's own moves.
    PuzzleGame(RecordedGame recorded, PuzzleHistory history, Clock &clock);

    const PuzzleHistory &history() const { return m_history; }

    Millis time() const override;
    bool isTimeRunning() const override { return m_phase == Phase::Playing; }
    bool isMoving() const override { return false; }

    /// A move that the rules refuse gives the event Bumped, and changes nothing.
    void steer(int snake, Direction direction) override;
    void resume() override {}
    void pause() override;

    /// Steers at a cell beside the head, and sets off along findWalk() to any other, a move at a
    /// time. Returns false if there is no such way. Undo and restart stop a walk, and any other
    /// command waits for its end.
    bool goTo(Cell target);

    // Undo and restart also work once the puzzle is solved, and take the win back.
    void undo();
    void redo();
    void restart();
    void noteHint();

signals:
    void stateChanged();

private:
    void makeMove(Move move);
    void replayHistory();
    void walkOn();
    void finishWalk();

    PuzzleHistory m_history;
    std::deque<Move> m_walk;   ///< The moves that are still to be made.
    Millis m_moveInstant{0};   ///< On the clock, of the last move.
    Millis m_bumpIsNewFrom{0}; ///< A key that is held against a wall bumps only once.
};

} // namespace qsnake
