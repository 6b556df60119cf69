#include "core/model/play_check.h"

#include "core/board/level_check.h"
#include "core/editing/level_kind.h"
#include "core/model/trial_runner.h"
#include "core/text.h"

namespace qsnake {
namespace {

using KeepGoing = std::function<bool()>;

constexpr std::size_t checkSolverBytes = 300U << 20U;
/// For all of a level's games by one kind of player. Filling a large board would take days.
constexpr int checkMoves = 500'000;

/// Lets games go on until they have used `checkMoves` between them.
std::function<bool(const Game &)> withinCheckMoves(const KeepGoing &keepGoing)
{
    return [&keepGoing, left = checkMoves](const Game &) mutable {
        return --left >= 0 && keepGoing();
    };
}

PlayReport checkBySolver(const GameSetup &setup, const KeepGoing &keepGoing)
{
    const Solution solution =
        solve(Game(setup), {checkSolverBytes, [&keepGoing](qint64) { return keepGoing(); }});
    switch (solution.result) {
    case Solution::Result::Solved:
        return {PlayReport::Result::Winnable, {}, static_cast<int>(solution.moves.size())};
    case Solution::Result::Unsolvable:
        return {PlayReport::Result::Unwinnable,
                {{ProblemCode::Unsolvable, Text::tr("The puzzle has no solution.")}}};
    case Solution::Result::Unknown:
        break;
    }
    return {PlayReport::Result::Unknown,
            {{ProblemCode::NoWinFound,
              Text::tr("The puzzle is too large to solve. It may still have a solution.")}}};
}

bool autopilotWins(const TrialPlan &plan, const KeepGoing &keepGoing)
{
    const auto goesOn = withinCheckMoves(keepGoing);
    for (int index = 0; index < plan.autopilotGames(); ++index) {
        const auto game = playTrialGame(plan.seeded(plan.setup, index), goesOn, plan.strength, 0);
        if (!game || game->won)
            return game.has_value();
    }
    return false;
}

Difficulty sampleDifficulty(const TrialPlan &plan, const KeepGoing &keepGoing)
{
    const auto goesOn = withinCheckMoves(keepGoing);
    Difficulty difficulty;
    for (int index = 0; index < fallibleGames && !plan.setup.rules.turnBased; ++index) {
        const auto game =
            playFallibleGame(plan.seeded(plan.setup, index), index, goesOn, plan.strength);
        if (!game)
            break;
        difficulty.add(*game);
    }
    return difficulty;
}

PlayReport checkByAutopilot(const Level &level, const TrialPlan &plan, const KeepGoing &keepGoing)
{
    if (const auto prospect = plan.fillProspect(keepGoing); prospect && !prospect->cells.empty()) {
        const Problems known = checkLevel(level).problems;
        if (std::ranges::count(known, ProblemCode::Unfillable, &Problem::code) > 0)
            return {PlayReport::Result::Unwinnable};
        return {PlayReport::Result::Unwinnable,
                {{ProblemCode::Unfillable,
                  Text::tr("No snake can fill this board, so it cannot be won. Set a goal.")}}};
    }

    const Difficulty difficulty = sampleDifficulty(plan, keepGoing);
    if (difficulty.wins.front() == 0 && !autopilotWins(plan, keepGoing)) {
        return {PlayReport::Result::Unknown,
                {{ProblemCode::NoWinFound,
                  Text::tr("The autopilot found no win. There may still be one.")}}};
    }
    return {.result = PlayReport::Result::Winnable, .grade = difficulty.grade()};
}

} // namespace

QString PlayReport::resultText() const
{
    switch (result) {
    case Result::Winnable:
        return Text::tr("Can be won");
    case Result::Unwinnable:
        return Text::tr("Cannot be won");
    case Result::Unknown:
        break;
    }
    return Text::tr("No win found");
}

std::optional<PlayReport> checkByPlay(const Level &level, const KeepGoing &keepGoing)
{
    const TrialPlan plan = TrialPlan::of(level);
    PlayReport report = isForSolver(level) ? checkBySolver(plan.setup, keepGoing)
                                           : checkByAutopilot(level, plan, keepGoing);
    std::ranges::move(parProblems(level, report.shortest), std::back_inserter(report.problems));
    return keepGoing() ? std::optional(std::move(report)) : std::nullopt;
}

bool isForSolver(const Level &level)
{
    return !whyNotSolvable(level.rules.appliedTo({}));
}

Problems parProblems(const Level &level, std::optional<int> shortest)
{
    if (level.par && level.par < shortest) {
        return {
            {ProblemCode::ParTooLow,
             Text::tr("Par is %1, but the shortest solution takes %n move(s).", nullptr, *shortest)
                 .arg(*level.par)}};
    }
    if (level.par && !level.seed && dependsOnSeed(level)) {
        return {{ProblemCode::ParNeedsSeed,
                 Text::tr("The level has a par but no seed, so its stars depend on luck.")}};
    }
    return {};
}

} // namespace qsnake
