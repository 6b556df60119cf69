#pragma once

#include "core/game/game.h"

namespace qsnake {

/// What a lone snake's game is ranked by.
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

} // namespace qsnake
