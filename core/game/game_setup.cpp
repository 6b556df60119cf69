#include "core/game/game_setup.h"

#include "core/board/level.h"
#include "core/board/level_check.h"
#include "core/board/starts.h"
#include "core/board/trap_rooms.h"
#include "core/text.h"

namespace qsnake {

int GameSetup::rulesVersion() const
{
    return std::max({rules.version(), boardVersion(level), avoidsTrapRooms ? 3 : 1});
}

std::optional<Millis> GameSetup::timeLimit() const
{
    if (rules.timeLimit > 0)
        return std::chrono::seconds(rules.timeLimit);
    return rules.peaceful && isMatch() ? std::optional<Millis>(120s) : std::nullopt;
}

bool GameSetup::serves(FoodKind kind) const
{
    const auto isPlaced = [&](const Food &food) { return servedAs(food.kind, rules) == kind; };
    if (servedAs(kind, rules) != kind)
        return false;
    if (!infoOf(kind).isMeal)
        return rules.foods > 0 || !level.foods.empty();
    return (rules.foods > 0 && infoOf(kind).odds > 0) || std::ranges::any_of(level.foods, isPlaced);
}

Rules SetupRequest::resultingRules() const
{
    if (const Rules own = forcedRules.appliedTo(level.rules.appliedTo({})); own.turnBased)
        return own.inEffect();
    Rules chosen = mode.changes().appliedTo(rules);
    chosen.turnBased = chosen.gravity = false;
    if (chosen.foods > 0)
        chosen.foods = std::max(chosen.foods, leastFoods);
    return forcedRules.appliedTo(level.rules.appliedTo(chosen));
}

Result<GameSetup> makeSetup(SetupRequest request)
{
    const Rules rules = request.resultingRules();
    Level &level = request.level;
    const std::uint64_t seed = request.forcedSeed.value_or(level.seed.value_or(request.seed));
    if (rules.turnBased && request.players + request.rivals > 1)
        return Error{Text::tr("A puzzle is for one player.")};
    if (request.mode.dropsMealGoal && !rules.turnBased)
        level.goal.reset();

    // Only gravity or a lack of new food, here or in the level's own rules, changes what is an
    // error.
    if (rules.foods == 0 || rules.gravity || hasGravity(level)
        || level.rules.appliedTo({}).foods == 0) {
        if (const std::optional<Problem> error = errorUnder(level, rules))
            return Error{error->message};
    }
    // A level that lacks food by its own rules comes from a stored game, and plays as it did.
    if (const std::optional<Problem> error = noFoodError(level, rules);
        error && !noFoodError(level, level.rules.appliedTo({})))
        return Error{error->message};
    const bool avoidsTrapRooms = request.mayAvoidTrapRooms && hasTrapRooms(level, rules);
    Result<Level> roomy =
        withStartsFor(withoutOwnRules(std::move(level)), request.players + request.rivals);
    if (!roomy)
        return roomy.error();
    return GameSetup{std::move(*roomy), rules,          seed,
                     request.players,   request.rivals, avoidsTrapRooms};
}

GameSetup makeSetupAnyhow(SetupRequest request)
{
    if (Result<GameSetup> setup = makeSetup(request))
        return std::move(*setup);
    request.rules = {};
    return *makeSetup(std::move(request));
}

Level withoutOwnRules(Level level)
{
    const bool gravity = hasGravity(level);
    level.rules = {};
    if (gravity)
        level.rules.set(ruleFor(&Rules::gravity), 1);
    level.seed.reset();
    level.notes.clear();
    level.par.reset();
    level.hint.clear();
    level.rivals.reset();
    return level;
}

Level withoutDescription(Level level)
{
    level.name = level.author = level.comment = level.hint = level.scenery = QString();
    level.par.reset();
    level.notes.clear();
    level.unknownKeys.clear();
    return level;
}

} // namespace qsnake
