#include "core/editing/symmetry.h"

#include "core/board/starts.h"

namespace qsnake {
namespace {

/// The part of the board whose mirror images make up the rest.
QRect repeatedPart(Symmetry symmetry, QSize board)
{
    const QSize half((board.width() + 1) / 2, (board.height() + 1) / 2);
    if (symmetry == Symmetry::LeftRight)
        return {0, 0, half.width(), board.height()};
    if (symmetry == Symmetry::TopBottom)
        return {0, 0, board.width(), half.height()};
    if (symmetry == Symmetry::Both)
        return {{}, half};
    const QRect square = turningSquareOf(board);
    return {square.topLeft(), QSize(square.width() / 2, square.height() / 2)};
}

} // namespace

QRect turningSquareOf(QSize board)
{
    const QRect area({}, board);
    return area & CellTransform::turnRight(area).map(area);
}

std::vector<CellTransform> mirrorsOf(Symmetry symmetry, QSize board)
{
    const QRect area({}, board);
    const CellTransform leftRight = CellTransform::flipLeftRight(area);
    const CellTransform topBottom = CellTransform::flipTopBottom(area);
    const CellTransform half = leftRight.then(topBottom);
    const CellTransform quarter = CellTransform::turnRight(area);
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::LeftRight:
        return {{}, leftRight};
    case Symmetry::TopBottom:
        return {{}, topBottom};
    case Symmetry::Both:
        return {{}, half, leftRight, topBottom};
    case Symmetry::HalfTurn:
        return {{}, half};
    case Symmetry::QuarterTurn:
        // Not `half`: where the sides differ by an odd number, the square is off the board's
        // middle.
        return {{}, quarter.then(quarter), quarter, quarter.then(quarter).then(quarter)};
    }
    return {CellTransform()};
}

Cells withMirrorImages(const Cells &cells, QSize board, Symmetry symmetry)
{
    const std::vector<CellTransform> mirrors = mirrorsOf(symmetry, board);
    Grid<bool> seen(board);
    Cells all;
    for (const Cell cell : cells) {
        if (!seen.contains(cell))
            continue;
        for (const CellTransform &mirror : mirrors) {
            if (const Cell image = mirror.map(cell); seen.contains(image) && !seen[image]) {
                seen[image] = true;
                all.push_back(image);
            }
        }
    }
    return all;
}

Level generateLevel(WallPattern pattern, QSize size, std::uint64_t seed, Symmetry symmetry)
{
    Level level = generateLevel(pattern, size, seed);
    if (symmetry == Symmetry::None || symmetry == Symmetry::HalfTurn)
        return level;

    // A generated board is connected and open at its corners, so copies of it side by side are too.
    level.map = Grid<Tile>(size);
    if (const QRect part = repeatedPart(symmetry, size); limits::allowsSize(part.size())) {
        const Grid<Tile> map = generateLevel(pattern, part.size(), seed).map;
        Cells walls;
        for (const Cell cell : map.cells()) {
            if (map[cell] == Tile::Wall)
                walls.push_back({part.left() + cell.x, part.top() + cell.y});
        }
        for (const Cell cell : withMirrorImages(walls, size, symmetry))
            level.map[cell] = Tile::Wall;
    }
    level.starts = {chooseRoomyStart(level).value()};
    return level;
}

std::vector<Start> withMirrorImages(const Start &start, QSize board, Symmetry symmetry)
{
    std::vector<Start> starts;
    Grid<bool> taken(board);
    const auto isFree = [&taken](Cell cell) { return taken.contains(cell) && !taken[cell]; };
    for (const CellTransform &mirror : mirrorsOf(symmetry, board)) {
        const Start image = mirror.map(start);
        const Cells cells = cellsOf(image);
        if (!starts.empty() && !std::ranges::all_of(cells, isFree))
            continue;
        starts.push_back(image);
        for (const Cell cell : cells) {
            if (taken.contains(cell))
                taken[cell] = true;
        }
    }
    return starts;
}

std::vector<Portal> withMirrorImages(const Portal &portal, QSize board, Symmetry symmetry)
{
    std::vector<Portal> portals{portal};
    const auto isFree = [&](Cell cell) {
        return covers({{}, board}, cell)
               && std::ranges::none_of(portals, [cell](const Portal &some) {
                      return some.first == cell || some.second == cell;
                  });
    };
    for (const CellTransform &mirror : mirrorsOf(symmetry, board)) {
        const Portal image{mirror.map(portal.first), mirror.map(portal.second)};
        if (isFree(image.first) && isFree(image.second))
            portals.push_back(image);
    }
    return portals;
}

} // namespace qsnake
