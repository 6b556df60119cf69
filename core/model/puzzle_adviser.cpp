#include "core/model/puzzle_adviser.h"

#include "core/game/puzzle_history.h"

#include <QDeadlineTimer>

namespace qsnake {
namespace {

constexpr std::size_t adviceBytes = 300U << 20U;
constexpr Millis adviceTime = 10s;

/// If a position can be won, so can all before it. So halving finds the last such one.
Advice findAdvice(const GameSetup &setup, std::span<const Move> played, const SolverLimits &limits)
{
    const auto solveAfter = [&](int moves) {
        return solve(puzzleAfter(setup, played.first(moves)).game(), limits);
    };
    const int made = static_cast<int>(played.size());
    Advice advice{solveAfter(made)};
    if (advice.solution.result != Solution::Result::Unsolvable)
        return advice;
    for (int sound = -1, lost = made; lost - sound > 1;) {
        const int middle = (sound + lost) / 2;
        Solution solution = solveAfter(middle);
        if (solution.result == Solution::Result::Unknown)
            return sound < 0 ? Advice{solution} : advice;
        if (solution.result == Solution::Result::Solved) {
            sound = middle;
            advice = {std::move(solution), made - middle};
        } else {
            lost = middle;
        }
    }
    return advice;
}

} // namespace

PuzzleAdviser::PuzzleAdviser(QObject *parent)
    : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

PuzzleAdviser::~PuzzleAdviser()
{
    cancel();
}

void PuzzleAdviser::ask(GameSetup setup, std::vector<Move> played)
{
    m_pool.clear();
    m_pool.start(
        [this, question = ++m_question, setup = std::move(setup), played = std::move(played)] {
            const QDeadlineTimer deadline(adviceTime);
            const auto keepGoing = [&](qint64 /*states*/) {
                return question == m_question && !deadline.hasExpired();
            };
            QMetaObject::invokeMethod(
                this,
                [this, question, advice = findAdvice(setup, played, {adviceBytes, keepGoing})] {
                    if (question == m_question)
                        emit answered(advice);
                },
                Qt::QueuedConnection);
        });
}

} // namespace qsnake
