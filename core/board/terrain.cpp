#include "core/board/terrain.h"

#include "core/board/cell_parts.h"

#include <algorithm>

namespace qsnake {

Terrain::Terrain(const Level &level)
    : m_ground(level.map.size())
    , m_wrap(level.wrap)
{
    for (const Cell cell : cells())
        m_ground[cell] = isSolidTile(level.map[cell]) ? Ground::Wall : Ground::Floor;
    if (hasGravity(level))
        return;

    for (const Portal &portal : level.portals) {
        if (!isFloor(portal.first) || !isFloor(portal.second) || portal.first == portal.second)
            continue;
        m_ground[portal.first] = m_ground[portal.second] = Ground::Portal;
        m_portals.push_back(portal);
    }
}

Step Terrain::unusualStep(Cell from, Direction direction) const
{
    Cell cell = beside(from, direction);
    if (m_ground.contains(cell) && m_ground[cell] == Ground::Portal)
        cell = beside(partnerOf(cell), direction);

    if (!m_ground.contains(cell))
        return {cell, Obstacle::Edge};
    return {cell, m_ground[cell] == Ground::Floor ? Obstacle::None : Obstacle::Wall};
}

Neighbours Terrain::neighbours(Cell cell) const
{
    Neighbours found;
    // Whole boards are flooded through here, and most cells have only floor and walls beside them.
    const auto isPlain = [&](Direction direction) {
        const Cell next = adjacent(cell, direction);
        return m_ground.contains(next) && m_ground[next] != Ground::Portal;
    };
    if (isPlain(Direction::Up) && isPlain(Direction::Right) && isPlain(Direction::Down)
        && isPlain(Direction::Left)) {
        for (const Cell next : {Cell{cell.x, cell.y - 1},
                                {cell.x + 1, cell.y},
                                {cell.x, cell.y + 1},
                                {cell.x - 1, cell.y}}) {
            if (m_ground[next] == Ground::Floor)
                found.cells[found.count++] = next;
        }
        return found;
    }

    for (const Direction direction : allDirections) {
        const Step step = neighbour(cell, direction);
        // Only a portal can lead back to the cell itself, or to one neighbour by a second way.
        const bool repeats =
            !m_portals.empty()
            && (step.cell == cell || std::ranges::find(found, step.cell) != found.end());
        if (step.isOpen() && !repeats)
            found.cells[found.count++] = step.cell;
    }
    return found;
}

Cell Terrain::beside(Cell cell, Direction direction) const
{
    const Cell next = adjacent(cell, direction);
    if (m_ground.contains(next) || !wraps(m_wrap, direction))
        return next;
    return {(next.x + m_ground.width()) % m_ground.width(),
            (next.y + m_ground.height()) % m_ground.height()};
}

Cell Terrain::partnerOf(Cell portalCell) const
{
    const auto portal = std::ranges::find_if(m_portals, [portalCell](const Portal &candidate) {
        return candidate.first == portalCell || candidate.second == portalCell;
    });
    return portal->first == portalCell ? portal->second : portal->first;
}

} // namespace qsnake
