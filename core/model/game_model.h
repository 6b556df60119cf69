#pragma once

#include "core/ai/driver.h"
#include "core/game/puzzle_history.h"
#include "core/game/recorded_game.h"
#include "core/model/game_feed.h"

namespace qsnake {

/// Plays a Game in real time: it starts, pauses, records and ends it, and asks the computer
/// players for their moves.
class GameModel : public GameFeed
{
    Q_OBJECT

public:
    /// Who else is on the board.
    struct Opponents
    {
        Strength rivals = Strength::Normal;
        std::optional<Recording> ghost; ///< Of a game with the same setup.
        bool countsDown = false;        ///< From 3, so that everyone can find their snake.
    };

    /// What a puzzle has beyond the moves that stand.
    struct PuzzleState
    {
        PuzzleHistory history;
        bool isHinted = false;
    };

    GameModel(GameSetup setup, std::unique_ptr<Clock> clock, QObject *parent = nullptr);

    const Game &game() const override { return m_game.game(); }
    const Game *ghost() const override { return m_ghost ? &m_ghost->game() : nullptr; }
    const Game *ghostAtItsEnd() const override { return m_ghostEnd ? &*m_ghostEnd : nullptr; }
    const RecordedGame &recordedGame() const { return m_game; }

    Millis time() const override;
    /// False while game time stands, which it also does for a moment after a resume.
    bool isTimeRunning() const override;
    /// The number that a countdown has come to, or 0.
    int count() const;

    /// False for a moment after the end, so that a late key press cannot wipe the result.
    bool mayRestart() const;

    /// Replaces the game by one that waits.
    void newGame(GameSetup setup);
    /// Replaces it by an unfinished one, which is paused if it has begun.
    void setGame(RecordedGame recorded, const Opponents &opponents, PuzzleState puzzle);

    /// Also starts or resumes the game, and takes over from the autopilot.
    void steer(int snake, Direction direction);
    void togglePause();
    /// Does nothing unless the game is running.
    void pause();

    /// The autopilot steers the first snake. Switching it on starts or resumes the game.
    bool hasAutopilot() const { return m_computers.drives(0); }
    void setAutopilot(bool on);

    bool isPuzzle() const { return game().rules().turnBased; }
    const PuzzleState &puzzle() const { return m_puzzle; }
    // These do nothing unless a puzzle is under way.
    void undo();
    void redo();
    void restart();
    void noteHint();

signals:
    void puzzleChanged();
    void autopilotChanged(bool on);

private:
    void run();
    void wake();
    void countDown();
    void makeDueMoves();
    void advanceGhost();
    void setAlarm();
    Millis unboundedTime() const;

    // game_model_puzzle.cpp
    void steerInPuzzle(Direction direction);
    void makePuzzleMove(Move move);
    void followHistory();

    RecordedGame m_game;
    PuzzleState m_puzzle;
    ComputerPlayers m_computers;
    std::optional<Playback> m_ghost;
    std::optional<Game> m_ghostEnd;
    // Game time runs on from m_baseTime at the clock's m_baseInstant. Alarms are set against this
    // fixed point, so their lateness never adds up.
    Millis m_baseTime{0};
    Millis m_baseInstant{0};
    Millis m_endInstant{0};
    Millis m_bumpIsNewFrom{0}; ///< A key that is held against a wall bumps only once.
    bool m_countsDown = false;
    int m_count = 0; ///< The number to be called next, while it counts down.
};

} // namespace qsnake
