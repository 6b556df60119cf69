#include "core/ai/escape.h"

#include <algorithm>

namespace qsnake::ai {
namespace {

constexpr int foodMark = Timetable::longAgo - 1;
constexpr int mostVisits = 12'000;
constexpr int largestRoomToWindIn = 2'000;

} // namespace

Escape EscapeFinder::find(const Timetable &timetable, const Roads &roads, const Game &game)
{
    Escape escape = search(timetable, roads, game);
    if (escape.kind != Escape::Kind::None || escape.room < timetable.stay()
        || escape.room > largestRoomToWindIn)
        return escape;

    // Beyond a narrow door there is no body to follow until the snake has laid some itself.
    for (Route &way : waysPastForks()) {
        m_later = timetable;
        for (const Place place : way)
            m_later.follow({&place, 1}, game.board().hasMeal(roads.cellOf(place)));
        const Escape later = search(m_later, roads, game);
        if (later.kind != Escape::Kind::None) {
            way.insert(way.end(), later.way.begin(), later.way.end());
            return {Escape::Kind::Winding, escape.room, 0, std::move(way)};
        }
        escape.shortfall = std::min(escape.shortfall, later.shortfall);
    }
    return escape;
}

Escape EscapeFinder::search(const Timetable &timetable, const Roads &roads, const Game &game)
{
    // A wide search has found open country, whatever the tail does.
    const int plenty = std::min(8 * timetable.stay() + 512, mostVisits);

    markFood(timetable, roads, game);
    m_visits.assign(1, {timetable.head(), timetable.now(), 0, 0});
    const int growth = game.rules().growth;
    bool tight = false;
    Gate gate;
    for (int index = 0; index < std::ssize(m_visits); ++index) {
        const Visit from = m_visits[index];
        for (const Place exit : roads.exits(from.place)) {
            const int opens = m_unseen.freeFrom(exit) + from.meals * growth;
            const bool covered = m_unseen.isCovered(exit);
            if ((covered && opens <= from.move) || index > plenty)
                return {Escape::Kind::Sure, index};
            if (opens <= from.move + 1) {
                tight = tight || covered;
                const bool meal = m_unseen.entryMoves()[exit] == foodMark;
                m_visits.push_back({exit, from.move + 1, from.meals + int{meal}, index});
                m_unseen.close(exit);
            } else if (covered && opens < gate.opens && index > 0) {
                gate = {exit, index, opens};
            }
        }
    }

    const int room = static_cast<int>(m_visits.size()) - 1;
    if (tight)
        return {Escape::Kind::Tight, room};
    const int wait = std::min(gate.opens - timetable.now(), timetable.stay());
    if (room > largestRoomToWindIn && room / 2 > wait)
        return {Escape::Kind::Winding, room};
    if (room > largestRoomToWindIn || room < wait || gate.opens == Timetable::never)
        return {Escape::Kind::None, room, std::max(1, wait - room / 2)};
    markFood(timetable, roads, game);
    return windTo(gate, roads);
}

/// Takes the shortest way to the gate and bends it outwards, two places at a time, until it is
/// long enough, with a move to spare for new food.
Escape EscapeFinder::windTo(const Gate &gate, const Roads &roads)
{
    const int room = static_cast<int>(m_visits.size()) - 1;
    Route ahead = wayTo(gate.from);
    for (const Place place : ahead)
        m_unseen.close(place);
    ahead.push_back(gate.place);
    std::ranges::reverse(ahead); // The next place is at the back.
    const auto isBare = [this](Place place) {
        return m_unseen.isFree(place, m_unseen.now()) && m_unseen.entryMoves()[place] != foodMark;
    };

    int shortfall = gate.opens + 1 - m_unseen.now() - static_cast<int>(ahead.size());
    Route way;
    for (Place at = m_unseen.head(); !ahead.empty();) {
        const auto side = std::ranges::find_if(allDirections, [&](Direction direction) {
            const Place first = roads.step(at, direction);
            const Place second = roads.step(ahead.back(), direction);
            return isBare(first) && isBare(second) && first != second && roads.leads(first, second);
        });
        if (shortfall > 0 && side != allDirections.end()) {
            for (const Place place : {roads.step(ahead.back(), *side), roads.step(at, *side)}) {
                ahead.push_back(place);
                m_unseen.close(place);
            }
            shortfall -= 2;
        } else {
            at = way.emplace_back(ahead.back());
            ahead.pop_back();
        }
    }
    if (shortfall > 0)
        return {Escape::Kind::None, room, shortfall};
    return {Escape::Kind::Winding, room, 0, std::move(way)};
}

Route EscapeFinder::wayTo(int visit) const
{
    Route way;
    for (; visit > 0; visit = m_visits[visit].from)
        way.push_back(m_visits[visit].place);
    std::ranges::reverse(way);
    return way;
}

/// Into both branches of the last search's first fork, and past a middle one and the last.
std::vector<Route> EscapeFinder::waysPastForks() const
{
    std::vector<int> branches;
    for (int index = 2; index < std::ssize(m_visits); ++index) {
        if (m_visits[index].from == m_visits[index - 1].from)
            branches.push_back(index);
    }
    if (branches.empty())
        return {};
    return {wayTo(branches.front()), wayTo(branches.front() - 1),
            wayTo(branches[branches.size() / 2]), wayTo(branches.back())};
}

void EscapeFinder::markFood(const Timetable &timetable, const Roads &roads, const Game &game)
{
    m_unseen = timetable;
    for (const Food &food : game.foods()) {
        if (const Place place = roads.placeOf(food.cell); !timetable.isCovered(place))
            m_unseen.entryMoves()[place] = foodMark;
    }
}

} // namespace qsnake::ai
