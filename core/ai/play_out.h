#pragma once

#include "core/ai/driver.h"
#include "core/game/recorded_game.h"

#include <functional>

namespace qsnake {

/// One entry for each move of the first snake: the press before it, if any.
using Script = std::vector<std::optional<Direction>>;

/// Who steers a game that nobody watches.
struct Players
{
    std::optional<Script> script; ///< Without one, the autopilot has the first snake.
    Strength rivals = Strength::Normal;
};

/// What the caller hears while such a game runs.
struct Onlooker
{
    /// Asked before each move of the first snake.
    std::function<bool(const Game &)> goesOn = [](const Game &) { return true; };
    std::function<void(const Press &)> noteTaken = [](const Press &) {};
};

/// Plays until the game is over, or the script or Patience runs out. Returns false if the onlooker
/// stopped it before that.
bool playOut(Game &game, const Players &players, const Onlooker &onlooker);

} // namespace qsnake
