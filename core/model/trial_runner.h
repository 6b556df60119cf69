#pragma once

#include "core/ai/trial.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace qsnake {

/// The games of a trial. Each kind begins with its setup's seed.
struct TrialPlan
{
    GameSetup setup;
    bool variesSeed = true;
    std::optional<GameSetup> match; ///< With a player on every start.

    static TrialPlan of(const Level &level, const Rules &playersRules);

    int autopilotGames() const { return variesSeed ? trialSeeds : 1; }
    /// A puzzle waits, so nobody slips in it.
    int rounds() const { return setup.rules.turnBased ? autopilotGames() : fallibleGames; }
};

/// Plays the games of a trial on another thread, one after the other.
class TrialRunner : public QObject
{
    Q_OBJECT

public:
    explicit TrialRunner(QObject *parent = nullptr);
    ~TrialRunner() override;

    /// Forgets the trial before.
    void start(const TrialPlan &plan);
    /// Of the autopilot.
    int gameCount() const { return m_gameCount; }
    /// Keeps the findings so far. It does not wait for the thread, which ends with its next move.
    void cancel();
    /// Cancels, and forgets the findings.
    void clear();

    bool isRunning() const { return m_job != nullptr; }
    const TrialFindings &findings() const { return m_findings; }
    /// Of the whole trial, the game that is being played included.
    int percentDone() const;
    /// In the game that is being played.
    int foodEaten() const;

signals:
    /// The findings, or whether it runs.
    void changed();
    /// A few times a second while it runs.
    void progressed();

private:
    struct Job;

    void work(const std::shared_ptr<Job> &job, const TrialPlan &plan);
    /// From the other thread: has this one make the change, unless the job is cancelled by then.
    void report(const std::shared_ptr<Job> &job, std::function<void()> change);
    void endJob();

    std::shared_ptr<Job> m_job;
    int m_gameCount = trialSeeds;
    TrialFindings m_findings;
    QTimer m_ticker;
    QThreadPool m_pool; ///< Last, so that its end waits for the worker before anything else goes.
};

} // namespace qsnake
