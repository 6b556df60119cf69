#pragma once

#include "core/game/game.h"
#include "core/model/clock.h"

namespace qsnake {

enum class Phase : std::uint8_t { Waiting, Playing, Paused, Finished };

/// Plays a Game in real time: it starts, pauses and ends it, and tells the views what happened.
class GameModel : public QObject
{
    Q_OBJECT

public:
    GameModel(GameSetup setup, std::unique_ptr<Clock> clock, QObject *parent = nullptr);

    const Game &game() const { return m_game; }
    Phase phase() const { return m_phase; }
    const Clock &clock() const { return *m_clock; }

    /// Game time at this moment. It never passes a move that has yet to be made.
    Millis time() const;
    /// False while game time stands, which it also does for a moment after a resume.
    bool isTimeRunning() const;
    /// False for a moment after the end, so that a late key press cannot wipe the result.
    bool mayRestart() const;

    /// Replaces the game by one that waits.
    void newGame(GameSetup setup);

    /// Also starts or resumes the game.
    void steer(int snake, Direction direction);
    void togglePause();
    /// Does nothing unless the game is running.
    void pause();

signals:
    /// game() is another one, so nothing that was drawn still holds.
    void gameReplaced();
    void advanced(const qsnake::Events &events);
    void steered(int snake);
    void phaseChanged(qsnake::Phase phase);

private:
    void run();
    void makeDueMoves();
    void setAlarm();
    void setPhase(Phase phase);
    Millis unboundedTime() const;

    Game m_game;
    std::unique_ptr<Clock> m_clock;
    Phase m_phase = Phase::Waiting;
    // Game time runs on from m_baseTime at the clock's m_baseInstant. Alarms are set against this
    // fixed point, so their lateness never adds up.
    Millis m_baseTime{0};
    Millis m_baseInstant{0};
    Millis m_endInstant{0};
};

} // namespace qsnake
