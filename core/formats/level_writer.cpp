#include "core/formats/level_writer.h"

#include "core/board/level.h"
#include "core/board/problem.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

namespace qsnake {

QByteArray writeLevel(const Level &level)
{
    const int version = formatVersion(level);
    QString text = u"qsnake level %1\n"_s.arg(version) + notesText(level.notes);
    const auto writeKey = [&text](const QString &key, const QString &value) {
        text += keyLineText(key, value);
    };

    writeKey(u"name"_s, level.name);
    if (!level.author.trimmed().isEmpty())
        writeKey(u"author"_s, level.author);
    if (!level.comment.trimmed().isEmpty())
        writeKey(u"comment"_s, level.comment);
    if (level.wrap != Wrap::None)
        writeKey(u"wrap"_s, keyword(level.wrap));
    if (level.objective != Objective::Meals)
        writeKey(u"goal"_s, keyword(level.objective));
    else if (level.goal)
        writeKey(u"goal"_s, QString::number(*level.goal));
    for (const auto &[rule, value] : level.rules)
        writeKey(u"rule"_s, assignmentText(*rule, value));
    if (level.seed)
        writeKey(u"seed"_s, QString::number(*level.seed));
    if (level.par)
        writeKey(u"par"_s, QString::number(*level.par));
    if (!level.scenery.isEmpty())
        writeKey(u"scenery"_s, level.scenery);
    for (const auto &[head, heading, length] : level.starts)
        writeKey(u"start"_s, u"%1 %2 %3"_s.arg(cellText(head), keyword(heading)).arg(length));
    for (const auto &[cell, kind] : level.foods)
        writeKey(u"food"_s, cellText(cell) + u' ' + keyword(kind));
    for (const auto &[first, second] : level.portals)
        writeKey(u"portal"_s, cellText(first) + u' ' + cellText(second));
    for (const Piece &piece : level.pieces)
        writeKey(keyword(piece.kind), pieceValueText(piece));
    for (const auto &[key, value] : level.unknownKeys)
        writeKey(version > 1 && isKeyOfFormat2(key) ? "old-"_L1 + key : key, value);

    writeKey(u"map"_s, {});
    for (const Cell cell : level.map.cells()) {
        text += QLatin1Char(infoOf(level.map[cell]).letter);
        if (cell.x == level.map.width() - 1)
            text += u'\n';
    }
    return text.toUtf8();
}

QString pieceValueText(const Piece &piece)
{
    return cellText(piece.cell)
           + (infoOf(piece.kind).hasColour ? u' ' + keyword(piece.colour) : QString());
}

std::optional<Error> checkLevelSize(const QByteArray &text)
{
    if (text.size() <= limits::maxLevelBytes)
        return std::nullopt;
    return Error{Text::tr("Its text would be larger than a level may be (1 MiB)")};
}

} // namespace qsnake
