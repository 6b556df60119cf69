#include "core/game/body.h"

#include <algorithm>
#include <utility>

namespace qsnake {

void Body::reverse()
{
    // Each link moves to the segment at its other end, and points the other way.
    Direction link = head().entered;
    for (Segment &segment : m_segments)
        link = std::exchange(segment.entered, opposite(link));
    std::ranges::reverse(m_segments);
}

} // namespace qsnake
