#include "core/ai/loop_cover.h"

#include <algorithm>
#include <limits>

namespace qsnake::ai {
namespace {

constexpr int notInCover = std::numeric_limits<int>::max();

} // namespace

LoopCover::LoopCover(const Roads &roads, std::vector<Place> places)
    : m_roads(&roads)
    , m_places(std::move(places))
    , m_links(roads.placeCount() + 1, {roads.nowhere(), roads.nowhere()})
    , m_seenBy(roads.placeCount() + 1, notInCover)
    , m_cameFrom(roads.placeCount() + 1)
    , m_work(4 * static_cast<int>(m_places.size()))
{
    for (const Place place : m_places)
        m_seenBy[place] = 0;
    // In reading order this makes rings of 2×2 wherever there is room, which are the best lanes.
    for (const Place place : m_places) {
        for (const Direction direction : {Direction::Right, Direction::Down})
            linkIfLoose(place, roads.step(place, direction));
    }
}

int LoopCover::looseEndsOf(Place place) const
{
    return static_cast<int>(std::ranges::count(m_links[place], m_roads->nowhere()));
}

bool LoopCover::addLink(Place from, Random &random, std::optional<Place> barred)
{
    const auto visit = [this](Place place, Place before) {
        m_cameFrom[place] = before;
        m_seenBy[place] = m_search;
    };
    ++m_search;
    visit(from, from);
    m_queue.assign(1, from);
    for (std::size_t index = 0; index < m_queue.size(); ++index, m_work += 4) {
        const Place giver = m_queue[index];
        const auto firstExit = random.next();
        for (std::size_t turn = 0; turn < allDirections.size(); ++turn) {
            const Place side = m_roads->exits(giver)[(firstExit + turn) % allDirections.size()];
            if (m_seenBy[side] >= m_search || isLinked(giver, side)
                || (giver == from && side == barred))
                continue;
            visit(side, giver);
            if (looseEndsOf(side) > 0) {
                relinkAlongPathTo(side);
                return true;
            }
            for (const Place next : m_links[side]) {
                if (m_seenBy[next] < m_search) {
                    visit(next, side);
                    m_queue.push_back(next);
                }
            }
        }
    }
    return false;
}

void LoopCover::relinkAlongPathTo(Place end)
{
    // Links are removed first, to make room for the new ones.
    for (const Place first : {m_cameFrom[end], end}) {
        for (Place place = first; m_cameFrom[place] != place;
             place = m_cameFrom[m_cameFrom[place]]) {
            toggle(place, m_cameFrom[place]);
            m_toggled.emplace_back(place, m_cameFrom[place]);
        }
    }
}

bool LoopCover::flip(Place one, Place other, Random &random)
{
    toggle(one, other);
    m_toggled.assign(1, {one, other});
    if (addLink(one, random, other))
        return true;
    undoFlip();
    return false;
}

void LoopCover::undoFlip()
{
    for (; !m_toggled.empty(); m_toggled.pop_back())
        toggle(m_toggled.back().first, m_toggled.back().second);
}

Route LoopCover::loopThrough(Place start) const
{
    Route loop{start};
    for (Place place = m_links[start][0]; place != start;) {
        const auto [one, other] = m_links[place];
        const Place before = loop.back();
        loop.push_back(std::exchange(place, one == before ? other : one));
    }
    return loop;
}

bool LoopCover::isLinked(Place one, Place other) const
{
    return m_links[one][0] == other || m_links[one][1] == other;
}

void LoopCover::toggle(Place one, Place other)
{
    const bool wasLinked = isLinked(one, other);
    for (const auto &[from, to] : {std::pair(one, other), std::pair(other, one)}) {
        const Place before = wasLinked ? to : m_roads->nowhere();
        m_links[from][m_links[from][0] == before ? 0 : 1] = wasLinked ? m_roads->nowhere() : to;
    }
}

void LoopCover::linkIfLoose(Place one, Place other)
{
    if (m_seenBy[other] != notInCover && one != other && !isLinked(one, other)
        && looseEndsOf(one) > 0 && looseEndsOf(other) > 0)
        toggle(one, other);
}

} // namespace qsnake::ai
