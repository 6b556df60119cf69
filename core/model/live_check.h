#pragma once

#include "core/board/level_check.h"
#include "core/worker.h"

namespace qsnake {

/// Keeps a report on a level that changes, and never checks the same level twice in a row.
class LiveCheck : public QObject
{
    Q_OBJECT

public:
    explicit LiveCheck(QObject *parent = nullptr);

    const LevelReport &report() const { return m_report; }

    void checkNow(const Level &level);

    /// Checks a small board at once, and a large one on another thread. Levels that come faster
    /// than they can be checked are skipped, but never the last.
    void checkSoon(const Level &level);

signals:
    void reportChanged();

private:
    void checkInBackground();
    void publish(Level level, LevelReport report);

    Level m_checked;
    LevelReport m_report;
    Level m_wanted; ///< The newest level that was too large to check at once.
    Worker m_worker;
    JobWatcher<LevelReport> m_job;
};

} // namespace qsnake
