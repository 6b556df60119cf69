#include "core/ai/roads.h"

#include <algorithm>

namespace qsnake::ai {

Roads::Roads(QSize size, int fanOut)
    : m_size(size)
    , m_fanOut(fanOut)
    , m_exits(static_cast<std::size_t>((placeCount() + 1) * fanOut), nowhere())
{
}

Roads::Roads(const Terrain &terrain)
    : Roads(terrain.size(), static_cast<int>(allDirections.size()))
{
    for (const Cell cell : terrain.cells()) {
        if (!terrain.isFloor(cell))
            continue;
        for (const Direction direction : allDirections) {
            // Floor next door is by far the most common case, and the quickest to tell.
            const Cell next = adjacent(cell, direction);
            const Step step =
                terrain.isFloor(next) ? Step{next} : terrain.neighbour(cell, direction);
            if (step.isOpen())
                m_exits[placeOf(cell) * m_fanOut + static_cast<int>(direction)] =
                    placeOf(step.cell);
        }
    }
}

std::vector<Place> Roads::placesOf(std::span<const Cell> cells) const
{
    std::vector<Place> places(cells.size());
    std::ranges::transform(cells, places.begin(), [this](Cell cell) { return placeOf(cell); });
    return places;
}

bool Roads::leads(Place from, Place to) const
{
    return std::ranges::find(exits(from), to) != exits(from).end();
}

Direction Roads::directionOf(Place from, Place to) const
{
    return allDirections.at(std::ranges::find(exits(from), to) - exits(from).begin());
}

void Roads::layOutFrom(Cell cell, const Game &game)
{
    const Board &board = game.board();
    for (const Direction direction : allDirections) {
        const Step step = board.step(cell, direction);
        const bool isOpen = step.isOpen() && !board[step.cell].loosePiece()
                            && !hazardOf(board, cell, direction, step.cell);
        m_exits[placeOf(cell) * m_fanOut + static_cast<int>(direction)] =
            isOpen ? placeOf(step.cell) : nowhere();
    }
}

void Roads::update(const Game &game)
{
    if (game.layout().hasPieces()) {
        const std::uint64_t revision = game.board().revision();
        if (std::exchange(m_revisionSeen, revision) != revision) {
            for (const Cell cell : game.terrain().cells()) {
                if (game.terrain().isFloor(cell))
                    layOutFrom(cell, game);
            }
        }
        // Doors also open and shut as snakes move.
        for (const Cell door : game.layout().cellsOf(PieceKind::Door)) {
            for (const Cell side : game.terrain().neighbours(door))
                layOutFrom(side, game);
        }
        return;
    }
    for (; m_newWallsSeen < game.newWalls().size(); ++m_newWallsSeen) {
        const Place wall = placeOf(game.newWalls()[m_newWallsSeen]);
        for (const Direction direction : allDirections) {
            if (const Place side = step(wall, direction); side != nowhere())
                m_exits[side * m_fanOut + static_cast<int>(opposite(direction))] = nowhere();
        }
    }
}

void Roads::connect(Place from, Place to)
{
    Q_ASSERT(leads(from, nowhere()));
    *std::find(m_exits.begin() + from * m_fanOut, m_exits.end(), nowhere()) = to;
}

} // namespace qsnake::ai
