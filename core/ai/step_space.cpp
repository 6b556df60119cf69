#include "core/ai/step_space.h"

namespace qsnake::ai {

StepSpace::StepSpace(Game game, bool prunes)
    : m_game(std::move(game))
    , m_start(m_game.position())
{
    if (prunes && m_game.level().objective == Objective::Crates)
        m_bound.emplace(m_game);
}

template <typename AfterMove>
void StepSpace::tryMoves(const Position &from, AfterMove afterMove)
{
    m_game.setPosition(from);
    QVarLengthArray<Move, allDirections.size()> moves;
    for (const Direction direction : allDirections) {
        if (m_game.allows({0, direction}))
            moves.append({0, direction});
    }
    for (const Move move : moves) {
        if (move != moves.front())
            m_game.setPosition(from);
        m_events.clear();
        m_game.makeMove(move, m_events);
        if (!afterMove(move))
            return;
    }
}

void StepSpace::expand(std::string_view position, Explorer &explorer)
{
    const Level &level = m_game.level();
    tryMoves(Position(position), [&](Move) {
        if (const std::optional<int> left = leastLeft())
            explorer.visit({m_game.position().bytes(), 1, *left});
        return explorer.spend(position.size() + level.foods.size() + level.pieces.size());
    });
}

std::vector<Move> StepSpace::movesThrough(std::span<const std::string_view> path)
{
    std::vector<Move> moves;
    std::string_view from = m_start.bytes();
    for (const std::string_view to : path) {
        tryMoves(Position(std::exchange(from, to)), [&](Move move) {
            const bool leadsThere = m_game.position().bytes() == to;
            if (leadsThere)
                moves.push_back(move);
            return !leadsThere;
        });
    }
    return moves;
}

/// Nothing if the puzzle can no longer be won.
std::optional<int> StepSpace::leastLeft()
{
    if (m_game.isOver())
        return m_game.outcome() == Outcome::Won ? std::optional(0) : std::nullopt;
    if (!m_bound)
        return 1;
    const auto crates = m_game.board().cellsOfLoose(PieceKind::Crate);
    const std::optional<int> pushes = m_bound->pushesLeft({crates.begin(), crates.end()});
    return pushes ? std::optional(std::max(*pushes, 1)) : std::nullopt;
}

} // namespace qsnake::ai
