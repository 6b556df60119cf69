#include "core/game/pasture.h"

#include "core/game/game.h"

namespace qsnake {
namespace {

/// Holes, fragile floor, crates and doors count as walls, and bodies do not.
bool isDependable(Cell cell, const PieceBoard &board)
{
    const PieceBoard::Spot &spot = board[cell];
    return spot.tile != Tile::Hole && spot.tile != Tile::Fragile && !spot.hasCrate
           && spot.fixture != PieceKind::Door;
}

/// The cells that `seed` leads to, or else those that lead to it.
Grid<bool> floodWithArrows(Cell seed, bool leadsTo, const Game &game)
{
    const PieceBoard &board = *game.pieces();
    Grid<bool> seen(game.terrain().size());
    seen[seed] = true;
    std::vector<Cell> pending{seed};
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections) {
            const Step step = game.terrain().neighbour(cell, direction);
            if (!step.isOpen() || seen[step.cell] || !isDependable(step.cell, board)
                || isAgainstArrow(board[cell].tile, leadsTo ? direction : opposite(direction),
                                  board[step.cell].tile))
                continue;
            seen[step.cell] = true;
            pending.push_back(step.cell);
        }
    }
    return seen;
}

} // namespace

bool Pasture::keepUpWith(const Game &game)
{
    const std::uint64_t revision = game.pieces()->revision() + game.newWalls().size();
    if (!m_headRegions.empty() && revision == m_revision && regionsOfHeads(game) == m_headRegions
        && std::ranges::count(m_headRegions, 0) == 0)
        return false;
    survey(game);
    m_revision = revision;
    m_headRegions = regionsOfHeads(game);
    return true;
}

std::vector<int> Pasture::regionsOfHeads(const Game &game) const
{
    std::vector<int> regions;
    for (const Snake &snake : game.snakes())
        regions.push_back(snake.isAlive() ? m_regions[snake.body.head().cell] : -1);
    return regions;
}

void Pasture::survey(const Game &game)
{
    const Terrain &terrain = game.terrain();
    const PieceBoard &board = *game.pieces();
    m_regions = Grid<std::uint8_t>(terrain.size());
    int count = 0;
    for (const Snake &snake : game.snakes()) {
        const Cell head = snake.body.head().cell;
        if (!snake.isAlive())
            continue;
        for (const Cell seed :
             isDependable(head, board) ? Neighbours{{head}, 1} : terrain.neighbours(head)) {
            if (m_regions[seed] == 0 && isDependable(seed, board))
                addRegionOf(seed, ++count, game);
        }
    }

    m_reach = Grid<Reach>(terrain.size());
    for (const Cell cell : terrain.cells())
        m_reach[cell] = m_regions[cell] > 0 ? Reach::Fair : Reach::Sealed;
    markDeadEnds(terrain, m_reach);
    m_cells = cellsWith(m_reach, Reach::Fair);
    std::erase_if(m_cells, [&board](Cell cell) { return !board[cell].isPlain(); });
    m_bearsFood = Grid<bool>(terrain.size());
    for (const Cell cell : m_cells)
        m_bearsFood[cell] = true;
}

void Pasture::addRegionOf(Cell seed, int number, const Game &game)
{
    const Grid<bool> there = floodWithArrows(seed, true, game);
    const Grid<bool> back = floodWithArrows(seed, false, game);
    for (const Cell cell : there.cells()) {
        if (there[cell] && back[cell])
            m_regions[cell] = static_cast<std::uint8_t>(number);
    }
}

} // namespace qsnake
