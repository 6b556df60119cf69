#pragma once

#include "core/game/recorded_game.h"
#include "core/model/clock.h"

namespace qsnake {

enum class Phase : std::uint8_t { Waiting, Playing, Paused, Finished };

/// A game that unfolds in real time, as views see it: one that is played, or a replay.
class GameFeed : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual const Game &game() const = 0;
    /// In a race, the earlier game that runs beside this one without touching it.
    virtual const Game *ghost() const { return nullptr; }

    /// How the ghost's game ended. It is null until this game is over.
    virtual const Game *ghostAtItsEnd() const { return nullptr; }

    virtual Phase phase() const = 0;
    virtual const Clock &clock() const = 0;

    /// Game time at this moment. It never passes a move that has yet to be made.
    virtual Millis time() const = 0;
    /// False while game time stands still, which it also does for a moment after a resume.
    virtual bool isTimeRunning() const = 0;

signals:
    /// game() is another one, so nothing that was drawn still holds.
    void gameReplaced();
    /// Once for each instant at which snakes moved.
    void advanced(const qsnake::Events &events);
    void ghostMoved();
    void steered(int snake);
    void phaseChanged(qsnake::Phase phase);
};

/// A game that a person steers: a TimedGame or a PuzzleGame. Each lasts for one game.
class PlayedGame : public GameFeed
{
    Q_OBJECT

public:
    const RecordedGame &recordedGame() const { return m_game; }
    const Game &game() const override { return m_game.game(); }
    Phase phase() const override { return m_phase; }
    const Clock &clock() const override { return m_clock; }

    /// Whether snakes move even if nobody steers.
    virtual bool isMoving() const = 0;

    // Once the game is over, these do nothing.

    /// It also starts or resumes the game.
    virtual void steer(int snake, Direction direction) = 0;
    /// Starts or resumes the game without steering, if that means anything.
    virtual void resume() = 0;
    virtual void pause() = 0;

protected:
    PlayedGame(RecordedGame game, Clock &clock)
        : m_game(std::move(game))
        , m_clock(clock)
    {
    }

    RecordedGame m_game;
    Clock &m_clock;
    Phase m_phase = Phase::Waiting;
};

} // namespace qsnake
