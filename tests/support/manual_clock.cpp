#include "tests/support/manual_clock.h"

namespace qsnake {

void ManualClock::pass(Millis span)
{
    const Millis end = m_now + span;
    while (m_alarm && *m_alarm <= end) {
        m_now = std::max(m_now, *m_alarm);
        m_alarm.reset();
        emit rang();
    }
    m_now = end;
}

} // namespace qsnake
