#include "core/ai/difficulty.h"

#include "core/ai/crew.h"

namespace qsnake {

std::optional<FallibleGame> playFallibleGame(const GameSetup &setup, int number,
                                             const std::function<bool(const Game &)> &goesOn)
{
    Game game(setup);
    Crew crew;
    for (int snake = 0; snake < setup.snakeCount(); ++snake)
        crew.seat(snake, makeFalliblePlayer(game, snake, number));

    // Nobody plays one game for longer than this.
    constexpr Millis longestGame = std::chrono::hours(1);
    Patience patience;
    while (!game.isOver() && game.time() < longestGame && !patience.hasRunOut(game)) {
        if (!goesOn(game))
            return std::nullopt;
        crew.steer(game, [&game](int snake, Direction way) { game.press(snake, way); });
        game.advance();
    }

    const Snake &first = game.snakes().front();
    if (setup.snakeCount() > 1)
        return FallibleGame{.winner = game.winner(), .meals = first.eaten};
    return FallibleGame{game.outcome() == Outcome::Won ? std::optional(0) : std::nullopt,
                        first.crash ? std::optional(first.body.head().cell) : std::nullopt,
                        first.eaten};
}

void Difficulty::add(const FallibleGame &game)
{
    ++games;
    meals += game.meals;
    if (game.winner)
        ++wins.at(*game.winner);
    if (game.crash)
        crashes.push_back(*game.crash);
}

} // namespace qsnake
