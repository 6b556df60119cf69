#pragma once

#include "core/game/puzzle_history.h"
#include "core/model/game_feed.h"

namespace qsnake {

/// A game in which nothing moves until the player does, and every move can be undone. One that is
/// lost is not Phase::Finished: it waits for undo or restart, and counts for nothing.
class PuzzleGame final : public PlayedGame
{
    Q_OBJECT

public:
    /// A history that does not lead to the game's position is replaced by the game's own moves.
    PuzzleGame(RecordedGame recorded, PuzzleHistory history, Clock &clock);

    const PuzzleHistory &history() const { return m_history; }
    bool isLost() const { return game().outcome() == Outcome::Lost; }

    /// The one that the player steers. It follows each move, undo and redo, and passes on from a
    /// snake that leaves.
    int activeSnake() const { return m_activeSnake; }
    /// It does nothing unless that snake is on the board and the game goes on.
    void chooseSnake(int snake);
    void chooseNextSnake(bool backwards = false);

    Millis time() const override;
    bool isTimeRunning() const override { return m_phase == Phase::Playing; }
    bool isMoving() const override { return false; }

    /// A move that the rules refuse gives the event Bumped, and changes nothing.
    void steer(int snake, Direction direction) override;
    void resume() override {}
    void pause() override;

    /// Steers at a cell beside the active head, and sets off along findWalk() to any other, a move
    /// at a time. Returns false if there is no such way. Undo and restart stop a walk, and any
    /// other command waits for its end.
    bool goTo(Cell target);

    // Undo and restart also work once the puzzle is solved, and take the win back.
    void undo();
    void redo();
    void restart();
    void noteHint();

signals:
    void stateChanged();
    void activeSnakeChanged();

private:
    void makeMove(Move move);
    /// `snake` becomes the active one. Without it, that is the one that moved last.
    void replayHistory(std::optional<int> snake = {});
    /// The first that is on the board, counting on from `snake` by `step`.
    int snakeOnBoardFrom(int snake, int step = 1) const;
    void activate(int snake);
    void walkOn();
    void finishWalk();

    PuzzleHistory m_history;
    int m_activeSnake = 0;
    std::deque<Move> m_walk;   ///< The moves that are still to be made.
    Millis m_moveInstant{0};   ///< On the clock, of the last move.
    Millis m_bumpIsNewFrom{0}; ///< A key that is held against a wall bumps only once.
};

} // namespace qsnake
