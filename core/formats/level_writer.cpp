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
    if (!level.hint.trimmed().isEmpty())
        writeKey(u"hint"_s, level.hint);
    if (level.wrap != Wrap::None)
        writeKey(u"wrap"_s, keyword(level.wrap));
    if (level.objective != Objective::Meals)
        writeKey(u"goal"_s, keyword(level.objective));
    else if (level.goal)
        writeKey(u"goal"_s, QString::number(*level.goal));
    for (const auto &[rule, value] : level.rules)
        writeKey(u"rule"_s, assignmentText(*rule, value));
    if (level.rivals)
        writeKey(u"rivals"_s,
                 u"%1 %2"_s.arg(level.rivals->count).arg(keyword(level.rivals->strength)));
    if (level.seed)
        writeKey(u"seed"_s, QString::number(*level.seed));
    if (level.par)
        writeKey(u"par"_s, QString::number(*level.par));
    if (!level.scenery.isEmpty())
        writeKey(u"scenery"_s, level.scenery);
    for (const Start &start : level.starts)
        writeKey(start.path.empty() ? u"start"_s : u"snake"_s, startValueText(start));
    for (const auto &[cell, kind] : level.foods)
        writeKey(u"food"_s, cellText(cell) + u' ' + keyword(kind));
    for (const auto &[first, second] : level.portals)
        writeKey(u"portal"_s, cellText(first) + u' ' + cellText(second));
    text += pieceLinesText(level);
    for (const UnknownKey &unknown : level.unknownKeys)
        writeKey(isKeyIn(version, unknown) ? "old-"_L1 + unknown.key : unknown.key, unknown.value);

    writeKey(u"map"_s, {});
    for (const Cell cell : level.map.cells()) {
        text += QLatin1Char(infoOf(level.map[cell]).letter);
        if (cell.x == level.map.width() - 1)
            text += u'\n';
    }
    return text.toUtf8();
}

QString startValueText(const Start &start)
{
    if (start.path.empty())
        return u"%1 %2 %3"_s.arg(cellText(start.head), keyword(start.heading)).arg(start.length);
    QStringList cells;
    for (const Cell cell : cellsOf(start))
        cells.append(cellText(cell));
    return cells.join(u' ');
}

QString pieceLinesText(const Level &level)
{
    QString text;
    for (const std::vector<Piece> &whole : wholePiecesOf(level)) {
        const Piece &first = whole.front();
        QStringList words;
        for (const Piece &piece : whole)
            words.append(cellText(piece.cell));
        if (infoOf(first.kind).hasColour)
            words.append(keyword(first.colour));
        text += keyLineText(keyword(first.kind), words.join(u' '));
    }
    return text;
}

std::optional<Error> checkLevelSize(const QByteArray &text)
{
    if (text.size() <= limits::maxLevelBytes)
        return std::nullopt;
    return Error{Text::tr("Its text would be larger than a level may be (1 MiB)")};
}

} // namespace qsnake
