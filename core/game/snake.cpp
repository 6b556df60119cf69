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
    Body body({cells.back(), start.heading});
    for (auto cell = cells.rbegin() + 1; cell != cells.rend(); ++cell)
        body.pushHead({*cell, start.heading});
    const int owed = start.length - body.length();
    return {.body = std::move(body), .heading = start.heading, .owed = owed};
}

} // namespace qsnake
