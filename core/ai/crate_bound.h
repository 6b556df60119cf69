#pragma once

#include "core/ai/matching.h"
#include "core/game/game.h"

namespace qsnake::ai {

/// The fewest pushes that a puzzle with the goal `crates` can still take. It counts only on what
/// never changes, which is edges, walls, portals and arrows, so it is never too high.
class CrateBound
{
public:
    /// For this game, and all that can follow from it.
    explicit CrateBound(const Game &game);

    /// Nothing if the plates can no longer all be covered.
    std::optional<int> pushesLeft(std::span<const Cell> crates);
    /// Whether a crate on this cell loses the puzzle, wherever the others are.
    bool isFatal(Cell cell) const { return m_spots[cell].isFatal; }

private:
    static constexpr int unreachable = 1 << 20;
    /// With more crates than this, matching them to plates costs more time than it saves.
    static constexpr int mostMatched = 32;
    static constexpr int noRow = -1;

    struct Spot
    {
        /// The cells on both sides, down the board and across it, if a push can use that axis.
        QVarLengthArray<std::pair<Cell, Cell>, 2> axes;
        int nearestPlate = unreachable; ///< In pushes.
        int row = noRow;                ///< In m_matching, of the last crate that was here.
        bool isFatal = false;
        bool isFrozen = false;
    };

    /// A crate as m_matching has it.
    struct Row
    {
        std::optional<Cell> cell; ///< Nothing if it has filled a hole.
        bool isFrozen = false;

        friend bool operator==(const Row &, const Row &) = default;
    };

    int nearestPushes(std::span<const Cell> crates) const;
    int matchedPushes(std::span<const Cell> crates);
    void findFrozen(std::span<const Cell> crates);
    void setRow(int row, Row crate);

    std::size_t m_plates;
    Grid<Spot> m_spots;
    std::vector<Grid<int>> m_pushesTo; ///< For each plate, if they are matched.
    std::vector<Row> m_rows;
    Matching m_matching;
};

} // namespace qsnake::ai
