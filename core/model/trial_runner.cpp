#include "core/model/trial_runner.h"

#include "core/model/match.h"

#include <atomic>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace qsnake {
namespace {

/// On Linux, Qt's LowPriority changes nothing and its IdlePriority starves on a busy machine.
/// There, each thread has a nice value of its own.
void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    constexpr int nicer = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + nicer);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

/// What the two threads share.
struct TrialRunner::Job
{
    std::atomic<bool> cancelled = false;
    std::atomic<int> percentDone = 0;
    std::atomic<int> foodEaten = 0;
};

TrialPlan TrialPlan::of(const Level &level, const Rules &playersRules)
{
    TrialPlan plan{makeSetupAnyhow({.rules = playersRules, .level = level}), !level.seed};
    const Match match{.players = static_cast<int>(level.starts.size())};
    if (match.players == 1)
        return plan;
    if (Result<GameSetup> setup = makeSetup({.rules = playersRules,
                                             .level = level,
                                             .players = match.players,
                                             .leastFoods = match.leastFoods()}))
        plan.match = std::move(*setup);
    return plan;
}

TrialRunner::TrialRunner(QObject *parent)
    : QObject(parent)
{
    m_ticker.setInterval(200ms);
    connect(&m_ticker, &QTimer::timeout, this, &TrialRunner::progressed);
}

TrialRunner::~TrialRunner()
{
    endJob();
}

void TrialRunner::start(const TrialPlan &plan)
{
    endJob();
    m_findings = {};
    m_job = std::make_shared<Job>();
    m_gameCount = plan.autopilotGames();
    m_pool.start([this, job = m_job, plan] {
        lowerThreadPriority();
        work(job, plan);
    });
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

/// Runs on the other thread, so it touches no member. The kinds of game take turns, so that every
/// figure has a first value soon.
void TrialRunner::work(const std::shared_ptr<Job> &job, const TrialPlan &plan)
{
    const auto seeded = [&plan](GameSetup setup, int index) {
        setup.seed += plan.variesSeed ? index : 0;
        return setup;
    };
    const auto keepGoing = [&job](const Game &game) {
        job->foodEaten = game.snakes().front().eaten;
        return !job->cancelled;
    };
    const auto playFallibly = [&](const GameSetup &setup, int round,
                                  Difficulty TrialFindings::*sum) {
        if (const auto game = playFallibleGame(seeded(setup, round), round, keepGoing))
            report(job, [this, sum, game] { (m_findings.*sum).add(*game); });
    };
    if (auto prospect = findFillProspect(Game(plan.setup), [&job] { return !job->cancelled; }))
        report(job, [this, prospect] { m_findings.prospect = prospect; });
    const int roundsAGame = plan.rounds() / plan.autopilotGames();
    for (int round = 0; round < plan.rounds() && !job->cancelled; ++round) {
        if (round % roundsAGame == 0) {
            if (auto game = playTrialGame(seeded(plan.setup, round / roundsAGame), keepGoing))
                report(job, [this, game = std::move(game)] { m_findings.add(*game); });
        }
        if (!plan.setup.rules.turnBased)
            playFallibly(plan.setup, round, &TrialFindings::alone);
        if (plan.match)
            playFallibly(*plan.match, round, &TrialFindings::match);
        job->percentDone = 100 * (round + 1) / plan.rounds();
    }
    report(job, [this] { endJob(); });
}

void TrialRunner::report(const std::shared_ptr<Job> &job, std::function<void()> change)
{
    QMetaObject::invokeMethod(
        this,
        [this, job, change = std::move(change)] {
            if (!job->cancelled) {
                change();
                emit changed();
            }
        },
        Qt::QueuedConnection);
}

void TrialRunner::endJob()
{
    m_ticker.stop();
    if (const std::shared_ptr<Job> job = std::exchange(m_job, nullptr))
        job->cancelled = true;
}

} // namespace qsnake
