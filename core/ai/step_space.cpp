#include "core/ai/step_space.h"

#include "core/ai/try_moves.h"

namespace qsnake::ai {

StepSpace::StepSpace(Game game, bool prunes)
    : m_game(std::move(game))
    , m_start(m_game.position())
{
    if (prunes && m_game.level().objective == Objective::Crates)
        m_bound.emplace(m_game);
}

void StepSpace::expand(std::string_view position, Explorer &explorer)
{
    const Level &level = m_game.level();
    tryMoves(m_game, Position(position), m_events, [&](Move) {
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
        tryMoves(m_game, Position(std::exchange(from, to)), m_events, [&](Move move) {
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
