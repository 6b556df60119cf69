#include "core/ai/solver.h"

#include "core/ai/gravity_space.h"
#include "core/ai/push_space.h"
#include "core/ai/step_space.h"
#include "core/text.h"

namespace qsnake {
namespace {

std::unique_ptr<ai::PuzzleSpace> spaceFor(Game game, bool prunes)
{
    if (game.gravity())
        return std::make_unique<ai::GravitySpace>(*game.gravity(), prunes);
    if (prunes && ai::PushSpace::suits(game))
        return std::make_unique<ai::PushSpace>(game);
    return std::make_unique<ai::StepSpace>(std::move(game), prunes);
}

} // namespace

std::optional<Error> whyNotSolvable(const Rules &rules)
{
    const auto lacks = [](const RuleInfo &rule, int value) {
        return Error{Text::tr("Only a puzzle with the rule %1 can be solved.")
                         .arg(assignmentText(rule, value))};
    };
    if (!rules.turnBased)
        return lacks(ruleFor(&Rules::turnBased), 1);
    if (rules.foods > 0)
        return lacks(ruleFor(&Rules::foods), 0);
    if (rules.growingWalls)
        return lacks(ruleFor(&Rules::growingWalls), 0);
    return std::nullopt;
}

Solution solve(Game game, const SolverLimits &limits)
{
    if (game.isOver())
        return {game.outcome() == Outcome::Won ? Solution::Result::Solved
                                               : Solution::Result::Unsolvable};
    return ai::findShortestWin(*spaceFor(std::move(game), limits.prunes), limits);
}

} // namespace qsnake
