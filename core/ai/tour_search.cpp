#include "core/ai/tour_search.h"

#include <algorithm>

namespace qsnake::ai {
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
    const bool leavesOneOut = --m_attemptsLeft < attemptsOnOddArea - 2 && m_places.size() % 2 == 1;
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

/// A flip that leaves as many loops is kept too, since it may open the way for a better one.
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
