#pragma once

#include "core/game/game_setup.h"

namespace qsnake {

inline constexpr int mostStars = 3;

/// The most moves in which a win earns two stars.
constexpr int movesForTwoStars(int par)
{
    return par + par / 2;
}

constexpr int starsFor(int moves, int par)
{
    return moves <= par ? 3 : moves <= movesForTwoStars(par) ? 2 : 1;
}

/// The standard rules, at the player's own speed.
inline Rules rulesForStars(const Rules &players)
{
    return {.interval = players.interval};
}

/// Whether a game on this level is one snake's, by those rules and the level's own.
inline bool countsForStars(const GameSetup &setup, const Level &level)
{
    return setup.snakeCount() == 1 && setup.seed == level.seed.value_or(setup.seed)
           && setup.level.goal == level.goal
           && setup.rules == level.rules.appliedTo(rulesForStars(setup.rules)).inEffect();
}

} // namespace qsnake
