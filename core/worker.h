#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>

namespace qsnake {

/// Runs jobs on other threads. With one thread, those of equal urgency run in the order given.
/// The destructor waits for all of them, so declare it after any member that a job uses.
class Worker
{
public:
    enum class Priority : std::uint8_t { Normal, Low };

    explicit Worker(int threads = 1, Priority priority = Priority::Normal);

    /// For a job without a result, which always runs. Waiting jobs of higher `urgency` go first.
    void post(std::function<void()> job, int urgency = 0);

    /// For a job that adds any number of results to its promise. It is skipped if the future is
    /// cancelled before its turn, and a long one should watch QPromise::isCanceled().
    template <typename T>
    QFuture<T> run(std::function<void(QPromise<T> &)> job, int urgency = 0)
    {
        const auto promise = std::make_shared<QPromise<T>>(); // a std::function has to be copyable
        promise->start();
        const auto runAndFinish = [promise, job = std::move(job)] {
            if (!promise->isCanceled())
                job(*promise);
            promise->finish();
        };
        post(runAndFinish, urgency);
        return promise->future();
    }

    /// Blocks until every job is done.
    void wait() { m_pool.waitForDone(); }

private:
    Priority m_priority;
    QThreadPool m_pool;
};

/// Delivers a job's results on the thread that asked for them. Watching another job, cancel() and
/// the destructor all cancel the job, and none of its results arrives afterwards. So no caller has
/// to ask whether a result is stale.
///
/// This stands in for QFuture::then(), which takes only one result and, in Qt 6.4, cannot be
/// detached from a receiver that is destroyed.
template <typename T>
class JobWatcher
{
public:
    JobWatcher()
    {
        // Each handler is copied before it is called, since it may call watch() or cancel().
        QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, [this](int index) {
            if (const std::function onResult = m_onResult)
                onResult(m_watcher.resultAt(index));
        });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this] {
            if (const std::function onFinished = m_onFinished; isRunning()) {
                cancel(); // frees the results
                onFinished();
            }
        });
    }
    ~JobWatcher() { m_watcher.cancel(); }
    Q_DISABLE_COPY_MOVE(JobWatcher)

    void watch(
        const QFuture<T> &job, std::function<void(T)> onResult,
        std::function<void()> onFinished = [] {})
    {
        m_watcher.cancel();
        m_onResult = std::move(onResult);
        m_onFinished = std::move(onFinished);
        m_watcher.setFuture(job);
    }

    void cancel()
    {
        if (isRunning())
            watch({}, {}); // an empty future drops the results that are still queued
    }

    /// True until the job's end has been delivered, or it is cancelled.
    bool isRunning() const { return m_onResult != nullptr; }
    /// What the job last passed to QPromise::setProgressValue().
    int progress() const { return m_watcher.progressValue(); }

private:
    std::function<void(T)> m_onResult;
    std::function<void()> m_onFinished;
    QFutureWatcher<T> m_watcher;
};

} // namespace qsnake
