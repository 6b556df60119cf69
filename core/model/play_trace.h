#pragma once

#include "core/game/recorded_game.h"

namespace qsnake {

/// Where the snakes of a game went, for the editor to show after a test play.
struct PlayTrace
{
    std::vector<std::vector<Cell>> heads; ///< For each snake, its last few hundred cells.
    std::vector<Cell> crashes;            ///< What they hit, or at an edge their own cell.
    std::vector<Move> solution;           ///< The moves, if they have won a puzzle.

    static PlayTrace of(const RecordedGame &played);
    /// Adds the way to where the heads are now, with each cell that `events` has them fall through.
    void follow(const Game &game, const Events &events = {});

    friend bool operator==(const PlayTrace &, const PlayTrace &) = default;
};

} // namespace qsnake
