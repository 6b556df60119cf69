#pragma once

#include "core/ai/trial.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace qsnake {

/// Plays the games of a trial on another thread, one after the other.
class TrialRunner : public QObject
{
    Q_OBJECT

public:
    explicit TrialRunner(QObject *parent = nullptr);
    ~TrialRunner() override;

    /// Forgets the trial before. It plays so many games, from the setup's seed on.
    void start(const GameSetup &setup, int games);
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

    void work(const std::shared_ptr<Job> &job, GameSetup setup, int games);
    void onGamePlayed(TrialGame game);
    void endJob();

    std::shared_ptr<Job> m_job;
    int m_gameCount = trialSeeds;
    TrialFindings m_findings;
    QTimer m_ticker;
    QThreadPool m_pool; ///< Last, so that its end waits for the worker before anything else goes.
};

} // namespace qsnake
