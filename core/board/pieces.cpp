#include "core/board/pieces.h"

#include "core/table.h"
#include "core/text.h"

namespace qsnake {
namespace {

constexpr std::array<PieceInfo, pieceKindCount> pieceTable{{
    {.kind = PieceKind::Key,
     .since = 2,
     .layer = Layer::Fixed,
     .hasColour = true,
     .blocksPushes = true,
     .worksWithGravity = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Key"),
     .helpText = QT_TRANSLATE_NOOP("Text", "Take it, and every door of its colour is gone.")},
    {.kind = PieceKind::Door,
     .since = 2,
     .layer = Layer::Fixed,
     .hasColour = true,
     .needsFirmGround = true,
     .blocksFood = true,
     .worksWithGravity = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Door"),
     .helpText = QT_TRANSLATE_NOOP(
         "Text",
         "A key or the plates of its colour open it. It never shuts on a snake or a crate.")},
    {.kind = PieceKind::Plate,
     .since = 2,
     .layer = Layer::Floor,
     .hasColour = true,
     .needsFirmGround = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Plate"),
     .helpText = QT_TRANSLATE_NOOP(
         "Text", "While snakes or crates lie on all plates of a colour, its doors are open.")},
    {.kind = PieceKind::Crate,
     .since = 2,
     .layer = Layer::Loose,
     .blocksPushes = true,
     .blocksFood = true,
     .worksWithGravity = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Crate"),
     .helpText = QT_TRANSLATE_NOOP(
         "Text", "Push it, if there is room behind it. It holds a plate down, or fills a hole.")},
    {.kind = PieceKind::Exit,
     .since = 2,
     .layer = Layer::Fixed,
     .needsFirmGround = true,
     .blocksPushes = true,
     .worksWithGravity = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Exit"),
     .helpText = QT_TRANSLATE_NOOP("Text", "It lights up once the goal is met. Reach it to win.")},
}};
static_assert(isInOrderOf(pieceTable, &PieceInfo::kind));

} // namespace

QString PieceInfo::name() const
{
    return Text::tr(nameText);
}

QString PieceInfo::help() const
{
    return Text::tr(helpText);
}

std::span<const PieceInfo> allPieces()
{
    return pieceTable;
}

const PieceInfo &infoOf(PieceKind kind)
{
    return pieceTable.at(static_cast<std::size_t>(kind));
}

QString colourName(Colour colour)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Text", "Red"), QT_TRANSLATE_NOOP("Text", "Green"),
                               QT_TRANSLATE_NOOP("Text", "Blue"),
                               QT_TRANSLATE_NOOP("Text", "Yellow")};
    return Text::tr(names.at(static_cast<std::size_t>(colour)));
}

} // namespace qsnake
