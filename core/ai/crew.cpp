#include "core/ai/crew.h"

namespace qsnake {

void Crew::seat(int snake, std::unique_ptr<Driver> driver)
{
    m_seats.at(snake) = {std::move(driver)};
}

void Crew::addRivals(const Game &game, Strength strength)
{
    for (int snake = game.setup().players; snake < game.setup().snakeCount(); ++snake)
        seat(snake, makeRival(game, snake, strength));
}

bool Patience::hasRunOut(const Game &game)
{
    const Snake &snake = game.snakes().front();
    if (std::exchange(m_eaten, snake.eaten) != snake.eaten)
        m_lastMealMove = snake.tries();
    const QSize size = game.terrain().size();
    if (game.setup().timeLimit())
        return false;
    // A peaceful snake may shed what it eats for ever.
    const int most = std::max(progressOf(game, 0).needed, size.width() * size.height());
    if (snake.shed > most)
        return true;
    return snake.tries() - m_lastMealMove >= movesPerCell * size.width() * size.height();
}

} // namespace qsnake
