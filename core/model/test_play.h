#pragma once

#include "core/game/recorded_game.h"
#include "core/model/match.h"

namespace qsnake {

/// A game on the editor's level, of which nothing is stored.
struct TestPlay
{
    Level level; ///< With a name, and free of errors.
    Match match;

    /// It fails if the level has no room for the snakes, or is a puzzle for one.
    Result<GameSetup> setup(const Rules &playersRules, std::uint64_t seed) const;
};

/// Where the snakes of a game went.
struct Trail
{
    std::vector<std::vector<Cell>> heads; ///< For each snake, its last few hundred cells.
    std::vector<Cell> crashes;            ///< What they hit, or at an edge their own cell.

    static Trail of(const RecordedGame &played);

    friend bool operator==(const Trail &, const Trail &) = default;
};

} // namespace qsnake
