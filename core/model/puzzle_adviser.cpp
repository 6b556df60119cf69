#include "core/model/puzzle_adviser.h"

#include "core/game/puzzle_history.h"

#include <QDeadlineTimer>

namespace qsnake {
namespace {

/// Solves from the present position, or else from the last one that can still be won. Every
/// position before that one can be won too, so a binary search finds it.
Advice findAdvice(const GameSetup &setup, std::span<const Move> played, const SolverLimits &limits)
{
    const auto solveAfter = [&](int moves) {
        return solve(puzzleAfter(setup, played.first(moves)).game(), limits);
    };
    const int made = static_cast<int>(played.size());
    Advice advice{solveAfter(made)};
    if (advice.solution.result != Solution::Result::Unsolvable)
        return advice;
    for (int winnable = -1, lost = made; lost - winnable > 1;) {
        const int middle = (winnable + lost) / 2;
        Solution solution = solveAfter(middle);
        if (solution.result == Solution::Result::Unknown)
            return winnable < 0 ? Advice{solution} : advice;
        if (solution.result == Solution::Result::Solved) {
            winnable = middle;
            advice = {std::move(solution), made - middle};
        } else {
            lost = middle;
        }
    }
    return advice;
}

} // namespace

PuzzleAdviser::PuzzleAdviser(Effort effort, QObject *parent)
    : QObject(parent)
    , m_effort(effort)
    , m_worker(1, effort == Effort::Full ? Worker::Priority::Normal : Worker::Priority::Low)
{
}

void PuzzleAdviser::ask(const GameSetup &setup, const std::vector<Move> &played)
{
    const Millis adviceTime = m_effort == Effort::Full ? 10s : 2s;
    const std::size_t adviceBytes = (m_effort == Effort::Full ? 300U : 12U) << 20U;
    const auto search = [=](QPromise<Advice> &promise) {
        const QDeadlineTimer deadline(adviceTime);
        const auto keepGoing = [&](qint64 /*states*/) {
            return !promise.isCanceled() && !deadline.hasExpired();
        };
        promise.addResult(findAdvice(setup, played, {adviceBytes, keepGoing}));
    };
    m_job.watch(m_worker.run<Advice>(search),
                [this](const Advice &advice) { emit answered(advice); });
}

} // namespace qsnake
