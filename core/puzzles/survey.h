#pragma once

#include "core/puzzles/position_graph.h"

#include <map>

namespace qsnake::puzzles {

/// How far a win looks to a player who sees the walls, but does not think of the snake's body, of
/// doors or of falling. Less is nearer.
struct Outlook
{
    /// The food and keys to take, the pushes to the plates, and the snakes to bring home.
    int tasks = 0;
    int steps = 0; ///< From each head to the nearest thing to do.

    friend auto operator<=>(Outlook, Outlook) = default;
};

/// For each position of a puzzle, how far a win is and how far it looks.
class Survey
{
public:
    static constexpr int never = std::numeric_limits<int>::max();

    /// The graph has to be complete, and both have to outlive the survey.
    Survey(PositionGraph &graph, const Level &level);

    std::span<const int> movesFrom(int position) const { return m_graph.movesFrom(position); }

    // These also take PositionGraph::won.
    int movesLeft(int position) const
    {
        return position == PositionGraph::won ? 0 : m_movesLeft[position];
    }
    bool isLost(int position) const { return movesLeft(position) == never; }
    /// Every way on ends within two moves, so anybody sees that it is lost.
    bool isPlainlyLost(int position) const { return isLost(position) && !lasts(position, 3); }
    Outlook outlookOf(int position);

private:
    /// Cells as their indices.
    using Places = std::vector<int>;

    void findMovesLeft();
    bool lasts(int position, int moves) const;
    Outlook outlookOn(const Game &game);
    Outlook outlookOn(const GravityBoard &board);
    Places placesOf(PieceKind kind) const;
    int stepsBetween(Cell cell, const Places &targets);

    PositionGraph &m_graph;
    const Level &m_level;
    Terrain m_terrain;
    Places m_exits;
    Places m_plates;
    Places m_targets; ///< Kept only for its memory.
    std::vector<int> m_movesLeft;
    std::vector<std::optional<Outlook>> m_outlooks;
    std::map<Places, Grid<int>> m_stepsTo;
};

} // namespace qsnake::puzzles
