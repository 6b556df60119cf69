#include "core/model/live_check.h"

namespace qsnake {

LiveCheck::LiveCheck(QObject *parent)
    : QObject(parent)
{
}

void LiveCheck::checkNow(const Level &level)
{
    m_job.cancel();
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
    if (!m_job.isRunning())
        checkInBackground();
}

void LiveCheck::checkInBackground()
{
    m_job.watch(
        m_worker.run<LevelReport>(
            [level = m_wanted](auto &promise) { promise.addResult(checkLevel(level)); }),
        [this, level = m_wanted](LevelReport report) { publish(level, std::move(report)); },
        [this] {
            if (m_wanted != m_checked)
                checkInBackground();
        });
}

void LiveCheck::publish(Level level, LevelReport report)
{
    m_checked = std::move(level);
    m_report = std::move(report);
    emit reportChanged();
}

} // namespace qsnake
