#pragma once

#include "core/rules/rules.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace qsnake {

/// Real time with one alarm. Tests put a manual clock in its place.
class Clock : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual Millis now() const = 0;

    /// Rings once, at `time` or as soon after it as possible. It replaces any earlier alarm.
    virtual void setAlarm(Millis time) = 0;
    virtual void cancelAlarm() = 0;

signals:
    void rang();
};

using ClockMaker = std::function<std::unique_ptr<Clock>()>;

class SystemClock final : public Clock
{
    Q_OBJECT

public:
    explicit SystemClock(QObject *parent = nullptr);

    Millis now() const override;
    void setAlarm(Millis time) override;
    void cancelAlarm() override;

private:
    QElapsedTimer m_elapsed;
    QTimer m_alarm;
};

} // namespace qsnake
