#pragma once

#include "core/ai/solver.h"

#include <string_view>

namespace qsnake::ai {

/// A position that can be reached from another.
struct Successor
{
    std::string_view position; ///< Packed. It need only last for the visit.
    int moves = 1;             ///< That it takes to get there.
    /// No win from there takes fewer moves. It is 0 if the puzzle is won, and only then.
    int leastLeft = 1;
};

/// A search, as the space that it explores sees it.
class Explorer
{
public:
    virtual ~Explorer() = default;

    virtual void visit(const Successor &next) = 0;
    /// Counts work, in about the cells that it went over. Returns false once the search has given
    /// up.
    virtual bool spend(std::size_t effort) = 0;
};

/// A puzzle as a graph of packed positions. What a move does is left to the game's rules, but a
/// space may leave out positions that are lost, and merge those that are alike.
class PuzzleSpace
{
public:
    virtual ~PuzzleSpace() = default;

    virtual Position start() = 0;
    /// Visits the successors of a position, always in the same order.
    virtual void expand(std::string_view position, Explorer &explorer) = 0;
    /// The moves that lead from the start to each of these positions in turn.
    virtual std::vector<Move> movesThrough(std::span<const std::string_view> path) = 0;
};

/// A*: it expands positions in the order of the fewest moves that a win through them could take.
Solution findShortestWin(PuzzleSpace &space, const SolverLimits &limits);

} // namespace qsnake::ai
