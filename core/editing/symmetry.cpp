#include "core/editing/symmetry.h"

namespace qsnake {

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
        return {{}, half, quarter, quarter.then(half)};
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

std::vector<Start> withMirrorImages(const Start &start, QSize board, Symmetry symmetry)
{
    std::vector<Start> starts{start};
    for (const CellTransform &mirror : mirrorsOf(symmetry, board)) {
        const Cell head = mirror.map(start.head);
        if (covers({{}, board}, head) && std::ranges::count(starts, head, &Start::head) == 0)
            starts.push_back({head, mirror.map(start.heading), start.length});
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
