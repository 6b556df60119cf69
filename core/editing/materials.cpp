#include "core/editing/materials.h"

#include "core/board/gravity_fit.h"
#include "core/editing/edits.h"
#include "core/overloaded.h"
#include "core/text.h"

namespace qsnake {
namespace {

/// An arrow turns with each mirror.
Level withMirroredGround(Level level, const Cells &cells, Tile tile, Symmetry symmetry)
{
    std::vector<CellTransform> mirrors = mirrorsOf(symmetry, level.map.size());
    std::ranges::reverse(mirrors); // where they overlap, the stroke beats its mirrors
    for (const CellTransform &mirror : mirrors) {
        Cells images;
        for (const Cell cell : cells) {
            if (level.map.contains(cell))
                images.push_back(mirror.map(cell));
        }
        level = withGround(std::move(level), images, mirror.map(tile));
    }
    return level;
}

/// The cells on which `to` has no room beside some thing other than `from`.
Cells cellsClosedTo(const Level &level, const Material &from, const Material &to)
{
    Cells cells;
    if (familyOf(to) == Family::Ground)
        return cells;
    const auto *sort = std::get_if<PieceSort>(&to);
    const CellPart part = sort ? cellPartOf(sort->kind, level) : CellPart::Whole;
    cells = cellsHeldAgainst(level, part);
    for (const Food &food : level.foods) {
        if (Material(food.kind) != from)
            cells.push_back(food.cell);
    }
    for (const Piece &piece : level.pieces) {
        if (Material(PieceSort{piece.kind, piece.colour}) != from
            && !fitTogether(part, cellPartOf(piece.kind, level)))
            cells.push_back(piece.cell);
    }
    return cells;
}

/// Empty where the usual words hold.
QString helpUnderGravity(const Material &material)
{
    const auto *sort = std::get_if<PieceSort>(&material);
    if (!sort || sort->kind == PieceKind::Key)
        return {};
    if (sort->kind == PieceKind::Door)
        return Text::tr("It is solid until a key of its colour is taken.");
    return sort->kind == PieceKind::Crate
               ? Text::tr("It falls, and can be pushed. One stroke draws one crate, of any shape.")
               : Text::tr("It opens once no food is left. Every snake has to leave by an exit.");
}

} // namespace

Family familyOf(const Material &material)
{
    return std::visit(
        Overloaded{
            [](Tile tile) { return isSolidTile(tile) ? Family::Wall : Family::Ground; },
            [](FoodKind) { return Family::Food; }, [](PieceSort) { return Family::Piece; },
            [](Marker marker) { return marker == Marker::Start ? Family::Start : Family::Portal; }},
        material);
}

std::vector<Material> allMaterials(Colour colour)
{
    std::vector<Material> materials{Tile::Wall, Tile::Spike};
    for (const GroundInfo &ground : allGround()) {
        if (ground.letter != 0 && !isSolidTile(ground.tile))
            materials.emplace_back(ground.tile);
    }
    for (const FoodKind kind : mealKinds())
        materials.emplace_back(kind);
    for (const PieceInfo &piece : allPieces())
        materials.push_back(inColour(PieceSort{piece.kind}, colour));
    materials.emplace_back(Marker::Start);
    materials.emplace_back(Marker::Portal);
    return materials;
}

std::vector<Material> allMaterials()
{
    std::vector<Material> materials;
    for (const Material &material : allMaterials(Colour::Red)) {
        for (const Colour colour : allColours)
            materials.push_back(inColour(material, colour));
    }
    materials.erase(std::unique(materials.begin(), materials.end()), materials.end());
    return materials;
}

Material inColour(Material material, Colour colour)
{
    if (auto *sort = std::get_if<PieceSort>(&material); sort && infoOf(sort->kind).hasColour)
        sort->colour = colour;
    return material;
}

bool suits(const Material &material, const Level &level)
{
    // The open sky is no floor to paint with: the eraser makes it.
    if (const auto *tile = std::get_if<Tile>(&material))
        return hasGravity(level) ? isSolidTile(*tile) : *tile != Tile::Spike;
    if (const auto *sort = std::get_if<PieceSort>(&material))
        return !hasGravity(level) || worksWithGravity(sort->kind);
    const auto *food = std::get_if<FoodKind>(&material);
    if (!food)
        return true;
    const Rules rules = level.rules.appliedTo({});
    return servedAs(*food, rules) == *food && !(rules.turnBased && infoOf(*food).boosts);
}

QString nameOf(const Material &material)
{
    if (const auto *food = std::get_if<FoodKind>(&material))
        return infoOf(*food).name();
    if (const auto *tile = std::get_if<Tile>(&material); tile && arrowOf(*tile))
        return shortNameOf(material) + u' '
               + QStringView(u"↑→↓←")[static_cast<int>(*arrowOf(*tile))];
    if (const auto *sort = std::get_if<PieceSort>(&material);
        sort && infoOf(sort->kind).hasColour) {
        //: A piece and its colour.
        return Text::tr("%1 (%2)").arg(shortNameOf(material), colourName(sort->colour));
    }
    return shortNameOf(material);
}

QString shortNameOf(const Material &material)
{
    return std::visit(
        Overloaded{[](Tile tile) {
                       if (infoOf(tile).nameText)
                           return infoOf(tile).name();
                       return tile == Tile::Wall ? Text::tr("Wall") : Text::tr("Floor");
                   },
                   [](FoodKind kind) { return infoOf(kind).shortName(); },
                   [](PieceSort sort) { return infoOf(sort.kind).name(); },
                   [](Marker marker) {
                       return marker == Marker::Start
                                  ? Text::tr("Start", "the place where a snake begins")
                                  : Text::tr("Portal");
                   }},
        material);
}

QString helpOf(const Material &material, bool gravity)
{
    if (QString help = gravity ? helpUnderGravity(material) : QString(); !help.isEmpty())
        return help;
    return std::visit(Overloaded{[](Tile tile) {
                                     return infoOf(tile).helpText ? infoOf(tile).help() : QString();
                                 },
                                 [](FoodKind kind) { return infoOf(kind).help(); },
                                 [](PieceSort sort) { return infoOf(sort.kind).help(); },
                                 [](Marker) { return QString(); }},
                      material);
}

Result<Level> withMaterial(Level level, const Cells &cells, const Material &material,
                           Symmetry symmetry)
{
    if (familyOf(material) == Family::Ground)
        return withMirroredGround(std::move(level), cells, std::get<Tile>(material), symmetry);

    const Cells all = withMirrorImages(cells, level.map.size(), symmetry);
    if (const auto *kind = std::get_if<FoodKind>(&material))
        return withFood(std::move(level), all, *kind);
    if (const auto *sort = std::get_if<PieceSort>(&material))
        return withPieces(std::move(level), all, sort->kind, sort->colour);
    const auto *solid = std::get_if<Tile>(&material);
    return solid ? withWalls(std::move(level), all, *solid) : level;
}

Cells cellsWith(const Level &level, const Cells &area, const Material &material)
{
    Cells things;
    for (const Food &food : level.foods) {
        if (Material(food.kind) == material)
            things.push_back(food.cell);
    }
    for (const auto &[cell, kind, colour, group] : level.pieces) {
        if (Material(PieceSort{kind, colour}) == material)
            things.push_back(cell);
    }
    const Grid<bool> hasThing = maskOf(level, things);
    Cells cells;
    std::ranges::copy_if(area, std::back_inserter(cells), [&](Cell cell) {
        return level.map.contains(cell)
               && (hasThing[cell] || Material(level.map[cell]) == material);
    });
    return cells;
}

Result<Level> withReplaced(Level level, const Cells &area, const Material &from, const Material &to)
{
    if (from == to)
        return level;
    Cells cells = cellsWith(level, area, from);
    const Grid<bool> closed = maskOf(level, cellsClosedTo(level, from, to));
    std::erase_if(cells, [&closed](Cell cell) { return closed[cell]; });

    const Grid<bool> replaced = maskOf(level, cells);
    const auto goes = [&](Cell cell, const Material &material) {
        return material == from && replaced.contains(cell) && replaced[cell];
    };
    std::erase_if(level.foods, [&goes](const Food &food) { return goes(food.cell, food.kind); });
    std::erase_if(level.pieces, [&goes](const Piece &piece) {
        return goes(piece.cell, PieceSort{piece.kind, piece.colour});
    });
    if (std::holds_alternative<Tile>(from) && !std::holds_alternative<Tile>(to))
        level = withGround(std::move(level), cells, Tile::Floor);
    return withMaterial(std::move(level), cells, to);
}

} // namespace qsnake
