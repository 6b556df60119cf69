#include "core/model/timed_game.h"

namespace qsnake {
namespace {

constexpr Millis resumeDelay = 300ms;
constexpr int firstCount = 3;
constexpr Millis countSpan = 800ms;

/// An alarm later than this was a stall, and game time does not catch up with it. It is less than
/// the shortest interval, so no snake ever makes two moves in a burst.
constexpr Millis longestCatchUp = 30ms;

} // namespace

TimedGame::TimedGame(RecordedGame recorded, const Opponents &opponents, Clock &clock)
    : PlayedGame(std::move(recorded), clock)
    , m_countsDown(opponents.countsDown)
{
    m_phase = game().time() > 0ms ? Phase::Paused : Phase::Waiting;
    m_computers.addRivals(game(), opponents.rivals);
    if (opponents.ghost)
        m_ghost.emplace(game().setup(), *opponents.ghost).advanceTo(game().time());
    connect(&clock, &Clock::rang, this, &TimedGame::wake);
}

Millis TimedGame::time() const
{
    if (m_phase != Phase::Playing || m_skips)
        return game().time();
    // Time stops just short of an overdue move, so a press before a late alarm still steers it.
    return std::min(unboundedTime(), game().nextDue() - 1ms);
}

bool TimedGame::isTimeRunning() const
{
    return m_phase == Phase::Playing && m_clock.now() >= m_baseInstant;
}

int TimedGame::count() const
{
    if (m_phase != Phase::Playing || !m_countsDown || m_baseTime > 0ms || isTimeRunning())
        return 0;
    return std::min(m_count + 1, firstCount);
}

void TimedGame::steer(int snake, Direction direction)
{
    if (m_phase == Phase::Finished)
        return;
    if (snake == 0)
        setAutopilot(false);
    m_game.advanceTo(time());
    const bool taken = m_game.press(snake, direction);
    if (m_phase == Phase::Playing)
        setAlarm();
    else
        resume();
    if (taken)
        emit steered(snake);
}

void TimedGame::pause()
{
    if (m_phase != Phase::Playing)
        return;
    m_game.advanceTo(time());
    m_clock.cancelAlarm();
    m_skips = false;
    emit phaseChanged(m_phase = Phase::Paused);
}

void TimedGame::setAutopilot(bool on)
{
    if (on == hasAutopilot() || (on && m_phase == Phase::Finished))
        return;
    m_computers.setDriver(0, on ? makeAutopilot(game(), 0) : nullptr);
    emit autopilotChanged(on);
    if (on)
        resume();
}

bool TimedGame::rivalsPlayOn() const
{
    const auto people = std::span(game().snakes()).first(game().setup().players);
    return !game().isOver() && std::ranges::none_of(people, &Snake::isInPlay);
}

void TimedGame::skipToEnd()
{
    if (!rivalsPlayOn())
        return;
    m_skips = true;
    resume();
    setAlarm();
}

void TimedGame::resume()
{
    if (m_phase == Phase::Playing || m_phase == Phase::Finished)
        return;
    m_baseTime = game().time();
    m_count = m_countsDown && m_baseTime == 0ms ? firstCount : 0;
    m_baseInstant =
        m_clock.now() + std::max(m_count * countSpan, m_phase == Phase::Paused ? resumeDelay : 0ms);
    setAlarm();
    emit phaseChanged(m_phase = Phase::Playing);
}

void TimedGame::countDown()
{
    const event::Countdown call{m_count--};
    setAlarm();
    emit advanced({call});
}

void TimedGame::wake()
{
    if (m_count > 0) {
        countDown();
        return;
    }
    const Millis due = game().nextDue();
    const int paceBefore = pace();
    if (m_skips) {
        playSkippedMoves();
    } else if (const Millis lateness = unboundedTime() - due; lateness >= 0ms) {
        const Events events = makeDueMoves();
        if (lateness > longestCatchUp * paceBefore || pace() != paceBefore) {
            m_baseTime = due;
            m_baseInstant = m_clock.now();
        }
        emit advanced(events);
    }
    advanceGhost();

    if (game().isOver())
        emit phaseChanged(m_phase);
    else if (m_phase == Phase::Playing)
        setAlarm();
}

void TimedGame::playSkippedMoves()
{
    constexpr int instantsAtOnce = 100;
    for (int instant = 0; instant < instantsAtOnce && !game().isOver(); ++instant)
        makeDueMoves();
    emit gameReplaced();
    emit advanced({});
}

Events TimedGame::makeDueMoves()
{
    // Rivals that get nowhere stop steering, so that the round comes to an end.
    if (rivalsPlayOn() && m_rivalsBudget.isSpent(game()))
        m_computers = {};

    // Computer players press at the last moment, so a person who takes over finds no turn waiting.
    const Millis due = game().nextDue();
    m_game.advanceTo(due - 1ms);
    m_computers.steer(game(), std::bind_front(&RecordedGame::press, &m_game), due);

    Events events = m_game.advance();
    if (game().isOver()) {
        m_phase = Phase::Finished;
        if (std::optional<Playback> rest = m_ghost) {
            rest->advanceTo(rest->recording().end);
            m_ghostEnd = rest->game();
        }
    }
    return events;
}

void TimedGame::advanceGhost()
{
    while (m_ghost && !m_ghost->atEnd() && m_ghost->nextStep() <= time()) {
        if (!m_ghost->step().empty())
            emit ghostMoved();
    }
}

void TimedGame::setAlarm()
{
    Millis next = game().nextDue();
    if (m_ghost && !m_ghost->atEnd())
        next = std::min(next, m_ghost->nextStep());
    const Millis wait = (next - m_baseTime + Millis(pace() - 1)) / pace(); // rounded up
    if (m_skips)
        m_clock.setAlarm(m_clock.now() + 1ms);
    else
        m_clock.setAlarm(m_baseInstant + (m_count > 0 ? -m_count * countSpan : wait));
}

Millis TimedGame::unboundedTime() const
{
    return m_baseTime + std::max(m_clock.now() - m_baseInstant, 0ms) * pace();
}

int TimedGame::pace() const
{
    return rivalsPlayOn() ? 3 : 1;
}

} // namespace qsnake
