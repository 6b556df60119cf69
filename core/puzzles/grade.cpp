#include "core/puzzles/grade.h"

#include "core/puzzles/survey.h"
#include "core/random.h"
#include "core/text.h"

#include <unordered_map>

namespace qsnake {

QString gradeName(PuzzleGrade grade)
{
    switch (grade) {
    case PuzzleGrade::Easy:
        return Text::tr("Easy", "a level");
    case PuzzleGrade::Medium:
        return Text::tr("Medium", "a level");
    case PuzzleGrade::Hard:
        break;
    }
    return Text::tr("Hard", "a level");
}

namespace puzzles {
namespace {

constexpr int stepsOfWalk = 20'000;
constexpr int stepsToSeeLoss = 10;
constexpr int lean = 3;

/// The moves from one position, each as often as its weight.
using Lots = std::vector<int>;

Lots lotsAt(int position, Survey &survey)
{
    Lots lots;
    for (const int next : survey.movesFrom(position)) {
        if (survey.isPlainlyLost(next))
            continue;
        const bool isRight = survey.movesLeft(next) < survey.movesLeft(position);
        const bool looksRight = survey.outlookOf(next) < survey.outlookOf(position);
        lots.insert(lots.end(), (isRight ? lean : 1) * (looksRight ? lean : 1), next);
    }
    return lots;
}

} // namespace

std::optional<int> stepsToWin(Survey &survey, const std::function<bool()> &keepGoing)
{
    Random random(1);
    std::unordered_map<int, Lots> lotsOf;
    int wins = 0;
    for (int steps = 0, position = 0; steps < stepsOfWalk; ++steps) {
        Lots &lots = lotsOf[position];
        if (lots.empty()) {
            if (!keepGoing())
                return std::nullopt;
            lots = lotsAt(position, survey);
        }
        position = lots[random.below(static_cast<int>(lots.size()))];
        if (position == PositionGraph::won) {
            ++wins;
            position = 0;
        } else if (survey.isLost(position)) {
            steps += stepsToSeeLoss;
            position = 0;
        }
    }
    return stepsOfWalk / std::max(wins, 1);
}

PuzzleGrade gradeFor(int stepsToWin)
{
    return allPuzzleGrades.at(std::ranges::upper_bound(leastStepsOfGrade, stepsToWin)
                              - leastStepsOfGrade.begin() - 1);
}

} // namespace puzzles
} // namespace qsnake
