#include "core/formats/level_reader.h"

#include "core/board/starts.h"
#include "core/formats/code_fence.h"
#include "core/formats/grid_import.h"
#include "core/formats/map_rows.h"
#include "core/formats/nibbles_import.h"
#include "core/formats/nsnake_import.h"
#include "core/formats/picture_import.h"
#include "core/formats/snake_text.h"
#include "core/formats/sokoban_import.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

namespace qsnake {
namespace {

QString whatCanBeOpened()
{
    return Text::tr("qsnake opens its own levels and packs, levels of nSnake, Nibbles and Sokoban, "
                    "text grids and pictures.");
}

/// Text in any encoding has few control codes, if the zeros of UTF-16 are left aside.
bool isBinary(const QByteArray &bytes)
{
    const QByteArray opening = bytes.left(256);
    return std::ranges::count_if(opening, [](char byte) { return byte > 0 && byte < '\t'; }) >= 2
           && !QStringConverter::encodingForData(bytes);
}

Problem encodingProblem(const QByteArray &bytes, const QList<QStringView> &lines)
{
    if (isBinary(bytes)) {
        return {ProblemCode::BadEncoding,
                Text::tr("This is not a level. %1").arg(whatCanBeOpened()), 1};
    }
    const auto damaged = std::ranges::find_if(lines, isGarbled);
    return {ProblemCode::BadEncoding,
            Text::tr("This is not UTF-8 text. If it is a level, save the file as UTF-8."),
            static_cast<int>(std::min(damaged - lines.begin() + 1, lines.size()))};
}

Problem unknownFormatProblem(const QList<QStringView> &lines)
{
    const std::vector<MapRow> rows = filledRows(lines);
    if (rows.empty())
        return {ProblemCode::NotALevel, Text::tr("This is not a level: the file is empty."), 1};

    const auto mistyped = std::ranges::find_if(rows, [](const MapRow &row) {
        return row.text.size() < 20 && row.text.contains(u"snake", Qt::CaseInsensitive)
               && row.text.contains(u"level", Qt::CaseInsensitive);
    });
    if (mistyped != rows.end()) {
        return {
            ProblemCode::NotALevel,
            Text::tr("This is not a level: “%1” has to read “qsnake level 1”.").arg(mistyped->text),
            mistyped->line};
    }
    return {ProblemCode::NotALevel,
            Text::tr("This is not a level: the line “qsnake level 1” is missing. %1")
                .arg(whatCanBeOpened()),
            1};
}

LevelReading parseAnyFormat(const QList<QStringView> &lines, const ImportChoices &choices)
{
    for (const auto parse : {parseSnakeText, importNsnake, importNibbles, importSokoban}) {
        // Whoever names the walls of a grid knows better than another game's importer.
        if (choices.areForGrid() && parse != parseSnakeText)
            break;
        if (std::optional<LevelReading> reading = parse(lines))
            return *std::move(reading);
    }
    if (std::optional<LevelReading> reading = importGrid(lines, choices))
        return *std::move(reading);
    return LevelReading::failure(unknownFormatProblem(lines));
}

/// A level that was pasted from a chat may still have the fences of a code block round it.
LevelReading parseFencedOrNot(const QList<QStringView> &lines, const ImportChoices &choices)
{
    LevelReading whole = parseAnyFormat(lines, choices);
    const std::optional<FencedText> fenced =
        whole.level && whole.format != LevelFormat::Drawing ? std::nullopt : findFencedText(lines);
    if (!fenced)
        return whole;
    LevelReading inside = parseAnyFormat(fenced->lines, choices);
    if (!inside.isOfKnownFormat())
        return whole;
    if (inside.level) {
        inside.hasComments = true;
        inside.problems.push_back(
            {ProblemCode::SkippedText,
             Text::tr("The code fence “```” is skipped, with all that stands outside it."),
             fenced->fenceLine});
    }
    return inside;
}

LevelReading parseBytes(const QByteArray &bytes, const ImportChoices &choices)
{
    const bool isTooLarge = bytes.size() > limits::maxLevelBytes;
    const DecodedText decoded = isTooLarge ? DecodedText{{}, false} : decodeText(bytes);
    const QList<QStringView> lines = decoded.lines();
    if (decoded.isSound)
        return parseFencedOrNot(lines, choices);
    if (std::optional<LevelReading> picture = importPicture(bytes, choices))
        return *std::move(picture);
    return LevelReading::failure(
        isTooLarge ? Problem{ProblemCode::TooLarge,
                             Text::tr("The file is larger than a level may be (1 MiB).")}
                   : encodingProblem(bytes, lines));
}

void addStartIfMissing(LevelReading &reading)
{
    if (!reading.level->starts.empty())
        return;
    if (const std::optional<Start> start = chooseRoomyStart(*reading.level)) {
        reading.level->starts.push_back(*start);
        reading.problems.push_back(noStartProblem(start->head));
    }
}

} // namespace

bool LevelReading::isOfKnownFormat() const
{
    using enum ProblemCode;
    constexpr std::array ofOtherFiles{Unreadable, TooLarge, BadEncoding, NotALevel};
    return level || std::ranges::count(ofOtherFiles, problems.front().code) == 0;
}

LevelReading readLevel(const QByteArray &bytes, const QString &fallbackName,
                       const ImportChoices &choices)
{
    LevelReading reading = parseBytes(bytes, choices);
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
