#pragma once

#include "core/game/game.h"

namespace qsnake {

/// What becomes of a designer's own solution on a puzzle that may have changed since.
struct IntendedSolution
{
    enum class Fate : std::uint8_t {
        Wins,       ///< Perhaps before all of its moves are made.
        IsRefused,  ///< The next move cannot be made.
        Loses,      ///< By the last of `moves`.
        FallsShort, ///< All are made, and the puzzle is still open.
    };

    Fate fate = Fate::Wins;
    int length = 0;           ///< Of the solution as it was played.
    std::vector<Move> moves;  ///< Those that can be made.
    std::optional<Cell> cell; ///< Where it goes wrong.

    /// `text` is a movesText().
    static IntendedSolution triedOn(const GameSetup &setup, const QString &text);

    bool wins() const { return fate == Fate::Wins; }

    friend bool operator==(const IntendedSolution &, const IntendedSolution &) = default;
};

} // namespace qsnake
