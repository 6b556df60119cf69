#include "core/editing/crates.h"

#include "core/editing/edits.h"

namespace qsnake {
namespace {

Result<Level> withCrateCells(Level level, Cells cells, Cell from)
{
    std::ranges::copy(cellsOfCrateAt(level, from), std::back_inserter(cells));
    const Grid<bool> isPart = maskOf(level, cells);
    const int group = highestCrateGroup(level) + 1;
    Result<Level> drawn = withPieces(std::move(level), cells, PieceKind::Crate, Colour::Red);
    if (!drawn)
        return drawn;
    for (Piece &piece : drawn->pieces) {
        if (piece.kind == PieceKind::Crate && isPart.contains(piece.cell) && isPart[piece.cell])
            piece.group = group;
    }
    return drawn;
}

} // namespace

bool drawsWideCrate(const Material &material, const Level &level)
{
    return material == Material(PieceSort{PieceKind::Crate}) && hasGravity(level);
}

Result<Level> withCrateDrawn(Level level, const Cells &cells, Cell from, Symmetry symmetry)
{
    const Cells stroke = withMirrorImages(cells, level.map.size(), Symmetry::None);
    Cells laid;
    for (const CellTransform &mirror : mirrorsOf(symmetry, level.map.size())) {
        Cells image = stroke;
        for (Cell &cell : image)
            cell = mirror.map(cell);
        const Grid<bool> isLaid = maskOf(level, laid);
        const auto met = std::ranges::find_if(
            image, [&isLaid](Cell cell) { return isLaid.contains(cell) && isLaid[cell]; });
        Result<Level> next =
            withCrateCells(std::move(level), image, met != image.end() ? *met : mirror.map(from));
        if (!next)
            return next;
        level = std::move(*next);
        laid.insert(laid.end(), image.begin(), image.end());
    }
    return level;
}

Cells cellsOfCrateAt(const Level &level, Cell cell)
{
    const auto crate = std::ranges::find_if(level.pieces, [cell](const Piece &piece) {
        return piece.cell == cell && piece.kind == PieceKind::Crate;
    });
    if (crate == level.pieces.end())
        return {};
    if (crate->group == 0)
        return {cell};
    Cells cells;
    for (const Piece &piece : level.pieces) {
        if (piece.group == crate->group)
            cells.push_back(piece.cell);
    }
    return cells;
}

int highestCrateGroup(const Level &level)
{
    return level.pieces.empty() ? 0 : std::ranges::max(level.pieces, {}, &Piece::group).group;
}

} // namespace qsnake
