#include "ui/board/legend.h"

#include "ui/board/food_art.h"
#include "ui/board/piece_art.h"

namespace qsnake {
namespace {

/// All arrows are one kind.
bool hasGround(const Level &level, Tile tile)
{
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == tile || (arrowOf(tile) && arrowOf(level.map[cell])))
            return true;
    }
    return false;
}

} // namespace

std::vector<LegendItem> allLegendItems()
{
    std::vector<LegendItem> items;
    for (const FoodInfo &food : allFoods()) {
        const FoodKind kind = food.kind;
        items.push_back({QString(keyword(kind)), food.name(), food.help(),
                         [kind](const GameSetup &setup) { return setup.serves(kind); },
                         [kind](const Theme &theme, const Level &, int size, qreal pixelRatio) {
                             return foodPixmap(theme, kind, size, pixelRatio);
                         }});
    }
    for (const PieceInfo &piece : allPieces()) {
        const PieceKind kind = piece.kind;
        items.push_back(
            {QString(keyword(kind)), piece.name(), piece.help(),
             [kind](const GameSetup &setup) { return countOf(setup.level, kind) > 0; },
             [kind](const Theme &theme, const Level &level, int size, qreal pixelRatio) {
                 std::optional<Colour> lowest; // so that a key tends to match its door
                 for (const Piece &own : level.pieces) {
                     if (own.kind == kind)
                         lowest = std::min(own.colour, lowest.value_or(own.colour));
                 }
                 return decorPixmap(theme, Decor::of(kind, lowest.value_or(Colour::Red)), size,
                                    pixelRatio);
             }});
    }
    for (const GroundInfo &ground : allGround()) {
        const Tile tile = ground.tile;
        if (!ground.nameText || arrowOf(tile).value_or(Direction::Right) != Direction::Right)
            continue;
        items.push_back(
            {QString::fromLatin1(ground.nameText).toLower(), ground.name(), ground.help(),
             [tile](const GameSetup &setup) { return hasGround(setup.level, tile); },
             [tile](const Theme &theme, const Level &, int size, qreal pixelRatio) {
                 return decorPixmap(theme, {Contents().withTile(tile)}, size, pixelRatio);
             }});
    }
    return items;
}

} // namespace qsnake
