#include "core/model/game_model.h"

namespace qsnake {
namespace {

constexpr Millis resumeDelay = 300ms;
constexpr Millis restartDelay = 500ms;

/// An alarm later than this was a stall, and game time does not catch up with it. It is less than
/// the shortest interval, so no snake ever makes two moves in a burst.
constexpr Millis longestCatchUp = 30ms;

} // namespace

GameModel::GameModel(GameSetup setup, std::unique_ptr<Clock> clock, QObject *parent)
    : QObject(parent)
    , m_game(std::move(setup))
    , m_clock(std::move(clock))
{
    connect(m_clock.get(), &Clock::rang, this, &GameModel::makeDueMoves);
}

Millis GameModel::time() const
{
    if (m_phase != Phase::Playing)
        return m_game.time();
    // So a press that arrives before a late alarm still steers the move that the player has not
    // seen.
    return std::min(unboundedTime(), m_game.nextDue() - 1ms);
}

bool GameModel::isTimeRunning() const
{
    return m_phase == Phase::Playing && m_clock->now() >= m_baseInstant;
}

bool GameModel::mayRestart() const
{
    return m_phase == Phase::Finished && m_clock->now() >= m_endInstant + restartDelay;
}

void GameModel::newGame(GameSetup setup)
{
    m_clock->cancelAlarm();
    m_game = Game(std::move(setup));
    m_phase = Phase::Waiting;
    emit gameReplaced();
    emit phaseChanged(m_phase);
}

void GameModel::steer(int snake, Direction direction)
{
    if (m_phase == Phase::Finished)
        return;
    m_game.advanceTo(time());
    const bool taken = m_game.press(snake, direction);
    if (m_phase == Phase::Playing)
        setAlarm();
    else
        run();
    if (taken)
        emit steered(snake);
}

void GameModel::togglePause()
{
    if (m_phase == Phase::Playing)
        pause();
    else if (m_phase != Phase::Finished)
        run();
}

void GameModel::pause()
{
    if (m_phase != Phase::Playing)
        return;
    m_game.advanceTo(time());
    m_clock->cancelAlarm();
    setPhase(Phase::Paused);
}

void GameModel::run()
{
    m_baseTime = m_game.time();
    m_baseInstant = m_clock->now() + (m_phase == Phase::Paused ? resumeDelay : 0ms);
    setAlarm();
    setPhase(Phase::Playing);
}

void GameModel::makeDueMoves()
{
    const Millis due = m_game.nextDue();
    if (unboundedTime() > due + longestCatchUp) {
        m_baseTime = due;
        m_baseInstant = m_clock->now();
    }

    const Events events = unboundedTime() >= due ? m_game.advance() : Events();
    if (m_game.isOver()) {
        m_endInstant = m_clock->now();
        m_phase = Phase::Finished;
    } else {
        setAlarm();
    }
    if (!events.empty())
        emit advanced(events);
    if (m_game.isOver())
        emit phaseChanged(m_phase);
}

void GameModel::setAlarm()
{
    m_clock->setAlarm(m_baseInstant + m_game.nextDue() - m_baseTime);
}

void GameModel::setPhase(Phase phase)
{
    m_phase = phase;
    emit phaseChanged(phase);
}

Millis GameModel::unboundedTime() const
{
    return m_baseTime + std::max(m_clock->now() - m_baseInstant, 0ms);
}

} // namespace qsnake
