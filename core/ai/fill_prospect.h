#pragma once

#include "core/game/game.h"

#include <functional>

namespace qsnake {

/// Whether a lone snake can cover every fair cell.
struct FillProspect
{
    enum class Kind : std::uint8_t {
        Tour,   ///< It can, by a closed tour.
        NoTour, ///< None was found, which proves nothing.
        // It cannot:
        Colours, ///< `cells` have one colour of a chessboard, and outnumber the others.
        Rooms,   ///< `cells` are three or more rooms with one door each.
        Crowded, ///< `cells` share too few neighbours.
    };

    Kind kind;
    std::vector<Cell> cells;
};

/// None if the game is not won by filling, if its board changes in play, or if `keepGoing` says no.
std::optional<FillProspect> findFillProspect(const Game &game,
                                             const std::function<bool()> &keepGoing);

} // namespace qsnake
