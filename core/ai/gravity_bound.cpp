#include "core/ai/gravity_bound.h"

#include <deque>

namespace qsnake::ai {
namespace {

using Place = GravityScene::Place;
using Distance = std::array<std::int16_t, 4>;

/// A Distance has a count for each direction. But falling is free, so Down's counts all moves.
constexpr auto allMoves = static_cast<std::size_t>(Direction::Down);
/// Longer ways count as this long, so that two distances can always be added.
constexpr std::int16_t longestWay = 8000;
constexpr std::int16_t noWay = 2 * longestWay + 1;
constexpr Distance outOfReach{noWay, noWay, noWay, noWay};

/// Count by count.
template <typename Operation>
void combine(Distance &distance, const Distance &other, Operation operation)
{
    for (std::size_t count = 0; count < distance.size(); ++count)
        distance[count] = static_cast<std::int16_t>(operation(distance[count], other[count]));
}

/// Where a head could get to, if only walls and spikes were in its way.
class HeadWays
{
public:
    explicit HeadWays(const GravityScene &scene)
        : m_scene(scene)
        , m_isOpen(scene.placeCount())
    {
        for (Place place = 0; place < scene.placeCount(); ++place)
            m_isOpen[place] = !scene.isSolid(place);
        for (const Place door : scene.doors())
            m_isOpen[door] = true;
    }

    /// From each place to the nearest of these. A head falls into an exit, but not into food.
    std::vector<Distance> distancesTo(std::span<const Place> targets) const
    {
        std::vector<Distance> distances(m_scene.placeCount(), outOfReach);
        for (std::size_t count = 0; count < outOfReach.size(); ++count)
            spread(targets, count, distances);
        return distances;
    }

private:
    /// Breadth first and backwards, with the steps that are free before those that count.
    void spread(std::span<const Place> targets, std::size_t count,
                std::vector<Distance> &distances) const
    {
        std::deque<Place> open;
        const auto reach = [&](Place place, int moves, bool isFree) {
            moves = std::min<int>(moves + int{!isFree}, longestWay);
            if (!m_isOpen[place] || distances[place][count] <= moves)
                return;
            distances[place][count] = static_cast<std::int16_t>(moves);
            open.insert(isFree ? open.begin() : open.end(), place);
        };
        for (const Place target : targets)
            reach(target, 0, true);
        while (!open.empty()) {
            const Place to = open.front();
            open.pop_front();
            const int moves = distances[to][count];
            const bool isFood =
                to == targets.front() && m_scene.spaceAt(to) == GravityScene::Space::Food;
            for (const Direction direction : allDirections) {
                const bool counts = count == allMoves
                                        ? direction != Direction::Down || isFood
                                        : count == static_cast<std::size_t>(direction);
                reach(to - m_scene.stepOf(direction), moves, !counts);
            }
            for (const int outlet : {0, 1}) {
                if (const std::optional<Place> from = beforePortal(to, outlet); from && !isFood)
                    reach(*from, moves, true);
            }
        }
    }

    /// Where a head was, if it came here as any part of its snake came out of that portal.
    std::optional<Place> beforePortal(Place place, int outlet) const
    {
        if (m_scene.portals()[outlet] == 0)
            return std::nullopt;
        const Cell head = m_scene.cellAt(place);
        const Cell out = m_scene.cellAt(m_scene.portals()[outlet]);
        const Cell in = m_scene.cellAt(m_scene.portals()[1 - outlet]);
        const Cell before{head.x - out.x + in.x, head.y - out.y + in.y};
        if (std::abs(head.x - out.x) + std::abs(head.y - out.y) >= m_scene.longestSnake()
            || !m_scene.contains(before))
            return std::nullopt;
        return m_scene.placeOf(before);
    }

    const GravityScene &m_scene;
    std::vector<bool> m_isOpen;
};

} // namespace

GravityBound::GravityBound(const GravityScene &scene)
{
    const HeadWays ways(scene);
    std::vector<Place> exits;
    for (Place place = 0; place < scene.placeCount(); ++place) {
        if (scene.spaceAt(place) == GravityScene::Space::Exit)
            exits.push_back(place);
    }
    m_toExit = ways.distancesTo(exits);

    constexpr int mostDistances = 1 << 17;
    for (int item = 0; item < std::ssize(scene.items()); ++item) {
        const auto &[place, food, colour] = scene.items()[item];
        if (!food || scene.isTaken(item))
            continue;
        if (infoOf(*food).swaps)
            m_reversingFoods.push_back(item);
        if (std::ssize(m_foods) * scene.placeCount() < mostDistances)
            m_foods.push_back({item, m_toExit[place], ways.distancesTo({&place, 1})});
    }
}

std::optional<int> GravityBound::movesLeft(const GravityScene &scene) const
{
    // A head could still turn up at its tail's end, and even beyond a wall.
    for (const int item : m_reversingFoods) {
        if (!scene.isTaken(item))
            return scene.foodsLeft();
    }

    std::array<Place, limits::maxStarts> heads;
    int headCount = 0;
    Distance needed{};
    for (int snake = 0; snake < scene.snakeCount(); ++snake) {
        if (scene.isOnBoard(snake)) {
            const Place head = heads[headCount++] = scene.placesOf(snake).front();
            combine(needed, m_toExit[head], std::ranges::max);
        }
    }
    for (const Target &food : m_foods) {
        if (scene.isTaken(food.item))
            continue;
        Distance nearest = outOfReach;
        for (const Place head : std::span(heads).first(headCount))
            combine(nearest, food.from[head], std::ranges::min);
        combine(nearest, food.onToExit, std::plus());
        combine(needed, nearest, std::ranges::max);
    }
    const auto [up, right, all, left] = needed;
    if (all >= noWay)
        return std::nullopt;
    return std::max({int{all}, up + right + left, scene.foodsLeft()});
}

} // namespace qsnake::ai
