#include "core/ai/lanes.h"

#include <algorithm>
#include <utility>

namespace qsnake::ai {
namespace {

/// Covers the fair cells with clockwise rings.
class RingCover
{
public:
    RingCover(const Roads &roads, const BoardLayout &layout)
        : m_roads(roads)
        , m_places(roads.placesOf(layout.fairCells()))
        , m_bare(roads.placeCount() + 1, 0)
        , m_onward(roads.placeCount() + 1)
    {
        for (const Place place : m_places)
            m_bare[place] = 1;
        for (const Place place : m_places)
            addBlock(place);
        for (const Place place : m_places)
            addPair(place);
    }

    const std::vector<Place> &places() const { return m_places; }
    bool covers(Place place) const { return m_onward[place].has_value(); }
    Place next(Place place) const { return m_roads.step(place, *m_onward[place]); }

    /// The place in another ring that a junction leads to from here.
    std::optional<Place> changeOver(Place place) const
    {
        const Direction onward = *m_onward[place];
        const Place across = m_roads.step(place, leftOf(onward));
        const Place oncoming = m_roads.step(next(place), leftOf(onward));
        if (m_onward[oncoming] != opposite(onward) || next(oncoming) != across || oncoming == place)
            return std::nullopt;
        return across;
    }

    /// The two places between which a ring could pass `spare` instead of the place that it does.
    std::optional<std::pair<Place, Place>> bypassThrough(Place spare) const
    {
        for (const Place from : m_roads.exits(spare)) {
            if (!covers(from))
                continue;
            const Place to = next(next(from));
            if (m_roads.leads(spare, to) && !changeOver(from) && !changeOver(next(from)))
                return std::pair(from, to);
        }
        return std::nullopt;
    }

private:
    /// A ring of 2×2 cells, if `corner` can be its top left.
    void addBlock(Place corner)
    {
        const Place right = m_roads.step(corner, Direction::Right);
        const Place below = m_roads.step(corner, Direction::Down);
        const Place across = m_roads.step(right, Direction::Down);
        if (!m_bare[corner] || !m_bare[right] || !m_bare[below] || !m_bare[across]
            || m_roads.step(across, Direction::Left) != below || right == below
            || across == corner) {
            return;
        }
        lay(corner, Direction::Right);
        lay(right, Direction::Down);
        lay(across, Direction::Left);
        lay(below, Direction::Up);
    }

    /// Bends a ring that passes `first` and a bare neighbour, so that it takes in both.
    void addPair(Place first)
    {
        for (const Direction onward : allDirections) {
            if (!m_bare[first])
                return;
            const Place second = m_roads.step(first, onward);
            const Place from = m_roads.step(first, rightOf(onward));
            if (m_bare[second] && second != first && m_onward[from] == onward
                && m_roads.step(second, rightOf(onward)) == next(from)) {
                lay(from, leftOf(onward));
                lay(first, onward);
                lay(second, rightOf(onward));
            }
        }
    }

    void lay(Place place, Direction onward)
    {
        m_bare[place] = 0;
        m_onward[place] = onward;
    }

    const Roads &m_roads;
    std::vector<Place> m_places;
    std::vector<std::uint8_t> m_bare;
    std::vector<std::optional<Direction>> m_onward;
};

std::size_t countReachable(const Roads &roads, Place from)
{
    std::vector<std::uint8_t> seen(roads.placeCount() + 1, 0);
    seen[from] = seen[roads.nowhere()] = 1;
    std::vector<Place> found{from};
    for (std::size_t index = 0; index < found.size(); ++index) {
        for (const Place exit : roads.exits(found[index])) {
            if (!std::exchange(seen[exit], 1))
                found.push_back(exit);
        }
    }
    return found.size();
}

} // namespace

Lanes::Lanes(QSize size)
    : clockwise(size, 2)
    , anticlockwise(size, 2)
{
}

void Lanes::connect(Place from, Place to)
{
    clockwise.connect(from, to);
    anticlockwise.connect(to, from);
}

std::optional<Lanes> layLanes(const Roads &roads, const BoardLayout &layout)
{
    const RingCover rings(roads, layout);
    std::vector<Place> places = rings.places();
    std::erase_if(places, [&rings](Place place) { return !rings.covers(place); });
    if (places.size() + 1 < rings.places().size())
        return std::nullopt;

    Lanes lanes(roads.size());
    for (const Place place : places)
        lanes.connect(place, rings.next(place));
    for (const Place place : places) {
        if (const std::optional<Place> across = rings.changeOver(place))
            lanes.connect(place, *across);
    }
    if (places.size() < rings.places().size()) {
        const Place spare = *std::ranges::mismatch(places, rings.places()).in2;
        const auto bypass = rings.bypassThrough(spare);
        if (!bypass)
            return std::nullopt;
        lanes.connect(bypass->first, spare);
        lanes.connect(spare, bypass->second);
    }
    if (countReachable(lanes.clockwise, rings.places().front()) != rings.places().size())
        return std::nullopt;
    return lanes;
}

Lanes layLanesAlong(const Tour &tour, const Roads &roads)
{
    const Route &places = tour.places;
    std::vector<Place> next(roads.placeCount() + 1, roads.nowhere());
    std::vector<Place> before = next;
    for (std::size_t index = 0; index < places.size(); ++index) {
        next[places[index]] = places[(index + 1) % places.size()];
        before[next[places[index]]] = places[index];
    }

    // A place whose exits are settled is struck off `unsettled`. The bypass settles two.
    std::vector<Place> unsettled = next;
    std::vector<Place> across(next.size(), roads.nowhere());
    if (tour.spare)
        unsettled[places[0]] = unsettled[places[1]] = roads.nowhere();
    for (Place place = 0; place < roads.placeCount(); ++place) {
        for (const Place side : roads.exits(place)) {
            const Place oncoming = before[side];
            if (unsettled[place] == roads.nowhere() || unsettled[oncoming] == roads.nowhere()
                || oncoming == place || !roads.leads(oncoming, next[place]))
                continue;
            across[place] = side;
            across[oncoming] = next[place];
            unsettled[place] = unsettled[oncoming] = roads.nowhere();
            // As in a clockwise ring, the first exit is the one more to the right.
            if (roads.directionOf(place, side) == rightOf(roads.directionOf(place, next[place]))) {
                std::swap(across[place], next[place]);
                std::swap(across[oncoming], next[oncoming]);
            }
        }
    }

    Lanes lanes(roads.size());
    for (const std::vector<Place> *exits : {&next, &across}) {
        for (const Place place : places) {
            if ((*exits)[place] != roads.nowhere())
                lanes.connect(place, (*exits)[place]);
        }
    }
    if (tour.spare) {
        lanes.connect(places[0], *tour.spare);
        lanes.connect(*tour.spare, places[2]);
    }
    return lanes;
}

} // namespace qsnake::ai
