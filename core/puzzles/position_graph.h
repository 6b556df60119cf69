#pragma once

#include "core/game/game.h"

namespace qsnake::puzzles {

/// The positions of a puzzle and the moves between them, found breadth first. Unlike the solver it
/// leaves nothing out, and it numbers the positions as it finds them, from 0 for the start. So all
/// that it tells follows from the rules alone.
class PositionGraph
{
public:
    /// Stands for a position, at the end of a move that wins.
    static constexpr int won = -1;

    using Rulebook = std::variant<Game, GravityBoard>;

    explicit PositionGraph(const GameSetup &setup);

    /// Tries the moves of one position after another, for as long as `goesOn` says so.
    template <typename Predicate>
    void growWhile(Predicate goesOn)
    {
        while (!isComplete() && goesOn())
            expandNext();
    }

    int size() const { return static_cast<int>(m_depths.size()); }
    /// The positions whose moves have been tried. They have the lowest numbers.
    int expanded() const { return static_cast<int>(m_firstMoves.size()) - 1; }
    bool isComplete() const { return expanded() == size(); }
    /// Whether it has every way of up to so many moves.
    bool reaches(int moves) const { return isComplete() || m_depths[expanded()] >= moves; }
    /// In bytes, with room to grow and for a Survey.
    std::size_t memory() const;

    /// Where the moves of an expanded position lead, by snake and then by direction. Those that
    /// lose at once are left out.
    std::span<const int> movesFrom(int position) const
    {
        return {m_moves.data() + m_firstMoves[position],
                m_moves.data() + m_firstMoves[position + 1]};
    }

    /// The move that is first in that list to lead to `next`.
    Move moveBetween(int position, int next) const;

    /// The moves of a shortest solution, once one has turned up.
    std::optional<int> shortest() const { return m_shortest; }
    /// Counts up to `most`. The graph has to reach as far as shortest().
    int countShortestSolutions(int most) const;

    /// It stays as it is until the next call, or until the graph grows.
    const Rulebook &boardAt(int position);

private:
    void expandNext();
    template <typename Board>
    void addMove(Move move, const Board &after);

    std::string_view bytesOf(int position) const;
    /// Adds it if it is new.
    int numberOf(const Position &position, int depth);
    int &slotFor(std::string_view bytes);

    Rulebook m_board;
    Events m_unseenEvents;
    std::vector<char> m_bytes;
    std::vector<std::size_t> m_firstBytes{0};
    std::vector<int> m_depths;
    std::vector<int> m_moves;
    std::vector<std::uint8_t> m_moveCodes; ///< For each of those, its snake and its direction.
    std::vector<std::uint32_t> m_firstMoves{0};
    /// A hash table of the positions, with open addressing. The solver's PositionSet does not
    /// number them densely, and is too heavy for the thousands of small graphs behind one generated
    /// puzzle.
    std::vector<int> m_slots;
    std::optional<int> m_shortest;
};

} // namespace qsnake::puzzles
