#pragma once

#include "core/game/occupancy.h"
#include "core/game/snake.h"

namespace qsnake {

class Game;

class Terrain;

/// The bonus that lies on the board. It is among the game's foods too.
struct Bonus
{
    static constexpr int mealsApart = 5;
    static constexpr int movesToSpare = 12;

    Cell cell;
    Millis appeared;
    Millis expires; ///< A move at this time still gets it.

    int pointsAt(Millis time) const;

    friend bool operator==(const Bonus &, const Bonus &) = default;
};

struct GameSetup;

/// The bonus for meal number `meal` of a game, which `eater` has just had. There is none if it has
/// no free way to an empty fair cell.
std::optional<Bonus> drawBonus(const Game &game, int meal, const Snake &eater);

} // namespace qsnake
