#pragma once

#include "core/model/puzzle_game.h"
#include "core/model/timed_game.h"

namespace qsnake {

/// The game that a window plays. Views connect to it once, while the TimedGame or PuzzleGame behind
/// it is replaced for each new game.
class GameModel : public GameFeed
{
    Q_OBJECT

public:
    /// Until setGame(), it has no game and only phase() may be asked.
    explicit GameModel(std::unique_ptr<Clock> clock, QObject *parent = nullptr);
    GameModel(GameSetup setup, std::unique_ptr<Clock> clock, QObject *parent = nullptr);

    /// Replaces the game by one that waits.
    void newGame(GameSetup setup);
    /// Replaces it by an unfinished one, which is paused if it has begun. A timed game takes the
    /// opponents, and a puzzle the history.
    void setGame(RecordedGame recorded, const Opponents &opponents, PuzzleHistory history);

    /// The game if it is a puzzle, or else null.
    PuzzleGame *puzzle() const { return qobject_cast<PuzzleGame *>(m_played.get()); }
    bool isPuzzle() const { return puzzle() != nullptr; }

    const RecordedGame &recordedGame() const { return m_played->recordedGame(); }
    const Game &game() const override { return m_played->game(); }
    const Game *ghost() const override { return m_played->ghost(); }
    const Game *ghostAtItsEnd() const override { return m_played->ghostAtItsEnd(); }
    Phase phase() const override { return m_played ? m_played->phase() : Phase::Waiting; }
    const Clock &clock() const override { return *m_clock; }
    Millis time() const override { return m_played->time(); }
    bool isTimeRunning() const override { return m_played->isTimeRunning(); }
    bool isMoving() const { return m_played->isMoving(); }

    /// It has begun, and is not over.
    bool isUnderWay() const { return phase() == Phase::Playing || phase() == Phase::Paused; }
    /// False for a moment after a timed game, so that a late key press cannot wipe the result.
    bool mayRestart() const;

    /// In a puzzle that is its active snake, and otherwise the player's own.
    int snakeOf(int player) const { return isPuzzle() ? puzzle()->activeSnake() : player; }
    void steer(int snake, Direction direction) { m_played->steer(snake, direction); }
    void pause() { m_played->pause(); }
    void togglePause();

    // As in TimedGame. A puzzle has no countdown, autopilot or rivals.
    int count() const;
    bool hasAutopilot() const;
    void setAutopilot(bool on);
    bool rivalsPlayOn() const;
    void skipToEnd();

signals:
    /// After setGame(). Undo in a puzzle emits only gameReplaced().
    void gameSet();
    void puzzleChanged();
    void activeSnakeChanged();
    void autopilotChanged(bool on);

private:
    TimedGame *timed() const { return qobject_cast<TimedGame *>(m_played.get()); }

    std::unique_ptr<Clock> m_clock;
    std::unique_ptr<PlayedGame> m_played;
    Millis m_lastMoveInstant{0};
};

} // namespace qsnake
