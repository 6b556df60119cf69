#pragma once

#include "core/ai/timetable.h"

#include <algorithm>
#include <functional>

namespace qsnake::ai {

/// A breadth-first search that counts on the cells that tails will have left on the way.
class Pathfinder
{
public:
    enum class Verdict : std::uint8_t { GoOn, Avoid, Stop };

    explicit Pathfinder(const Roads &roads);

    /// Spreads from `start`, which is entered on `move`, and asks `inspect(place, move)` about each
    /// new place. Returns the one at which it was told to stop.
    template <typename Inspect>
    std::optional<Place> search(const Timetable &timetable, const Roads &roads, Place start,
                                int move, Inspect inspect)
    {
        forget();
        m_visits.push_back({start, move});
        m_cameFrom[start] = start;
        for (std::size_t index = 0; index < m_visits.size(); ++index) {
            const Visit from = m_visits[index];
            if (from.move == deadEnd)
                continue;
            for (const Place exit : roads.exits(from.place)) {
                if (m_cameFrom[exit] != unseen || !timetable.isFree(exit, from.move + 1))
                    continue;
                m_cameFrom[exit] = from.place;
                const Verdict verdict = inspect(exit, from.move + 1);
                m_visits.push_back({exit, verdict == Verdict::Avoid ? deadEnd : from.move + 1});
                if (verdict == Verdict::Stop)
                    return exit;
            }
        }
        return std::nullopt;
    }

    /// The same, but cheapest first. `costOf(place, move)` gives none for a place to avoid.
    /// Returns whether it came to `goal` within `mostVisits`.
    template <typename CostOf>
    bool searchCheapest(const Timetable &timetable, const Roads &roads, Place start, int move,
                        Place goal, int mostVisits, CostOf costOf)
    {
        forget();
        m_visits.push_back({start, move});
        m_cameFrom[start] = start;
        m_offers.assign(1, 0);
        while (!m_offers.empty() && visited() < mostVisits) {
            std::ranges::pop_heap(m_offers, std::greater());
            const long long cost = m_offers.back() / offersPerCost;
            const Visit from = m_visits[m_offers.back() % offersPerCost];
            m_offers.pop_back();
            for (const Place exit : roads.exits(from.place)) {
                if (m_cameFrom[exit] != unseen || !timetable.isFree(exit, from.move + 1))
                    continue;
                m_cameFrom[exit] = from.place;
                m_visits.push_back({exit, from.move + 1});
                if (exit == goal)
                    return true;
                if (const std::optional<int> step = costOf(exit, from.move + 1)) {
                    m_offers.push_back((cost + *step) * offersPerCost + visited() - 1);
                    std::ranges::push_heap(m_offers, std::greater());
                }
            }
        }
        return false;
    }

    /// Appends the last search's way to a place that it inspected.
    void appendWayTo(Place place, Route &route) const;
    /// The shortest routes to the nearest few foods, nearest first. None leads over other food.
    std::vector<Route> routesToFood(const Timetable &timetable, const Roads &roads,
                                    const Game &game, int most, int mostVisits = Timetable::never);

    /// The places that the last search came to.
    int visited() const { return static_cast<int>(m_visits.size()); }

private:
    static constexpr Place unseen = -1;
    static constexpr int deadEnd = -1;
    static constexpr long long offersPerCost = 1 << 20;

    struct Visit
    {
        Place place;
        int move;
    };

    void forget();

    std::vector<Place> m_cameFrom;
    std::vector<Visit> m_visits;
    /// A heap of costs, each with its visit's index in the low bits: no ties, so one order
    /// anywhere.
    std::vector<long long> m_offers;
    std::vector<std::uint8_t> m_hasFood;
};

} // namespace qsnake::ai
