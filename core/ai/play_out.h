#pragma once

#include "core/ai/driver.h"
#include "core/game/recorded_game.h"

#include <functional>

namespace qsnake {

/// One entry for each move of the player: the press before it, if any. Only under gravity does it
/// steer more than the first snake.
using Script = std::vector<std::optional<Move>>;

/// Who steers a game that is played without a window.
struct Lineup
{
    ComputerPlayers computers;
    std::optional<Script> script;
};

/// How the caller follows such a game.
struct Observer
{
    /// Asked before each instant. False stops the game.
    std::function<bool(const Game &)> keepGoing = [](const Game &) { return true; };
    std::function<void(const Press &)> onPress = [](const Press &) {};
};

/// The autopilot on the first snake, or in a puzzle the solver's moves if it finds any. Under
/// gravity, nothing else plays.
Lineup autopilotFor(const Game &game, const Observer &observer = {});

/// The one loop that plays without a window. It ends with the game, with the script, or else once
/// the MoveBudget is spent. Returns false if the observer stopped it before that.
bool playOut(Game &game, Lineup lineup, const Observer &observer = {});

/// Tells when a computer player is getting nowhere.
class MoveBudget
{
public:
    static constexpr int movesPerCell = 10;

    /// Whether the first snake has gone too long without eating. Ask before each advance().
    bool isSpent(const Game &game);

private:
    std::pair<std::ptrdiff_t, int> m_snakeAndMeals{-1, 0};
    int m_lastMealMove = 0;
};

} // namespace qsnake
