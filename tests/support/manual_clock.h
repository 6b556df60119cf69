#pragma once

#include "core/model/clock.h"

namespace qsnake {

class ManualClock final : public Clock
{
    Q_OBJECT

public:
    Millis now() const override { return m_now; }
    void setAlarm(Millis time) override { m_alarm = time; }
    void cancelAlarm() override { m_alarm.reset(); }
    bool hasAlarm() const { return m_alarm.has_value(); }

    /// Lets time pass, ringing each alarm on the dot.
    void pass(Millis span);

    /// Lets time pass with no alarm ringing, as in a frozen program.
    void stall(Millis span) { m_now += span; }

private:
    Millis m_now{0};
    std::optional<Millis> m_alarm;
};

} // namespace qsnake
