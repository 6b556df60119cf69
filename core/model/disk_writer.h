#pragma once

#include "core/storage/json_file.h"
#include "core/worker.h"

namespace qsnake {

/// Does the disk work of play on one other thread, in order, so that no save holds up a frame.
class DiskWriter : public QObject
{
    Q_OBJECT

public:
    /// Returns whether it worked.
    using Write = std::function<bool(Notices &)>;

    using QObject::QObject;

    /// Tries `job` once.
    void post(std::function<void(Notices &)> job);

    /// A write that fails is kept for retry(). If it has a `file`, it stands for that file's whole
    /// content, and so replaces an earlier write to it that is still kept.
    void writeOrKeep(Write write, const QString &file = {});
    void retry();

    /// Runs after all the writes before it, unless it is cancelled. `job` may give no result.
    template <typename T>
    QFuture<T> read(std::function<std::optional<T>(Notices &)> job)
    {
        return m_worker.run<T>([this, job = std::move(job)](QPromise<T> &promise) {
            Notices notices;
            if (std::optional<T> result = job(notices))
                promise.addResult(*std::move(result));
            announce(notices);
        });
    }

    /// Blocks until all that was asked for has been tried.
    void wait() { m_worker.wait(); }
    /// The same, with one more try at the writes that failed.
    void finish();

    /// Emits noticed() for each, from the event loop. It may be called on any thread.
    void announce(const Notices &notices);

signals:
    void noticed(const QString &notice);

private:
    struct FailedWrite
    {
        Write write;
        QString file;
    };

    std::vector<FailedWrite> m_failed; ///< Only jobs touch it, while any are running.
    Worker m_worker;
};

} // namespace qsnake
