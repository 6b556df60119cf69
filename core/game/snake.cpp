#include "core/game/snake.h"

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

Snake Snake::atStart(const Start &start, const std::vector<Cell> &cells)
{
    // A segment was entered from the next, and the tail the same way as the one before it.
    const auto entered = [&start](std::size_t index) {
        return start.path.empty() ? start.heading
                                  : opposite(start.path[std::min(index, start.path.size() - 1)]);
    };
    Body body({cells.back(), entered(cells.size() - 1)});
    for (std::size_t index = cells.size() - 1; index-- > 0;)
        body.pushHead({cells[index], entered(index)});
    const int owed = start.length - body.length();
    return {.body = std::move(body), .heading = start.heading, .owed = owed};
}

} // namespace qsnake
