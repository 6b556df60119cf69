#include "core/game/food_area.h"

namespace qsnake {
namespace {

/// Whether a snake can count on passing there twice. Bodies move on, so they do not count.
bool staysOpen(Contents contents)
{
    const Tile tile = contents.tile();
    return tile != Tile::Wall && tile != Tile::Hole && tile != Tile::Fragile
           && !contents.hasPieceThat(&PieceInfo::blocksFood);
}

enum class Flow : std::uint8_t { FromSeed, ToSeed };

/// The cells that `seed` leads to, or those that lead to it. Arrows make the difference.
Grid<bool> floodWithArrows(const Board &board, Cell seed, Flow flow)
{
    Grid<bool> seen(board.terrain().size());
    seen[seed] = true;
    std::vector<Cell> pending{seed};
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections) {
            const Step step = board.terrain().neighbour(cell, direction);
            const Direction travel = flow == Flow::FromSeed ? direction : opposite(direction);
            if (!step.isOpen() || seen[step.cell] || !staysOpen(board[step.cell])
                || isAgainstArrow(board[cell].tile(), travel, board[step.cell].tile()))
                continue;
            seen[step.cell] = true;
            pending.push_back(step.cell);
        }
    }
    return seen;
}

} // namespace

bool FoodArea::update(const Board &board, std::span<const Snake> snakes)
{
    if (!m_headRegions.empty() && board.revision() == m_revision
        && regionsOfHeads(snakes) == m_headRegions && std::ranges::count(m_headRegions, 0) == 0)
        return false;
    rebuild(board, snakes);
    m_revision = board.revision();
    m_headRegions = regionsOfHeads(snakes);
    return true;
}

std::vector<int> FoodArea::regionsOfHeads(std::span<const Snake> snakes) const
{
    std::vector<int> regions;
    for (const Snake &snake : snakes)
        regions.push_back(snake.isAlive() ? m_regions[snake.body.head().cell] : -1);
    return regions;
}

void FoodArea::rebuild(const Board &board, std::span<const Snake> snakes)
{
    const Terrain &terrain = board.terrain();
    m_regions = Grid<std::uint8_t>(terrain.size());
    int count = 0;
    for (const Snake &snake : snakes) {
        const Cell head = snake.body.head().cell;
        if (!snake.isAlive())
            continue;
        for (const Cell seed :
             staysOpen(board[head]) ? Neighbours{{head}, 1} : terrain.neighbours(head)) {
            if (m_regions[seed] == 0 && staysOpen(board[seed]))
                addRegionOf(seed, ++count, board);
        }
    }

    m_reach = Grid<Reach>(terrain.size());
    for (const Cell cell : terrain.cells())
        m_reach[cell] = m_regions[cell] > 0 ? Reach::Fair : Reach::Sealed;
    markDeadEnds(terrain, m_reach);
    m_cells = cellsWith(m_reach, Reach::Fair);
    std::erase_if(m_cells, [&board](Cell cell) { return !board[cell].isPlainFloor(); });
    m_contains = Grid<bool>(terrain.size());
    for (const Cell cell : m_cells)
        m_contains[cell] = true;
}

void FoodArea::addRegionOf(Cell seed, int number, const Board &board)
{
    const Grid<bool> there = floodWithArrows(board, seed, Flow::FromSeed);
    const Grid<bool> back = floodWithArrows(board, seed, Flow::ToSeed);
    for (const Cell cell : there.cells()) {
        if (there[cell] && back[cell])
            m_regions[cell] = static_cast<std::uint8_t>(number);
    }
}

} // namespace qsnake
