#pragma once

#include "core/model/catalogue.h"

namespace qsnake {

/// What the game in progress is a part of, and what it counts for.
struct GameStatus : GameContext
{
    /// Where playing on leads.
    enum class Next : std::uint8_t { Again, Level, World, Round, Rematch };

    std::optional<GameResult> best;    ///< The head of its score table, before this game.
    std::optional<LevelRecord> record; ///< On this level, before this game.
    std::optional<int> place;          ///< In the top ten, from 0, once the game is over.
    bool countsForStars = false;       ///< It has a par, the right rules, and is no practice.
    Next next = Next::Again;
    bool endsPack = false;       ///< It was won, and its pack has no level after it.
    std::optional<Tally> inPack; ///< Only then, and once that is known.
    int streak = 0;              ///< Only in a daily challenge.

    /// Whether only the player's rules stand between this game and the level's stars.
    bool missesOutOnStars() const
    {
        return plan.level.par && !countsForStars && !practice && !plan.challenge
               && match.snakes() == 1;
    }
};

} // namespace qsnake
