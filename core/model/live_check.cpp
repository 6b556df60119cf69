#include "core/model/live_check.h"

namespace qsnake {

LiveCheck::LiveCheck(QObject *parent)
    : QObject(parent)
{
}

void LiveCheck::checkNow(const Level &level)
{
    m_wanted.reset();
    if (level != m_checked)
        publish(level, checkLevel(level));
}

void LiveCheck::checkSoon(const Level &level)
{
    constexpr int mostCellsAtOnce = 64 * 64;
    if (level.map.width() * level.map.height() <= mostCellsAtOnce || level == m_checked) {
        checkNow(level);
        return;
    }
    m_wanted = level;
    if (!m_working)
        startWorker();
}

void LiveCheck::startWorker()
{
    m_working = true;
    m_pool.start([this, level = *m_wanted] {
        QMetaObject::invokeMethod(
            this, [this, level, report = checkLevel(level)] { onWorkerDone(level, report); },
            Qt::QueuedConnection);
    });
}

void LiveCheck::onWorkerDone(Level level, LevelReport report)
{
    m_working = false;
    if (!m_wanted) // checkNow() has overtaken it
        return;
    if (level == *m_wanted)
        m_wanted.reset();
    else
        startWorker();
    publish(std::move(level), std::move(report));
}

void LiveCheck::publish(Level level, LevelReport report)
{
    m_checked = std::move(level);
    m_report = std::move(report);
    emit reportChanged();
}

} // namespace qsnake
