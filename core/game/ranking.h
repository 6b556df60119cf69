#pragma once

#include "core/game/game.h"
#include "core/game/game_setup.h"

namespace qsnake {

/// What a lone player's game is ranked by. Under gravity all snakes' points and moves count, and
/// the longest one's length.
struct GameResult
{
    int score = 0;
    int length = 0;
    Millis time{0};
    int moves = 0; ///< 0 where it is not known.
    std::vector<Millis> splits;

    static GameResult of(const Game &game);

    friend bool operator==(const GameResult &, const GameResult &) = default;
};

/// The first snake's, or under gravity that of the first which died.
std::optional<Crash> playersCrash(const Game &game);

/// A sprint's or a puzzle's table is led by the quickest win, and any other by the highest score.
inline bool ranksByTime(const Rules &rules)
{
    return rules.sprint > 0 || rules.turnBased; // where each move takes the same time
}

/// Whether a finished game belongs in a table at all.
bool isRanked(const Game &game);

/// How much later than `best` a sprint passed its latest mark.
std::optional<Millis> lastSplitGap(const Game &game, const GameResult &best);

bool beats(const GameResult &one, const GameResult &other, const Rules &rules);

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

/// Whether a game on this level is one player's against its rivals, by those rules and its own.
inline bool countsForStars(const GameSetup &setup, const Level &level)
{
    return setup.players == 1 && setup.rivals == (level.rivals ? level.rivals->count : 0)
           && setup.seed == level.seed.value_or(setup.seed) && setup.level.goal == level.goal
           && setup.rules == level.rules.appliedTo(rulesForStars(setup.rules)).inEffect();
}

} // namespace qsnake
