#pragma once

#include "core/ai/play_out.h"
#include "core/model/game_feed.h"

namespace qsnake {

/// Who else is on the board.
struct Opponents
{
    Strength rivals = Strength::Normal;
    std::optional<Recording> ghost; ///< Of a game with the same setup.
    bool countsDown = false;        ///< From 3, so that everyone can find their snake.
};

/// A game whose snakes move by the clock. It asks the computer players for their moves.
class TimedGame final : public PlayedGame
{
    Q_OBJECT

public:
    /// It is paused if it has begun.
    TimedGame(RecordedGame recorded, const Opponents &opponents, Clock &clock);

    const Game *ghost() const override { return m_ghost ? &m_ghost->game() : nullptr; }
    const Game *ghostAtItsEnd() const override { return m_ghostEnd ? &*m_ghostEnd : nullptr; }
    Millis time() const override;
    bool isTimeRunning() const override;
    bool isMoving() const override { return m_phase == Phase::Playing; }
    /// The number that a countdown has come to, or 0.
    int count() const;

    /// Steering the first snake takes over from the autopilot.
    void steer(int snake, Direction direction) override;
    void resume() override;
    void pause() override;

    /// The autopilot steers the first snake. Switching it on starts or resumes the game.
    bool hasAutopilot() const { return m_computers.drives(0); }
    void setAutopilot(bool on);

    /// Every person is out and the game is not over. It then runs several times as fast.
    bool rivalsPlayOn() const;
    /// While the rivals play on, plays the rest as fast as it can without blocking the window.
    void skipToEnd();

signals:
    void autopilotChanged(bool on);

private:
    void wake();
    void countDown();
    void playSkippedMoves();
    Events makeDueMoves();
    void advanceGhost();
    void setAlarm();
    /// Game time by the clock alone, even if a move is overdue.
    Millis unboundedTime() const;
    /// How much faster than the clock game time runs.
    int pace() const;

    ComputerPlayers m_computers;
    std::optional<Playback> m_ghost;
    std::optional<Game> m_ghostEnd;
    // Game time was m_baseTime when the clock showed m_baseInstant. Alarms are set against this
    // fixed point, so their lateness never adds up.
    Millis m_baseTime{0};
    Millis m_baseInstant{0};
    MoveBudget m_rivalsBudget;
    bool m_skips = false;
    bool m_countsDown = false;
    int m_count = 0; ///< The number to be called next, while it counts down.
};

} // namespace qsnake
