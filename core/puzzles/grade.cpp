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
    Lots whims; // neither right nor looking so
    bool isWayClear = false;
    for (const int next : survey.movesFrom(position)) {
        if (survey.isPlainlyLost(next))
            continue;
        const bool isRight = survey.movesLeft(next) < survey.movesLeft(position);
        const bool looksRight = survey.outlookOf(next) < survey.outlookOf(position);
        isWayClear = isWayClear || (isRight && looksRight);
        Lots &pile = isRight || looksRight ? lots : whims;
        pile.insert(pile.end(), (isRight ? lean : 1) * (looksRight ? lean : 1), next);
    }
    if (!isWayClear)
        lots.insert(lots.end(), whims.begin(), whims.end());
    return lots;
}

} // namespace

std::optional<int> difficultyOf(Survey &survey, const std::function<bool()> &keepGoing)
{
    Random random(1);
    std::unordered_map<int, Lots> lotsOf;
    int wins = 0;
    int position = 0;
    int steps = 0;
    for (; steps < stepsOfWalk; ++steps) {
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
    const qint64 shortest = survey.movesLeft(0);
    const qint64 useful = (wins + 1) * shortest - survey.movesLeft(position);
    const qint64 difficulty = shortest * (steps - useful) / std::max(wins, 1);
    return static_cast<int>(std::min<qint64>(difficulty, std::numeric_limits<int>::max()));
}

PuzzleGrade gradeFor(int difficulty)
{
    return allPuzzleGrades.at(std::ranges::upper_bound(leastDifficulties, difficulty)
                              - leastDifficulties.begin() - 1);
}

} // namespace puzzles
} // namespace qsnake
