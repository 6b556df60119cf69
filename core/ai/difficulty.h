#pragma once

#include "core/game/game.h"

#include <functional>

namespace qsnake {

// A fallible player stands in for a person: its games tell how hard a level is, and how fair.

/// The number of games that a verdict rests on.
inline constexpr int fallibleGames = 100;

/// How such a game ended.
struct FallibleGame
{
    std::optional<int> winner; ///< A lone snake's index is 0.
    std::optional<Cell> crash; ///< Where a lone snake's head was.
    int meals = 0;             ///< Of the first snake.
};

/// Every snake is a fallible player, whose slips follow from `number`.
/// `keepGoing` is asked before each move. If it says no, there is no result.
std::optional<FallibleGame> playFallibleGame(const GameSetup &setup, int number,
                                             const std::function<bool(const Game &)> &keepGoing);

/// What such games have shown so far.
struct Difficulty
{
    int games = 0;
    std::array<int, limits::maxStarts> wins{}; ///< For each start.
    int meals = 0;
    std::vector<Cell> crashes;

    void add(const FallibleGame &game);
    int percentOf(int count) const { return (100 * count + games / 2) / std::max(games, 1); }
};

} // namespace qsnake
