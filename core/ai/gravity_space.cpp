#include "core/ai/gravity_space.h"

#include "core/ai/try_moves.h"
#include "core/game/gravity_packing.h"

namespace qsnake::ai {

GravitySpace::GravitySpace(const GravityBoard &board, bool prunes)
    : m_board(board)
    , m_start(board.position())
    , m_packed(board.packing().bufferSize())
{
    if (prunes)
        m_bound.emplace(board.scene());
}

void GravitySpace::expand(std::string_view position, Explorer &explorer)
{
    const std::size_t effortOfMove = 8 * m_board.bodyCount() + m_board.scene().placeCount() / 64;
    tryMoves(m_board, Position(position), [&](Move) {
        if (const std::optional<int> left = leastLeft())
            explorer.visit({pack(), 1, *left});
        return explorer.spend(effortOfMove);
    });
}

/// Plays the path from the true start, so that each move names the snake that a player would move.
std::vector<Move> GravitySpace::movesThrough(std::span<const std::string_view> path)
{
    std::vector<Move> moves;
    Position from = m_start;
    for (const std::string_view to : path) {
        tryMoves(m_board, from, [&](Move move) {
            const bool leadsThere = m_board.outcome() != Outcome::Lost && pack() == to;
            if (leadsThere)
                moves.push_back(move);
            return !leadsThere;
        });
        from = m_board.position();
    }
    return moves;
}

/// Nothing if the puzzle can no longer be won.
std::optional<int> GravitySpace::leastLeft() const
{
    if (const Outcome outcome = m_board.outcome(); outcome != Outcome::Playing)
        return outcome == Outcome::Won ? std::optional(0) : std::nullopt;
    const std::optional<int> moves = m_bound ? m_bound->movesLeft(m_board.scene()) : 1;
    return moves ? std::optional(std::max(*moves, 1)) : std::nullopt;
}

std::string_view GravitySpace::pack()
{
    return m_board.packing().pack(m_board.scene(), GravityPacking::Order::ByPlace, m_packed.data());
}

} // namespace qsnake::ai
