#pragma once

#include "core/ai/solver.h"

#include <string_view>

namespace qsnake::ai {

/// A position that can be reached from another.
struct Successor
{
    std::string_view position; ///< Packed. It is valid until the next successor is made.
    int moves = 1;             ///< That it takes to get there.
    /// No win from there takes fewer moves. It is 0 if the puzzle is won, and only then.
    int leastLeft = 1;
};

/// A puzzle as a graph of packed positions. What a move does is left to the game's rules, but a
/// space may leave out positions that are lost, and merge those that are alike.
class PuzzleSpace
{
public:
    /// Returns whether more are wanted.
    using Visitor = std::function<bool(const Successor &)>;

    virtual ~PuzzleSpace() = default;

    virtual Position start() = 0;
    /// Visits the successors of a position, always in the same order.
    virtual void expand(std::string_view position, const Visitor &visit) = 0;
    /// The moves that lead from the start to each of these positions in turn.
    virtual std::vector<Move> movesThrough(std::span<const std::string_view> path) = 0;
    /// About how many cells an expansion goes over, whatever it finds.
    virtual std::size_t effortOfExpanding() const = 0;
};

/// A*: it expands positions in the order of the fewest moves that a win through them could take.
Solution findShortestWin(PuzzleSpace &space, const SolverLimits &limits);

} // namespace qsnake::ai
