#include "core/ai/driver.h"

#include "core/ai/autopilot.h"
#include "core/ai/rival.h"

namespace qsnake {

Driver::~Driver() = default;

std::unique_ptr<Driver> makeAutopilot(const Game &game, int snake)
{
    // With a trail no route to food leaves an escape, so it has to weigh food against room.
    const bool eatsOnATrail = game.rules().trail && !game.foods().empty();
    if (game.snakes().size() > 1 || eatsOnATrail || game.layout().hasPieces())
        return makeRival(game, snake, Strength::Hard);
    return std::make_unique<ai::Autopilot>(game);
}

std::unique_ptr<Driver> makeRival(const Game &game, int snake, Strength strength)
{
    return std::make_unique<ai::Rival>(game, snake, strength, snake);
}

void ComputerPlayers::setDriver(int snake, std::unique_ptr<Driver> driver)
{
    m_seats.at(snake) = {std::move(driver)};
}

void ComputerPlayers::addRivals(const Game &game, Strength strength)
{
    const GameSetup &setup = game.setup();
    for (int snake = setup.players; snake < setup.players + setup.rivals; ++snake)
        setDriver(snake, makeRival(game, snake, strength));
}

} // namespace qsnake
