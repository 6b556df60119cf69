#include "core/game/ending.h"

#include "core/game/game.h"

namespace qsnake {

namespace {

using Contenders = QVarLengthArray<int, limits::maxStarts>;

/// Keeps those with the most of something.
template <typename Merit>
void keepLeaders(Contenders &snakes, const Game &game, Merit meritOf)
{
    const auto merit = [&](int index) { return std::invoke(meritOf, game.snakes()[index]); };
    const auto best = merit(std::ranges::max(snakes, {}, merit));
    snakes.removeIf([&](int index) { return merit(index) < best; });
}

bool fullBoardWins(const Game &game)
{
    const Level &level = game.level();
    return level.objective == Objective::Meals && !game.hasExit()
           && (game.rules().foods > 0 || !hasGoal(level, game.rules()));
}

/// If the game is over, this also narrows `living` down to the snakes that lead.
std::optional<Ending> findEnding(const Game &game, Contenders &living)
{
    const auto hasMetGoal = [&game](int index) {
        const Snake &snake = game.snakes()[index];
        return progressOf(game, index).isMet()
               && (!game.hasExit()
                   || (snake.lastMove == game.time()
                       && game.board()[snake.body.head().cell].fixture() == PieceKind::Exit));
    };
    if (std::ranges::any_of(living, hasMetGoal)) {
        living.removeIf(std::not_fn(hasMetGoal));
        if (game.hasExit())
            return Ending::Exit;
        if (game.level().objective != Objective::Meals) // they have met it together
            keepLeaders(living, game, &Snake::score);
        return Ending::Goal;
    }
    if (game.board().isFull() && fullBoardWins(game)) {
        keepLeaders(living, game,
                    [](const Snake &snake) { return snake.onBoard ? snake.body.length() : 0; });
        return Ending::Full;
    }
    if (game.snakes().size() > 1 && living.size() == 1)
        return Ending::LastAlive;
    if (living.front() >= game.setup().players && game.rules().lives == 1)
        return Ending::Crash;
    if (game.time() == game.setup().timeLimit()) {
        keepLeaders(living, game, &Snake::score);
        return Ending::Time;
    }
    return std::nullopt;
}

} // namespace

std::optional<Verdict> judgeEnding(const Game &game)
{
    Contenders leaders;
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        if (game.snakes()[index].isInPlay())
            leaders.append(index);
    }
    const bool alone = game.snakes().size() == 1;
    if (leaders.isEmpty())
        return Verdict{alone ? Outcome::Lost : Outcome::Draw, Ending::Crash};

    const std::optional<Ending> ending = findEnding(game, leaders);
    if (!ending)
        return std::nullopt;
    if (alone) {
        const bool fellShort = ending == Ending::Time && hasGoal(game.level(), game.rules());
        return Verdict{fellShort ? Outcome::Lost : Outcome::Won, *ending};
    }
    const std::optional<int> winner =
        leaders.size() == 1 ? std::optional(leaders.front()) : std::nullopt;
    if (leaders.front() >= game.setup().players && (winner || game.rules().lives == 1))
        return Verdict{Outcome::Lost, *ending, winner};
    return Verdict{winner ? Outcome::Won : Outcome::Draw, *ending, winner};
}

GoalProgress progressOf(const Game &game, int snake)
{
    using enum GoalProgress::Kind;
    if (game.level().objective == Objective::Crates)
        return {Crates, cratesOnPlates(game.board()),
                static_cast<int>(game.layout().cellsOf(PieceKind::Plate).size())};
    const std::optional<int> meals = mealGoalOf(game.level(), game.rules());
    if (game.level().objective == Objective::AllFood || (game.hasExit() && !meals)) {
        const int placed = static_cast<int>(game.level().foods.size());
        return {PlacedFood, placed - static_cast<int>(game.placedFoods().size()), placed};
    }
    if (meals)
        return {Meals, game.snakes().at(snake).eaten, *meals};
    return {FullBoard, game.board().coveredFairCellCount(), game.board().fairCellCount()};
}

} // namespace qsnake
