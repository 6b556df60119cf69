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
    std::optional<int> pushesLeft(std::span<const Cell> crates);

private:
    static constexpr int unreachable = 1 << 20;
    /// With more crates than this, matching them to plates costs more time than it saves.
    static constexpr int mostMatched = 32;

    int recalledPushes(std::span<const Cell> crates);
    int matchedPushes(std::span<const Cell> crates);
    int nearestPushes(std::span<const Cell> crates);
    void findFrozen(std::span<const Cell> crates);
    int cheapestMatching(std::size_t crates);

    Terrain m_terrain;
    std::size_t m_plates;
    std::vector<Grid<int>> m_pushesTo; ///< For each plate, or else for all of them together.
    bool m_isPerPlate = false;
    Grid<std::uint8_t> m_isFrozen;
    std::vector<int> m_costs; ///< A row for each plate.

    /// A search asks about the same crates again and again, with the snake in other places. So each
    /// answer is kept, with its crates, in the row that they hash to, until others take that row.
    std::size_t m_crates;
    std::vector<int> m_answers;
};

} // namespace qsnake::ai
