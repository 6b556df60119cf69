#include "core/model/clock.h"

namespace qsnake {

SystemClock::SystemClock(QObject *parent)
    : Clock(parent)
{
    m_elapsed.start();
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    connect(&m_alarm, &QTimer::timeout, this, &Clock::rang);
}

Millis SystemClock::now() const
{
    return Millis(m_elapsed.elapsed());
}

void SystemClock::setAlarm(Millis time)
{
    m_alarm.start(std::max(time - now(), 0ms));
}

void SystemClock::cancelAlarm()
{
    m_alarm.stop();
}

} // namespace qsnake
