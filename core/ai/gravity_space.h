#pragma once

#include "core/ai/gravity_bound.h"
#include "core/ai/puzzle_search.h"

namespace qsnake::ai {

/// A gravity puzzle, move by move, as a GravityBoard judges and makes them. The rules treat all
/// snakes alike, and all crates of one shape, so its positions do not tell which is which.
class GravitySpace : public PuzzleSpace
{
public:
    GravitySpace(const GravityBoard &board, bool prunes);

    Position start() override { return Position(pack()); }
    void expand(std::string_view position, Explorer &explorer) override;
    std::vector<Move> movesThrough(std::span<const std::string_view> path) override;

private:
    std::optional<int> leastLeft() const;
    std::string_view pack();

    GravityBoard m_board;
    Position m_start; ///< With every snake under its own number.
    std::optional<GravityBound> m_bound;
    std::vector<char> m_packed;
};

} // namespace qsnake::ai
