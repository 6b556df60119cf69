#include "core/formats/level_reader.h"

#include "core/board/starts.h"
#include "core/formats/snake_text.h"
#include "core/text.h"

#include <QStringDecoder>

namespace qsnake {
namespace {

QList<QStringView> splitLines(QString &text)
{
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    return QStringView(text).split(u'\n');
}

Problem encodingProblem(const QList<QStringView> &lines)
{
    const auto damaged = std::ranges::find_if(lines, [](QStringView line) {
        return line.contains(QChar::ReplacementCharacter) || line.contains(QChar::Null);
    });
    return {ProblemCode::BadEncoding,
            Text::tr("This is not UTF-8 text. If it is a level, save the file as UTF-8."),
            static_cast<int>(std::min(damaged - lines.begin() + 1, lines.size()))};
}

LevelReading parseAnyFormat(const QList<QStringView> &lines)
{
    if (std::optional<LevelReading> reading = parseSnakeText(lines))
        return *std::move(reading);
    return LevelReading::failure(
        {ProblemCode::NotALevel,
         Text::tr("This is not a level: the line “qsnake level 1” is missing."), 1});
}

void addStartIfMissing(LevelReading &reading)
{
    if (!reading.level->starts.empty())
        return;
    if (const std::optional<Start> start = chooseRoomyStart(*reading.level)) {
        reading.level->starts.push_back(*start);
        reading.problems.push_back({ProblemCode::NoStart,
                                    Text::tr("The level has no start, so the snake starts at %1.")
                                        .arg(cellText(start->head)),
                                    {},
                                    start->head});
    }
}

} // namespace

LevelReading readLevel(const QByteArray &bytes, const QString &fallbackName)
{
    if (bytes.size() > limits::maxLevelBytes) {
        return LevelReading::failure(
            {ProblemCode::TooLarge, Text::tr("The file is larger than a level may be (1 MiB).")});
    }

    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    const QList<QStringView> lines = splitLines(text);
    if (decode.hasError() || text.contains(QChar::Null))
        return LevelReading::failure(encodingProblem(lines));

    LevelReading reading = parseAnyFormat(lines);
    if (!reading.level)
        return reading;

    if (reading.level->name.isEmpty())
        reading.level->name = fallbackName.simplified();
    addStartIfMissing(reading);
    const Problems found = checkLevel(*reading.level, reading.lines).problems;
    reading.problems.insert(reading.problems.end(), found.begin(), found.end());
    return reading;
}

} // namespace qsnake
