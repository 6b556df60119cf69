#pragma once

#include "core/game/game.h"
#include "core/model/clock.h"

namespace qsnake {

enum class Phase : std::uint8_t { Waiting, Playing, Paused, Finished };

/// A game that unfolds in real time, as views see it: one that is played, or a replay.
class GameFeed : public QObject
{
    Q_OBJECT

public:
    virtual const Game &game() const = 0;
    /// An earlier game that runs beside this one without touching it.
    virtual const Game *ghost() const { return nullptr; }

    /// How that game ended, once this one is over.
    virtual const Game *ghostAtItsEnd() const { return nullptr; }

    Phase phase() const { return m_phase; }
    const Clock &clock() const { return *m_clock; }

    /// Game time at this moment. It never passes a move that has yet to be made.
    virtual Millis time() const = 0;
    virtual bool isTimeRunning() const = 0;

signals:
    /// game() is another one, so nothing that was drawn still holds.
    void gameReplaced();
    /// Once for each instant at which snakes moved.
    void advanced(const qsnake::Events &events);
    void ghostMoved();
    void steered(int snake);
    void phaseChanged(qsnake::Phase phase);

protected:
    GameFeed(std::unique_ptr<Clock> clock, QObject *parent)
        : QObject(parent)
        , m_clock(std::move(clock))
    {
    }

    std::unique_ptr<Clock> m_clock;
    Phase m_phase = Phase::Waiting;
};

} // namespace qsnake
