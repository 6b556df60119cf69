#include "core/board/ground.h"

#include "core/table.h"
#include "core/text.h"

namespace qsnake {
namespace {

constexpr const char *arrowName = QT_TRANSLATE_NOOP("Text", "Arrow");
constexpr const char *arrowHelp =
    QT_TRANSLATE_NOOP("Text", "Go along it or across it, but never against it.");

constexpr std::array<GroundInfo, tileCount> groundTable{{
    {Tile::Floor, '.', 1, true, nullptr, nullptr},
    {Tile::Wall, '#', 1, false, nullptr, nullptr},
    {Tile::Bare, ',', 2, true, QT_TRANSLATE_NOOP("Text", "Bare floor"),
     QT_TRANSLATE_NOOP("Text", "No new food appears on it.")},
    {Tile::Fragile, '~', 2, false, QT_TRANSLATE_NOOP("Text", "Fragile floor"),
     QT_TRANSLATE_NOOP("Text", "It falls away behind your tail, and leaves a hole.")},
    {Tile::ArrowUp, '^', 2, false, arrowName, arrowHelp},
    {Tile::ArrowRight, '>', 2, false, arrowName, arrowHelp},
    {Tile::ArrowDown, 'v', 2, false, arrowName, arrowHelp},
    {Tile::ArrowLeft, '<', 2, false, arrowName, arrowHelp},
    {Tile::Spike, '*', 3, false, QT_TRANSLATE_NOOP("Text", "Spike"),
     QT_TRANSLATE_NOOP("Text", "It holds a crate up, but a snake must not rest on spikes alone.")},
    {Tile::Hole, 0, 2, false, nullptr, nullptr},
}};
static_assert(isInOrderOf(groundTable, &GroundInfo::tile));

} // namespace

QString GroundInfo::name() const
{
    return Text::tr(nameText);
}

QString GroundInfo::help() const
{
    return Text::tr(helpText);
}

std::span<const GroundInfo> allGround()
{
    return groundTable;
}

const GroundInfo &infoOf(Tile tile)
{
    return groundTable.at(static_cast<std::size_t>(tile));
}

std::optional<Tile> tileWithLetter(QChar letter, int version)
{
    for (const GroundInfo &ground : groundTable) {
        if (ground.letter != 0 && ground.since <= version
            && letter.toLower() == QLatin1Char(ground.letter))
            return ground.tile;
    }
    return std::nullopt;
}

} // namespace qsnake
