#include "ui/board/frame_pacer.h"

namespace qsnake {

int FrameSchedule::waitAfterFrame(double now, double framesASecond)
{
    // Some screens report no rate.
    const double period = 1000 / (framesASecond >= 24 ? framesASecond : 60);
    m_due += period;
    if (m_due < now || m_due > now + 2 * period) // it has stood still, or fallen behind
        m_due = now + period;
    return qRound(m_due - now);
}

FramePacer::FramePacer(QObject *parent)
    : QObject(parent)
{
    m_elapsed.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FramePacer::ticked);
}

void FramePacer::requestFrame(double framesASecond)
{
    if (!isRunning())
        m_timer.start(m_schedule.waitAfterFrame(static_cast<double>(m_elapsed.nsecsElapsed()) / 1e6,
                                                framesASecond));
}

} // namespace qsnake
