#pragma once

#include <QObject>

namespace qsnake {

/// Lets the program save its work when the system ends it: on SIGTERM, SIGHUP and SIGINT, on Ctrl+C
/// in a Windows console or when that closes, and when the user logs out. There can be only one at a
/// time.
class TerminationWatcher : public QObject
{
    Q_OBJECT

public:
    explicit TerminationWatcher(QObject *parent = nullptr);
    ~TerminationWatcher() override;
    Q_DISABLE_COPY_MOVE(TerminationWatcher)

signals:
    /// After a signal the process ends as soon as this returns, as it would have without a watcher.
    void aboutToTerminate();
};

} // namespace qsnake
