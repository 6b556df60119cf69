#pragma once

#include "core/game/game.h"

namespace qsnake {

/// A computer player for one snake of one game. It sees what a person sees, never the seed, and
/// the same game always gets the same answers. It may take over at any moment.
class Driver
{
public:
    virtual ~Driver();

    /// Ask once before each move of its snake, at any time after the move before.
    /// Pass the answer to Game::press(), which drops it if the snake is going that way anyhow.
    virtual Direction choose(const Game &game) = 0;
};

enum class Strength : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array allStrengths{Strength::Easy, Strength::Normal, Strength::Hard};

template <>
struct Keywords<Strength>
{
    static constexpr std::array words{"easy", "normal", "hard"};
};

/// Plays to win in few moves. Among other snakes it is a hard rival.
std::unique_ptr<Driver> makeAutopilot(const Game &game, int snake);

std::unique_ptr<Driver> makeRival(const Game &game, int snake, Strength strength);
/// Stands in for a person, to tell how hard a level is. `seed` decides its slips.
std::unique_ptr<Driver> makeFalliblePlayer(const Game &game, int snake, std::uint64_t seed);

} // namespace qsnake
