#pragma once

#include "core/ai/trial.h"
#include "core/worker.h"

#include <QTimer>

#include <atomic>

namespace qsnake {

/// The games that computer players play to try out a level. Seeds count up from each setup's own.
struct TrialPlan
{
    GameSetup setup;
    bool variesSeed = true;
    std::optional<GameSetup> match;       ///< With a player on every start.
    Strength strength = Strength::Normal; ///< Of the rivals in `setup`.

    /// By the standard rules and the level's own, which are those that earn stars. The level has to
    /// be free of errors.
    static TrialPlan of(const Level &level);

    /// One of its setups, for the game with this index.
    GameSetup seeded(GameSetup game, int index) const;
    /// Nothing among rivals, who can be beaten without filling the board.
    std::optional<FillProspect> fillProspect(const std::function<bool()> &keepGoing) const;

    int autopilotGames() const { return variesSeed ? trialSeeds : 1; }
    /// Players who make mistakes need many rounds. A puzzle has none of their games.
    int rounds() const { return setup.rules.turnBased ? autopilotGames() : fallibleGames; }
};

/// Plays the games of a trial on another thread, one after the other.
class TrialRunner : public QObject
{
    Q_OBJECT

public:
    explicit TrialRunner(QObject *parent = nullptr);

    /// Cancels any earlier trial, and forgets its findings.
    void start(const TrialPlan &plan);
    /// How many games the autopilot plays.
    int gameCount() const { return m_gameCount; }
    /// Keeps the findings so far. It does not wait for the thread, which ends with its next move.
    void cancel();
    /// Cancels, and forgets the findings.
    void clear();

    bool isRunning() const { return m_job.isRunning(); }
    const TrialFindings &findings() const { return m_findings; }
    int percentDone() const;
    /// In the game that is being played.
    int foodEaten() const;

signals:
    /// The findings have changed, or the trial has started or stopped.
    void changed();
    /// A few times a second while it runs.
    void progressed();

private:
    int m_gameCount = trialSeeds;
    TrialFindings m_findings;
    std::atomic<int> m_foodEaten = 0;
    QTimer m_ticker;
    Worker m_worker{1, Worker::Priority::Low};
    /// Each result adds one game to the findings.
    JobWatcher<std::function<void(TrialFindings &)>> m_job;
};

} // namespace qsnake
