#include "core/board/level.h"

#include "core/text.h"

#include <QDir>

namespace qsnake {

bool hasPiecesOrNewGround(const Level &level)
{
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] != Tile::Floor && level.map[cell] != Tile::Wall)
            return true;
    }
    return !level.pieces.empty();
}

int boardVersion(const Level &level)
{
    int version = level.objective == Objective::Meals ? 1 : 2;
    for (const Cell cell : level.map.cells())
        version = std::max(version, infoOf(level.map[cell]).since);
    for (const Piece &piece : level.pieces)
        version = std::max(version, infoOf(piece.kind).since);
    for (const Food &food : level.foods)
        version = std::max(version, infoOf(food.kind).since);
    return version;
}

int formatVersion(const Level &level)
{
    const bool hasNewKeys =
        !level.rules.isEmpty() || level.seed || level.par || !level.scenery.isEmpty();
    return std::max(boardVersion(level), hasNewKeys ? 2 : 1);
}

bool isKeyOfFormat2(const QString &key)
{
    static const QStringList keys{u"rule"_s, u"seed"_s,  u"par"_s,   u"scenery"_s, u"key"_s,
                                  u"door"_s, u"plate"_s, u"crate"_s, u"exit"_s};
    return keys.contains(key, Qt::CaseInsensitive);
}

const QStringList &sceneryIds()
{
    static const QStringList ids =
        QDir(QStringLiteral(":/sceneries")).entryList().replaceInStrings(u".json", u"");
    return ids;
}

} // namespace qsnake
