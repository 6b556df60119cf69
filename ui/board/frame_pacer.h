#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace qsnake {

/// Works out when frames are due. A timer counts whole milliseconds, so each wait makes up for the
/// rounding of the last one, and the average rate is the screen's.
class FrameSchedule
{
public:
    /// How long to wait after showing a frame at the time `now`. Both are in milliseconds.
    int waitAfterFrame(double now, double framesASecond);

private:
    double m_due = 0;
};

/// Ticks at a screen's rate, for as long as it is asked to.
class FramePacer : public QObject
{
    Q_OBJECT

public:
    explicit FramePacer(QObject *parent = nullptr);

    bool isRunning() const { return m_timer.isActive(); }
    /// Asks for one more tick, unless one is on its way.
    void requestFrame(double framesASecond);
    void stop() { m_timer.stop(); }

signals:
    void ticked();

private:
    QElapsedTimer m_elapsed;
    FrameSchedule m_schedule;
    QTimer m_timer;
};

} // namespace qsnake
