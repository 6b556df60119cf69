#include "core/model/puzzle_analyst.h"

#include <QDeadlineTimer>

namespace qsnake {

PuzzleAnalyst::PuzzleAnalyst(QObject *parent)
    : QObject(parent)
{
    m_ticker.setInterval(200ms);
    connect(&m_ticker, &QTimer::timeout, this, &PuzzleAnalyst::progressed);
}

void PuzzleAnalyst::explain(const GameSetup &setup, int shortest)
{
    const auto job = [setup, shortest](QPromise<Explanation> &promise) {
        constexpr std::size_t mostBytes = 200U << 20U;
        const QDeadlineTimer deadline(10s);
        const auto keepGoing = [&](qint64 /*states*/) {
            return !promise.isCanceled() && !deadline.hasExpired();
        };
        promise.addResult(qsnake::explain(setup, shortest, {mostBytes, keepGoing}));
    };
    m_explanation.reset();
    m_explaining.watch(m_worker.run<Explanation>(job), [this](Explanation explanation) {
        m_explanation = std::move(explanation);
        emit changed();
    });
}

void PuzzleAnalyst::findHarderChanges(const Level &level)
{
    m_isStopped = std::make_shared<std::atomic<bool>>();
    const auto job = [level, isStopped = m_isStopped](QPromise<HarderChanges> &promise) {
        promise.setProgressRange(0, 100);
        const auto keepGoing = [&](int tried, int total) {
            promise.setProgressValue(100 * tried / std::max(total, 1));
            return !promise.isCanceled() && !*isStopped;
        };
        promise.addResult(harderChanges(level, {.keepGoing = keepGoing}));
    };
    m_harder.reset();
    m_search.watch(m_worker.run<HarderChanges>(job), [this](HarderChanges found) {
        m_harder = std::move(found);
        m_ticker.stop();
        emit changed();
    });
    m_ticker.start();
    emit changed();
}

void PuzzleAnalyst::dropHarderChanges()
{
    m_search.cancel();
    m_ticker.stop();
    m_harder.reset();
    emit changed();
}

void PuzzleAnalyst::clear()
{
    m_explaining.cancel();
    m_explanation.reset();
    dropHarderChanges();
}

} // namespace qsnake
