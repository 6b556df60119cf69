#pragma once

#include "core/ai/roads.h"

namespace qsnake::ai {

/// Looks two moves ahead in a game of trails, against the nearest other snake's best replies. No
/// cell ever comes free there, so whoever keeps more room outlasts the other.
class TrailSearch
{
public:
    /// The cells that the snake would reach first after this move, less those of the other.
    int leadAfter(Place next, int snake, const Game &game, const Roads &roads);

private:
    int worstReply(Place own, Place other, int movesLeft);
    int bestMove(Place own, Place other, int movesLeft);
    int shareOut(Place own, Place other);

    const Roads *m_roads = nullptr;
    std::vector<std::uint8_t> m_taken;
    std::vector<std::pair<Place, int>> m_claims; ///< Each with +1 for this snake, or −1.
};

} // namespace qsnake::ai
