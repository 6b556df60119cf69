#include "core/ai/driver.h"

#include "core/ai/autopilot.h"
#include "core/ai/fallible_player.h"
#include "core/ai/rival.h"
#include "core/game/piece_board.h"

namespace qsnake {

Driver::~Driver() = default;

std::unique_ptr<Driver> makeAutopilot(const Game &game, int snake)
{
    // With a trail no route to food leaves an escape, so it has to weigh food against room.
    const bool eatsOnATrail = game.rules().trail && !game.foods().empty();
    if (game.snakes().size() > 1 || eatsOnATrail || game.pieces())
        return makeRival(game, snake, Strength::Hard);
    return std::make_unique<ai::Autopilot>(game);
}

std::unique_ptr<Driver> makeRival(const Game &game, int snake, Strength strength)
{
    return std::make_unique<ai::Rival>(game, snake, strength, snake);
}

std::unique_ptr<Driver> makeFalliblePlayer(const Game &game, int snake, std::uint64_t seed)
{
    return std::make_unique<ai::FalliblePlayer>(game, snake, Random::forItem(seed, snake));
}

} // namespace qsnake
