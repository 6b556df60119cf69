#include "ui/board/legend.h"

#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/board/food_art.h"
#include "ui/board/piece_art.h"

#include <QPainter>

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

/// So that a key tends to match its door.
Colour lowestColourOf(const Level &level, PieceKind kind)
{
    std::optional<Colour> lowest;
    for (const Piece &piece : level.pieces) {
        if (piece.kind == kind)
            lowest = std::min(piece.colour, lowest.value_or(piece.colour));
    }
    return lowest.value_or(Colour::Red);
}

bool usesPortal(const GameSetup &setup)
{
    return !setup.level.portals.empty();
}

/// The middle cell of a board that has just one thing on it.
QPixmap tilePixmap(const Theme &theme, TileKey tile, bool fromSide, int size, qreal pixelRatio)
{
    constexpr Cell middle{2, 2};
    BoardPicture picture{Grid<TileKey>({5, 7})};
    picture.tiles[middle] = tile;
    if (fromSide) {
        picture.side = SideView();
        if (tile.decor.contents.loosePiece())
            picture.side->bodies.push_back({.cells = {middle}});
    }
    const int pixels = qRound(size * pixelRatio);
    const QRect area(QPoint(middle.x, middle.y) * pixels, QSize(pixels, pixels));
    QImage image(area.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    BoardPainter(theme, pixels).paint(painter, picture, area);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return QPixmap::fromImage(image);
}

/// These differ so much under gravity that they are explained anew, even to a player who knows
/// them from flat boards.
void addGravityItems(std::vector<LegendItem> &items)
{
    const auto add = [&items](const QString &id, const QString &name, const QString &help,
                              TileKey tile, auto isUsedBy) {
        items.push_back(
            {u"gravity-"_s + id, name, help,
             [isUsedBy](const GameSetup &setup) {
                 return hasGravity(setup.level) && isUsedBy(setup);
             },
             [tile](const Theme &theme, const Level &level, int size, qreal pixelRatio) {
                 TileKey own = tile;
                 if (tile.decor.contents.fixture() == PieceKind::Door)
                     own.decor = Decor::of(PieceKind::Door, lowestColourOf(level, PieceKind::Door));
                 return tilePixmap(theme, own, true, size, pixelRatio);
             }});
    };
    const auto addPiece = [&add](PieceKind kind, const QString &help) {
        add(keyword(kind), infoOf(kind).name(), help, {.decor = Decor::of(kind)},
            [kind](const GameSetup &setup) { return countOf(setup.level, kind) > 0; });
    };
    add(u"food"_s, Text::tr("Food"),
        Text::tr("With gravity it floats, and holds you up until you eat it."),
        {TileKey::Kind::Food}, [](const GameSetup &setup) { return !setup.level.foods.empty(); });
    add(keyword(FoodKind::Reverse), infoOf(FoodKind::Reverse).name(),
        Text::tr("With gravity it always swaps your head and your tail."),
        {TileKey::Kind::Food, static_cast<std::uint8_t>(FoodKind::Reverse)},
        [](const GameSetup &setup) { return setup.serves(FoodKind::Reverse); });
    addPiece(
        PieceKind::Exit,
        Text::tr("With gravity it opens once all food is eaten. Every snake has to reach it."));
    addPiece(PieceKind::Crate,
             Text::tr("With gravity it falls. Push it or stand on it: its parts move as one."));
    addPiece(PieceKind::Door,
             Text::tr("With gravity it is solid ground, until you take the key of its colour."));
    add(u"portal"_s, Text::tr("Portal"),
        Text::tr(
            "With gravity it moves a whole snake or crate to the other portal, if there is room."),
        {TileKey::Kind::Portal}, usesPortal);
}

} // namespace

std::vector<LegendItem> allLegendItems()
{
    std::vector<LegendItem> items;
    for (const FoodInfo &food : allFoods()) {
        const FoodKind kind = food.kind;
        items.push_back(
            {QString(keyword(kind)), food.name(), food.help(),
             [kind](const GameSetup &setup) {
                 const bool hasGravityItem = kind == FoodKind::Plain || kind == FoodKind::Reverse;
                 return setup.serves(kind) && (!hasGravityItem || !hasGravity(setup.level));
             },
             [kind](const Theme &theme, const Level &, int size, qreal pixelRatio) {
                 return foodPixmap(theme, kind, size, pixelRatio);
             }});
    }
    for (const PieceInfo &piece : allPieces()) {
        const PieceKind kind = piece.kind;
        items.push_back(
            {QString(keyword(kind)), piece.name(), piece.help(),
             [kind](const GameSetup &setup) {
                 return countOf(setup.level, kind) > 0
                        && (kind == PieceKind::Key || !hasGravity(setup.level));
             },
             [kind](const Theme &theme, const Level &level, int size, qreal pixelRatio) {
                 return decorPixmap(theme, Decor::of(kind, lowestColourOf(level, kind)), size,
                                    pixelRatio);
             }});
    }
    items.push_back(
        {u"portal"_s, Text::tr("Portal"),
         Text::tr("Go in, and you come out of its twin, heading the same way."),
         [](const GameSetup &setup) { return usesPortal(setup) && !hasGravity(setup.level); },
         [](const Theme &theme, const Level &, int size, qreal pixelRatio) {
             return tilePixmap(theme, {TileKey::Kind::Portal}, false, size, pixelRatio);
         }});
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
    addGravityItems(items);
    return items;
}

} // namespace qsnake
