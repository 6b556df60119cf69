#pragma once

#include "core/game/board.h"
#include "core/random.h"

namespace qsnake {

/// Finds the places for the walls that grow in a game.
class WallGrowth
{
public:
    static constexpr int mealsApart = 2;

    /// `sites` are the fair cells.
    WallGrowth(std::uint64_t seed, std::vector<Cell> sites);

    /// One of the cells where a wall would be fair now, each as likely as another.
    std::optional<Cell> draw(const Board &board, std::span<const Snake> snakes);

private:
    Random m_random;
    std::vector<Cell> m_sites; ///< Less those that were found to be ruled out for good.
};

} // namespace qsnake
