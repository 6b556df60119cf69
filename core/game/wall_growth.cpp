#include "core/game/wall_growth.h"

#include "core/game/game.h"

namespace qsnake {

namespace {

/// Whether anything but plain floor lies in the square of cells within `reach` of the site.
bool hasObstacleWithin(int reach, Cell site, const Game &game)
{
    const Grid<Tile> &map = game.level().map;
    const Wrap wrap = game.level().wrap;
    for (const Cell offset : CellRange({2 * reach + 1, 2 * reach + 1})) {
        Cell cell{site.x + offset.x - reach, site.y + offset.y - reach};
        if (wraps(wrap, Direction::Right))
            cell.x = (cell.x + map.width()) % map.width();
        if (wraps(wrap, Direction::Down))
            cell.y = (cell.y + map.height()) % map.height();
        if (map.contains(cell)
            && (!game.terrain().isFloor(cell)
                || (game.pieces() && !(*game.pieces())[cell].isPlain())))
            return true;
    }
    return false;
}

/// With floor all round it a wall parts nothing, since a snake can go round it. At a deadly edge
/// it needs more room, or it could leave a dead end, or a pocket with one cell for a way in and
/// out.
bool spoilsTheBoard(const Game &game, Cell site)
{
    const Terrain &terrain = game.terrain();
    if (hasObstacleWithin(1, site, game))
        return true;
    const Neighbours sides = terrain.neighbours(site);
    const auto isCorner = [&terrain](Cell side) { return terrain.neighbours(side).count < 3; };
    return sides.count < 4
           && (hasObstacleWithin(2, site, game) || std::ranges::any_of(sides, isCorner));
}

/// Through walls too, since they hide nothing from a player's eye.
std::vector<Cell> cellsWithin(int steps, Cell middle, const Game &game)
{
    const Terrain &terrain = game.terrain();
    std::vector<Cell> around{middle};
    const auto add = [&](Cell cell) {
        if (game.level().map.contains(cell) && std::ranges::count(around, cell) == 0)
            around.push_back(cell);
    };
    for (std::size_t next = 0; steps > 0; --steps) {
        for (const std::size_t end = around.size(); next < end; ++next) {
            for (const Direction direction : allDirections) {
                add(terrain.beside(around[next], direction));
                add(terrain.neighbour(around[next], direction).cell);
            }
        }
    }
    return around;
}

/// Where a new wall would leave no time to react.
std::vector<Cell> cellsNearHeads(const Game &game)
{
    constexpr int steps = 3;
    constexpr int ahead = 6;
    const Terrain &terrain = game.terrain();
    std::vector<Cell> all;
    for (const Snake &snake : game.snakes()) {
        if (!snake.isAlive())
            continue;
        const std::vector<Cell> around = cellsWithin(steps, snake.body.head().cell, game);
        all.insert(all.end(), around.begin(), around.end());
        for (const Direction heading : {snake.heading, snake.nextHeading()}) {
            Step step = terrain.neighbour(snake.body.head().cell, heading);
            for (int count = 0; count < ahead && step.isOpen(); ++count) {
                all.push_back(step.cell);
                step = terrain.neighbour(step.cell, heading);
            }
        }
    }
    return all;
}

} // namespace

WallGrowth::WallGrowth(std::uint64_t seed, std::vector<Cell> sites)
    : m_random(seed ^ streams::walls)
    , m_sites(std::move(sites))
{
}

std::optional<Cell> WallGrowth::draw(const Game &game)
{
    const std::vector<Cell> tooNear = cellsNearHeads(game);
    // The sites before `untried` have not been drawn this time.
    for (int untried = static_cast<int>(m_sites.size()); untried > 0;) {
        const int drawn = m_random.below(untried--);
        std::swap(m_sites[drawn], m_sites[untried]);
        const Cell site = m_sites[untried];
        if (spoilsTheBoard(game, site)) {
            m_sites[untried] = m_sites.back();
            m_sites.pop_back();
        } else if (game.occupancy().isEmpty(site) && std::ranges::count(tooNear, site) == 0) {
            return site;
        }
    }
    return std::nullopt;
}

} // namespace qsnake
