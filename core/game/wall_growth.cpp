#include "core/game/wall_growth.h"

namespace qsnake {

namespace {

/// Whether anything but plain floor lies in the square of cells within `reach` of the site.
bool hasObstacleWithin(int reach, Cell site, const Board &board)
{
    const Grid<Tile> &map = board.layout().setup().level.map;
    const Wrap wrap = board.layout().setup().level.wrap;
    for (const Cell offset : CellRange({2 * reach + 1, 2 * reach + 1})) {
        Cell cell{site.x + offset.x - reach, site.y + offset.y - reach};
        if (wraps(wrap, Direction::Right))
            cell.x = (cell.x + map.width()) % map.width();
        if (wraps(wrap, Direction::Down))
            cell.y = (cell.y + map.height()) % map.height();
        if (map.contains(cell) && (!board.terrain().isFloor(cell) || !board[cell].isPlainFloor()))
            return true;
    }
    return false;
}

/// A wall with floor all round it is harmless, since a snake can go round it. At a deadly edge it
/// needs more room, or it could leave a dead end or a trap room.
bool spoilsTheBoard(const Board &board, Cell site)
{
    const Terrain &terrain = board.terrain();
    if (hasObstacleWithin(1, site, board))
        return true;
    const Neighbours sides = terrain.neighbours(site);
    const auto isCorner = [&terrain](Cell side) { return terrain.neighbours(side).count < 3; };
    return sides.count < 4
           && (hasObstacleWithin(2, site, board) || std::ranges::any_of(sides, isCorner));
}

/// The cells within so many steps, counted through walls too.
std::vector<Cell> cellsWithin(int steps, Cell middle, const Board &board)
{
    const Terrain &terrain = board.terrain();
    std::vector<Cell> around{middle};
    const auto add = [&](Cell cell) {
        if (board.layout().setup().level.map.contains(cell)
            && std::ranges::count(around, cell) == 0)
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
std::vector<Cell> cellsNearHeads(const Board &board, std::span<const Snake> snakes)
{
    constexpr int steps = 3;
    constexpr int ahead = 6;
    std::vector<Cell> all;
    for (const Snake &snake : snakes) {
        if (!snake.isAlive())
            continue;
        const std::vector<Cell> around = cellsWithin(steps, snake.body.head().cell, board);
        all.insert(all.end(), around.begin(), around.end());
        for (const Direction heading : {snake.heading, snake.nextHeading()}) {
            Step step = board.step(snake.body.head().cell, heading);
            for (int count = 0; count < ahead && step.isOpen(); ++count) {
                all.push_back(step.cell);
                step = board.step(step.cell, heading);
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

std::optional<Cell> WallGrowth::draw(const Board &board, std::span<const Snake> snakes)
{
    const std::vector<Cell> tooNear = cellsNearHeads(board, snakes);
    // The sites before `untried` have not been drawn this time.
    for (int untried = static_cast<int>(m_sites.size()); untried > 0;) {
        const int drawn = m_random.below(untried--);
        std::swap(m_sites[drawn], m_sites[untried]);
        const Cell site = m_sites[untried];
        if (spoilsTheBoard(board, site)) {
            m_sites[untried] = m_sites.back();
            m_sites.pop_back();
        } else if (board.isEmpty(site) && std::ranges::count(tooNear, site) == 0) {
            return site;
        }
    }
    return std::nullopt;
}

} // namespace qsnake
