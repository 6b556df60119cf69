#include "core/model/trial_runner.h"

#include <atomic>

namespace qsnake {

/// What the two threads share.
struct TrialRunner::Job
{
    std::atomic<bool> cancelled = false;
    std::atomic<int> percentDone = 0;
    std::atomic<int> foodEaten = 0;
};

TrialRunner::TrialRunner(QObject *parent)
    : QObject(parent)
{
    m_pool.setThreadPriority(QThread::LowPriority);
    m_ticker.setInterval(200ms);
    connect(&m_ticker, &QTimer::timeout, this, &TrialRunner::progressed);
}

TrialRunner::~TrialRunner()
{
    endJob();
}

void TrialRunner::start(const GameSetup &setup, int games)
{
    endJob();
    m_findings = {};
    m_job = std::make_shared<Job>();
    m_gameCount = games;
    m_pool.start([this, job = m_job, setup, games] { work(job, setup, games); });
    m_ticker.start();
    emit changed();
}

void TrialRunner::cancel()
{
    endJob();
    emit changed();
}

void TrialRunner::clear()
{
    m_findings = {};
    cancel();
}

int TrialRunner::percentDone() const
{
    return m_job ? m_job->percentDone.load() : 100 * m_findings.games / m_gameCount;
}

int TrialRunner::foodEaten() const
{
    return m_job ? m_job->foodEaten.load() : 0;
}

/// Runs on the other thread, so it touches no member.
void TrialRunner::work(const std::shared_ptr<Job> &job, GameSetup setup, int games)
{
    for (int index = 0; index < games && !job->cancelled; ++index, ++setup.seed) {
        std::optional<TrialGame> played =
            playTrialGame(setup, [&job, index, games](const Game &game) {
                job->percentDone = (100 * index + percentWon(game)) / games;
                job->foodEaten = game.snakes().front().eaten;
                return !job->cancelled;
            });
        if (!played)
            return;
        QMetaObject::invokeMethod(
            this,
            [this, job, game = std::move(*played)]() mutable {
                if (!job->cancelled)
                    onGamePlayed(std::move(game));
            },
            Qt::QueuedConnection);
    }
}

void TrialRunner::onGamePlayed(TrialGame game)
{
    m_findings.add(std::move(game));
    if (m_findings.games == m_gameCount)
        endJob();
    emit changed();
}

void TrialRunner::endJob()
{
    m_ticker.stop();
    if (const std::shared_ptr<Job> job = std::exchange(m_job, nullptr))
        job->cancelled = true;
}

} // namespace qsnake
