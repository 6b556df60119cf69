#include "core/ai/trail_search.h"

#include <algorithm>

namespace qsnake::ai {

namespace {

constexpr int leadOfAWin = 1'000;
constexpr int leadOfADraw = -30;
constexpr std::size_t mostClaims = 600;

} // namespace

int TrailSearch::leadAfter(Place next, int snake, const Game &game, const Roads &roads)
{
    m_roads = &roads;
    m_taken.assign(roads.placeCount() + 1, 0);
    m_taken[roads.nowhere()] = 1;
    const Cell head = game.snakes()[snake].body.head().cell;
    Place nearest = roads.nowhere();
    int leastDistance = std::numeric_limits<int>::max();
    for (const Snake &other : game.snakes()) {
        for (int index = 0; other.onBoard && index < other.body.length(); ++index)
            m_taken[roads.placeOf(other.body[index].cell)] = 1;
        const Cell cell = other.body.head().cell;
        const int distance = std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
        if (other.isAlive() && distance > 0 && distance < leastDistance) {
            nearest = roads.placeOf(cell);
            leastDistance = distance;
        }
    }
    return worstReply(next, nearest, 1);
}

/// `own` is where this snake is about to go.
int TrailSearch::worstReply(Place own, Place other, int movesLeft)
{
    const auto leadIfItGoesTo = [&](Place reply) {
        const std::uint8_t before = std::exchange(m_taken[reply], 1);
        m_taken[own] = 1;
        const int lead = movesLeft > 0 ? bestMove(own, reply, movesLeft - 1) : shareOut(own, reply);
        m_taken[own] = 0;
        m_taken[reply] = before;
        return lead;
    };
    if (other == m_roads->nowhere())
        return leadIfItGoesTo(other);
    int worst = leadOfAWin;
    for (const Place reply : m_roads->exits(other)) {
        if (m_taken[reply] == 0)
            worst = std::min(worst, reply == own ? leadOfADraw : leadIfItGoesTo(reply));
    }
    return worst;
}

int TrailSearch::bestMove(Place own, Place other, int movesLeft)
{
    int best = -leadOfAWin;
    for (const Place next : m_roads->exits(own)) {
        if (m_taken[next] == 0)
            best = std::max(best, worstReply(next, other, movesLeft));
    }
    return best;
}

int TrailSearch::shareOut(Place own, Place other)
{
    m_claims = {{other, -1}, {own, +1}};
    int lead = 0;
    for (std::size_t index = 0; index < m_claims.size() && index < mostClaims; ++index) {
        const auto [from, side] = m_claims[index];
        for (const Place exit : m_roads->exits(from)) {
            if (std::exchange(m_taken[exit], 1) == 0) {
                m_claims.emplace_back(exit, side);
                lead += side;
            }
        }
    }
    for (const auto &[place, side] : std::span(m_claims).subspan(2))
        m_taken[place] = 0;
    return lead;
}

} // namespace qsnake::ai
