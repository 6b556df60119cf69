#pragma once

#include "core/game/recorded_game.h"
#include "core/model/game_feed.h"

namespace qsnake {

/// Shows a recorded game at any speed, and from any moment.
class ReplayModel : public GameFeed
{
    Q_OBJECT

public:
    static constexpr auto speeds = std::array{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    /// It begins paused, at the start.
    ReplayModel(RecordedGame recorded, std::unique_ptr<Clock> clock, QObject *parent = nullptr);

    const Game &game() const override { return m_playback.game(); }
    Phase phase() const override { return m_phase; }
    const Clock &clock() const override { return *m_clock; }
    Millis time() const override;
    bool isTimeRunning() const override { return m_phase == Phase::Playing; }

    const RecordedGame &wholeGame() const { return m_whole; }
    const Timeline &timeline() const { return m_timeline; }

    /// At the end it starts over.
    void togglePause();
    void pause();

    double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// While it is held, the next move waits, so that a view can show a fall to its end.
    void setHeld(bool held);

    /// It plays on from there if it was playing.
    void seek(Millis time);
    /// Each pauses, and goes to the next or the previous move.
    void stepForward();
    void stepBack();

signals:
    void speedChanged();

private:
    void wake();
    void runFrom(Millis time);
    void stop();

    std::unique_ptr<Clock> m_clock;
    Phase m_phase = Phase::Paused;
    RecordedGame m_whole;
    Timeline m_timeline;
    Playback m_playback;
    double m_speed = 1;
    bool m_isHeld = false;
    // The replay was at m_baseTime when the clock showed m_baseInstant.
    Millis m_baseTime{0};
    Millis m_baseInstant{0};
};

} // namespace qsnake
