#include "core/ai/trial.h"

#include "core/ai/play_out.h"

#include <algorithm>

namespace qsnake {

std::optional<TrialGame> playTrialGame(const GameSetup &setup,
                                       const std::function<bool(const Game &)> &keepGoing,
                                       int movesKept)
{
    Game game(setup);
    const Snake &snake = game.snakes().front();
    std::vector<Press> presses;
    const auto keep = [&](const Press &press) {
        if (snake.moves < movesKept)
            presses.push_back(press);
    };
    const Observer observer{keepGoing, keep};
    if (!playOut(game, autopilotFor(game, observer), observer))
        return std::nullopt;

    TrialGame result{.won = game.outcome() == Outcome::Won,
                     .moves = snake.moves,
                     .meals = snake.eaten,
                     .time = game.time()};
    if (snake.crash)
        result.crash = snake.body.head().cell;
    if (result.won && snake.moves <= movesKept)
        result.run.emplace(std::move(game), std::move(presses));
    return result;
}

void TrialFindings::add(TrialGame game)
{
    const auto movesOf = [](const RecordedGame &run) { return run.game().snakes().front().moves; };
    ++games;
    meals.insert(std::ranges::upper_bound(meals, game.meals), game.meals);
    wins += game.won ? 1 : 0;
    if (const std::pair length(game.moves, game.time); game.won)
        winLengths.insert(std::ranges::upper_bound(winLengths, length), length);
    if (game.crash)
        crashes.push_back(*game.crash);
    if (game.run && (!shortestWin || movesOf(*game.run) < movesOf(*shortestWin)))
        shortestWin = std::move(game.run);
}

int TrialFindings::suggestedPar() const
{
    const int moves = usualWin().first;
    return std::min(moves + (moves + 4) / 5, limits::maxPar);
}

std::optional<int> TrialFindings::suggestedGoal() const
{
    if (wins > 0 || meals.empty() || meals[meals.size() / 4] == 0)
        return std::nullopt;
    return std::min(meals[meals.size() / 4], limits::maxGoal);
}

int percentWon(const Game &game)
{
    const GoalProgress progress = progressOf(game, 0);
    return std::min(100 * progress.done / std::max(progress.needed, 1), 100);
}

} // namespace qsnake
