#pragma once

#include "core/game/game.h"

namespace qsnake::ai {

/// The fewest pushes that a puzzle with the goal `crates` can still take. It counts only on what
/// never changes, which is edges, walls, portals and arrows, so it is never too high, and it falls
/// by at most one in a move.
class CrateBound
{
public:
    explicit CrateBound(const Game &game);

    /// Nothing if the plates can no longer all be covered.
    std::optional<int> pushesLeft(const Game &game);

private:
    static constexpr int unreachable = 1 << 20;
    /// With more crates than this, matching them to plates costs more time than it saves.
    static constexpr int mostMatched = 32;

    void findFrozen(std::span<const Cell> crates, const Terrain &terrain);
    int cheapestMatching(std::size_t crates);

    std::vector<Grid<int>> m_pushesTo; ///< For each plate, or else for all of them together.
    bool m_isPerPlate = false;
    Grid<std::uint8_t> m_isFrozen;
    std::vector<int> m_costs; ///< A row for each plate.
};

} // namespace qsnake::ai
