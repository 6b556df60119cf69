#pragma once

#include "core/ai/solver.h"
#include "core/worker.h"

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
    /// With `Little`, it gives up within a moment, and gives way to all other work.
    enum class Effort : std::uint8_t { Full, Little };

    explicit PuzzleAdviser(Effort effort = Effort::Full, QObject *parent = nullptr);

    /// The rules have to be solvable: see whyNotSolvable().
    void ask(const GameSetup &setup, const std::vector<Move> &played);
    void cancel() { m_job.cancel(); }

signals:
    void answered(const qsnake::Advice &advice);

private:
    Effort m_effort;
    Worker m_worker;
    JobWatcher<Advice> m_job;
};

} // namespace qsnake
