#pragma once

#include "core/game/puzzle_history.h"
#include "core/model/game_feed.h"

namespace qsnake {

/// What a puzzle has beyond the moves that led to its position.
struct PuzzleState
{
    PuzzleHistory history;
    bool isHinted = false;
};

/// A game in which nothing moves until the player does, and every move can be undone.
class PuzzleGame final : public PlayedGame
{
    Q_OBJECT

public:
    /// A history that does not lead to the game's position is replaced by the game's own moves.
    PuzzleGame(RecordedGame recorded, PuzzleState state, Clock &clock);

    const PuzzleState &state() const { return m_state; }

    Millis time() const override;
    bool isTimeRunning() const override { return m_phase == Phase::Playing; }
    bool isMoving() const override { return false; }

    /// A move that the rules refuse gives the event Bumped, and changes nothing.
    void steer(int snake, Direction direction) override;
    void resume() override {}
    void pause() override;

    // Once the puzzle is solved, these do nothing.
    void undo();
    void redo();
    void restart();
    void noteHint();

signals:
    void stateChanged();

private:
    void makeMove(Move move);
    void replayHistory();

    PuzzleState m_state;
    Millis m_moveInstant{0};   ///< On the clock, of the last move.
    Millis m_bumpIsNewFrom{0}; ///< A key that is held against a wall bumps only once.
};

} // namespace qsnake
