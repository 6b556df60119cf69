#pragma once

#include "core/puzzles/explanation.h"
#include "core/puzzles/harder_changes.h"
#include "core/worker.h"

#include <QTimer>

#include <atomic>

namespace qsnake {

/// Explains a puzzle, and looks for changes that make it harder, on threads that give way to all
/// other work. A new question of either kind drops the answer to the one before.
class PuzzleAnalyst : public QObject
{
    Q_OBJECT

public:
    explicit PuzzleAnalyst(QObject *parent = nullptr);

    /// What a few seconds cannot tell is left out.
    void explain(const GameSetup &setup, int shortest);
    const std::optional<Explanation> &explanation() const { return m_explanation; }

    /// The level has to be a puzzle that the solver takes, free of errors.
    void findHarderChanges(const Level &level);
    /// Ends that search soon, with what it has found so far.
    void stopSearch() { *m_isStopped = true; }
    void dropHarderChanges();
    bool isSearching() const { return m_search.isRunning() && !m_harder; }
    int percentSearched() const { return m_search.progress(); }
    const std::optional<HarderChanges> &harder() const { return m_harder; }

    /// Drops every question and answer.
    void clear();

signals:
    void changed();
    void progressed();

private:
    std::optional<Explanation> m_explanation;
    std::optional<HarderChanges> m_harder;
    std::shared_ptr<std::atomic<bool>> m_isStopped = std::make_shared<std::atomic<bool>>();
    QTimer m_ticker;
    Worker m_worker{2, Worker::Priority::Low};
    JobWatcher<Explanation> m_explaining;
    JobWatcher<HarderChanges> m_search;
};

} // namespace qsnake
