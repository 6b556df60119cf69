#pragma once

#include "core/ai/solver.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace qsnake {

struct Advice
{
    Solution solution;
    int undoFirst = 0; ///< The moves to take back before that solution holds.
};

/// Solves puzzles on another thread. Only the latest question is answered.
class PuzzleAdviser : public QObject
{
    Q_OBJECT

public:
    explicit PuzzleAdviser(QObject *parent = nullptr);
    ~PuzzleAdviser() override;
    Q_DISABLE_COPY_MOVE(PuzzleAdviser)

    /// The rules have to be solvable: see whyNotSolvable().
    void ask(GameSetup setup, std::vector<Move> played);
    void cancel() { ++m_question; }

signals:
    void answered(const qsnake::Advice &advice);

private:
    std::atomic<int> m_question = 0;
    QThreadPool m_pool; ///< Last, so that it ends before what its job uses.
};

} // namespace qsnake
