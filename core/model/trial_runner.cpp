#include "core/model/trial_runner.h"

#include "core/model/match.h"

namespace qsnake {
namespace {

using Finding = std::function<void(TrialFindings &)>;

/// The kinds of game take turns, so that every figure has a first value soon.
void playTrial(const TrialPlan &plan, QPromise<Finding> &promise, std::atomic<int> &foodEaten)
{
    const auto keepGoing = [&](const Game &game) {
        foodEaten = game.snakes().front().eaten;
        return !promise.isCanceled();
    };
    const auto report = [&promise](Finding finding) { promise.addResult(std::move(finding)); };
    const auto playByAutopilot = [&](int index) {
        // The future keeps every result until the end, so the game's recording is moved out of it.
        if (std::optional<TrialGame> game =
                playTrialGame(plan.seeded(plan.setup, index), keepGoing, plan.strength)) {
            report([held = std::make_shared<TrialGame>(*std::move(game))](TrialFindings &findings) {
                findings.add(std::move(*held));
            });
        }
    };
    const auto playFallibly = [&](const GameSetup &setup, int round,
                                  Difficulty TrialFindings::*sum) {
        if (const auto game =
                playFallibleGame(plan.seeded(setup, round), round, keepGoing, plan.strength))
            report([sum, game](TrialFindings &findings) { (findings.*sum).add(*game); });
    };

    promise.setProgressRange(0, 100);
    if (auto prospect = plan.fillProspect([&] { return !promise.isCanceled(); }))
        report([prospect](TrialFindings &findings) { findings.prospect = prospect; });
    const int roundsPerGame = plan.rounds() / plan.autopilotGames();
    for (int round = 0; round < plan.rounds() && !promise.isCanceled(); ++round) {
        if (round % roundsPerGame == 0)
            playByAutopilot(round / roundsPerGame);
        if (!plan.setup.rules.turnBased)
            playFallibly(plan.setup, round, &TrialFindings::alone);
        if (plan.match)
            playFallibly(*plan.match, round, &TrialFindings::match);
        promise.setProgressValue(100 * (round + 1) / plan.rounds());
    }
}

} // namespace

TrialPlan TrialPlan::of(const Level &level)
{
    const Rivals rivals = level.rivals.value_or(Rivals{.count = 0});
    TrialPlan plan{.setup = *makeSetup({.level = level, .rivals = rivals.count}),
                   .variesSeed = !level.seed,
                   .strength = rivals.strength};
    const Match match{.players = static_cast<int>(level.starts.size())};
    if (match.players == 1)
        return plan;
    if (Result<GameSetup> setup =
            makeSetup({.level = level, .players = match.players, .leastFoods = match.leastFoods()}))
        plan.match = std::move(*setup);
    return plan;
}

GameSetup TrialPlan::seeded(GameSetup game, int index) const
{
    game.seed += variesSeed ? index : 0;
    return game;
}

std::optional<FillProspect> TrialPlan::fillProspect(const std::function<bool()> &keepGoing) const
{
    return setup.rivals > 0 ? std::nullopt : findFillProspect(Game(setup), keepGoing);
}

TrialRunner::TrialRunner(QObject *parent)
    : QObject(parent)
{
    m_ticker.setInterval(200ms);
    connect(&m_ticker, &QTimer::timeout, this, &TrialRunner::progressed);
}

void TrialRunner::start(const TrialPlan &plan)
{
    m_findings = {};
    m_foodEaten = 0;
    m_gameCount = plan.autopilotGames();
    m_job.watch(
        m_worker.run<Finding>(
            [this, plan](auto &promise) { playTrial(plan, promise, m_foodEaten); }),
        [this](const Finding &addTo) {
            addTo(m_findings);
            emit changed();
        },
        [this] { cancel(); });
    m_ticker.start();
    emit changed();
}

void TrialRunner::cancel()
{
    m_job.cancel();
    m_ticker.stop();
    emit changed();
}

void TrialRunner::clear()
{
    m_findings = {};
    cancel();
}

int TrialRunner::percentDone() const
{
    return isRunning() ? m_job.progress() : 100 * m_findings.games / m_gameCount;
}

int TrialRunner::foodEaten() const
{
    return isRunning() ? m_foodEaten.load() : 0;
}

} // namespace qsnake
