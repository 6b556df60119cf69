#include "core/model/replay_model.h"

namespace qsnake {

ReplayModel::ReplayModel(RecordedGame recorded, std::unique_ptr<Clock> clock, QObject *parent)
    : GameFeed(parent)
    , m_clock(std::move(clock))
    , m_whole(std::move(recorded))
    , m_timeline(m_whole)
    , m_playback(m_timeline.at(0ms))
{
    m_phase = m_playback.atEnd() ? Phase::Finished : Phase::Paused;
    connect(m_clock.get(), &Clock::rang, this, &ReplayModel::wake);
}

Millis ReplayModel::time() const
{
    if (m_phase != Phase::Playing)
        return game().time();
    const auto passed = std::chrono::floor<Millis>((m_clock->now() - m_baseInstant) * m_speed);
    return std::clamp(m_baseTime + passed, game().time(),
                      std::max(game().time(), m_playback.nextStep() - 1ms));
}

void ReplayModel::togglePause()
{
    if (m_phase == Phase::Playing) {
        pause();
        return;
    }
    if (m_phase == Phase::Finished)
        seek(0ms);
    runFrom(game().time());
    emit phaseChanged(m_phase = Phase::Playing);
}

void ReplayModel::pause()
{
    if (m_phase != Phase::Playing)
        return;
    m_playback.advanceTo(time());
    stop();
}

void ReplayModel::setSpeed(double speed)
{
    const Millis now = time();
    m_speed = speed;
    if (m_phase == Phase::Playing)
        runFrom(now);
    emit speedChanged();
}

void ReplayModel::setHeld(bool held)
{
    if (std::exchange(m_isHeld, held) && !held && m_phase == Phase::Playing)
        runFrom(time());
}

void ReplayModel::seek(Millis time)
{
    m_isHeld = false;
    m_playback = m_timeline.at(time);
    if (m_phase == Phase::Playing && !m_playback.atEnd())
        runFrom(game().time());
    else
        stop();
    emit gameReplaced();
}

void ReplayModel::stepForward()
{
    pause();
    Playback ahead = m_playback;
    while (!ahead.atEnd() && ahead.step().empty()) { // a step may be a press alone
    }
    seek(ahead.game().time());
}

void ReplayModel::stepBack()
{
    pause();
    seek(m_timeline.at(game().lastMoveTime() - 1ms).game().lastMoveTime());
}

void ReplayModel::wake()
{
    // After a stall the replay goes on from where it was, as a game does.
    constexpr Millis longestCatchUp = 100ms;
    const auto instantOf = [this](Millis time) {
        return m_baseInstant + (time - m_baseTime) / m_speed;
    };
    if (m_clock->now() > instantOf(m_playback.nextStep()) + longestCatchUp) {
        m_baseTime = m_playback.nextStep();
        m_baseInstant = m_clock->now();
    }

    while (!m_playback.atEnd() && !m_isHeld && instantOf(m_playback.nextStep()) <= m_clock->now()) {
        if (const Events events = m_playback.step(); events.empty())
            emit steered(0);
        else
            emit advanced(events);
    }
    if (m_playback.atEnd())
        stop();
    else if (!m_isHeld)
        m_clock->setAlarm(std::chrono::ceil<Millis>(instantOf(m_playback.nextStep())));
}

void ReplayModel::runFrom(Millis time)
{
    m_baseTime = time;
    m_baseInstant = m_clock->now();
    m_clock->setAlarm(m_baseInstant);
}

void ReplayModel::stop()
{
    m_clock->cancelAlarm();
    m_phase = m_playback.atEnd() ? Phase::Finished : Phase::Paused;
    emit phaseChanged(m_phase);
}

} // namespace qsnake
