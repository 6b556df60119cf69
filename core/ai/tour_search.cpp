#include "core/ai/tour_search.h"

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
    // In reading order this makes rings of 2×2 wherever there is room, which make the autopilot's
    // best Lanes.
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

namespace {

constexpr int attemptsOnEvenArea = 4;
constexpr int attemptsOnOddArea = 24;
constexpr int flipsBeforeStuck = 50;
constexpr int mostFlipsInVain = 1'000;

} // namespace

TourSearch::TourSearch(const Roads &roads, const BoardLayout &layout)
    : m_roads(roads)
    , m_places(roads.placesOf(layout.fairCells()))
    , m_attemptsLeft(m_places.size() % 2 == 0 ? attemptsOnEvenArea : attemptsOnOddArea)
{
}

void TourSearch::goOn(int work)
{
    for (m_work += work; m_work > 0 && !isOver(); m_work -= m_cover ? m_cover->takeWork() : 0) {
        if (!m_cover)
            beginAttempt();
        else if (m_placesTied < m_cover->places().size())
            tieNextLooseEnd();
        else
            tryToJoin();
    }
}

void TourSearch::beginAttempt()
{
    // Only a wrap or a portal lets a loop have an odd length, so the first attempts try that.
    constexpr int attemptsWithEveryCell = 2;
    --m_attemptsLeft;
    const bool isOdd = m_places.size() % 2 == 1;
    const bool leavesOneOut = isOdd && attemptsOnOddArea - m_attemptsLeft > attemptsWithEveryCell;
    m_spare = leavesOneOut ? anyCorner() : std::nullopt;
    std::vector<Place> places = m_places;
    std::erase(places, m_spare);
    m_cover.emplace(m_roads, std::move(places));
    m_placesTied = 0;
    m_loops = {};
    m_flipsInVain = 0;
}

/// A tour that leaves a corner out is likely to pass the cell across from it.
std::optional<Place> TourSearch::anyCorner()
{
    std::vector<Place> corners;
    std::ranges::copy_if(m_places, std::back_inserter(corners), [this](Place place) {
        return std::ranges::count(m_roads.exits(place), m_roads.nowhere()) == 2
               && (m_roads.step(place, Direction::Up) == m_roads.nowhere())
                      != (m_roads.step(place, Direction::Down) == m_roads.nowhere());
    });
    m_work -= 4 * static_cast<int>(m_places.size());
    const std::vector<Place> &choice = corners.empty() ? m_places : corners;
    return choice[m_random.below(static_cast<int>(choice.size()))];
}

void TourSearch::tieNextLooseEnd()
{
    --m_work;
    if (const Place place = m_cover->places()[m_placesTied]; m_cover->looseEndsOf(place) == 0) {
        ++m_placesTied;
    } else if (!m_cover->addLink(place, m_random)) {
        m_work -= m_cover->takeWork();
        m_cover.reset();
    }
}

/// A flip that leaves as many loops is kept too, since it may open the way for a better one. Once
/// the search is stuck, so is a flip that adds one loop.
void TourSearch::tryToJoin()
{
    if (m_loops.count == 0) {
        m_loops = countLoops();
        m_fewestLoops = m_loops.count;
    }
    if (m_loops.count <= 1 || ++m_flipsInVain > mostFlipsInVain) {
        finishAttempt();
        return;
    }
    // Once the plain flips have failed, the longest loop may have to give way too.
    const bool isStuck = m_flipsInVain > flipsBeforeStuck && m_random.below(2) == 0;
    const Route &choice = isStuck ? m_cover->places() : m_loops.outsideLongest;
    const Place place = choice[m_random.below(static_cast<int>(choice.size()))];
    if (!m_cover->flip(place, m_cover->linksOf(place)[m_random.below(2)], m_random))
        return;
    Loops after = countLoops();
    if (after.count > m_fewestLoops + (isStuck ? 1 : 0) && after.count > m_loops.count) {
        m_cover->undoFlip();
        return;
    }
    if (after.count < m_fewestLoops) {
        m_fewestLoops = after.count;
        m_flipsInVain = 0;
    }
    m_loops = std::move(after);
}

TourSearch::Loops TourSearch::countLoops()
{
    Loops loops;
    Route longest;
    std::vector<std::uint8_t> seen(m_roads.placeCount(), 0);
    for (const Place start : m_cover->places()) {
        if (seen[start])
            continue;
        Route loop = m_cover->loopThrough(start);
        for (const Place place : loop)
            seen[place] = 1;
        ++loops.count;
        if (loop.size() > longest.size())
            loop.swap(longest);
        loops.outsideLongest.insert(loops.outsideLongest.end(), loop.begin(), loop.end());
    }
    m_work -= 2 * static_cast<int>(m_places.size());
    return loops;
}

void TourSearch::finishAttempt()
{
    const std::optional<LoopCover> cover = std::exchange(m_cover, std::nullopt);
    if (m_loops.count != 1)
        return;
    Route places = cover->loopThrough(cover->places().front());
    for (std::size_t first = 0; first < places.size(); ++first) {
        if (!m_spare
            || (m_roads.leads(places[first], *m_spare)
                && m_roads.leads(*m_spare, places[(first + 2) % places.size()]))) {
            std::ranges::rotate(places, places.begin() + static_cast<std::ptrdiff_t>(first));
            m_tour = {std::move(places), m_spare};
            return;
        }
    }
}

} // namespace qsnake::ai
