#include "core/formats/level_reader.h"

#include "core/board/starts.h"
#include "core/formats/map_rows.h"
#include "core/formats/nibbles_import.h"
#include "core/formats/nsnake_import.h"
#include "core/formats/picture_import.h"
#include "core/formats/snake_text.h"
#include "core/formats/snakefall_import.h"
#include "core/formats/sokoban_import.h"
#include "core/formats/text_grid.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QRegularExpression>

namespace qsnake {
namespace {

QString whatCanBeOpened()
{
    return Text::tr(
        "qsnake opens its own levels and packs, levels of Snakefall, nSnake, Nibbles and "
        "Sokoban, text grids and pictures.");
}

/// Judges by control codes, which text hardly has. Zeros do not count, since UTF-16 is full of
/// them.
bool isBinary(const QByteArray &bytes)
{
    const QByteArray opening = bytes.left(256);
    return std::ranges::count_if(opening, [](char byte) { return byte > 0 && byte < '\t'; }) >= 2
           && !QStringConverter::encodingForData(bytes);
}

Problem encodingProblem(const QByteArray &bytes, const DecodedText &decoded)
{
    if (isBinary(bytes)) {
        return {ProblemCode::BadEncoding,
                Text::tr("This is not a level. %1").arg(whatCanBeOpened()), 1};
    }
    return {ProblemCode::BadEncoding,
            Text::tr("This is not UTF-8 text. If it is a level, save the file as UTF-8."),
            decoded.firstBadLine()};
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

struct TextFormat
{
    LevelFormat format;
    /// Gives nothing if the lines are not in this format.
    std::optional<LevelReading> (*parse)(const QList<QStringView> &lines);
};

/// In the order in which they are tried. What is in none of them may still be a text grid.
constexpr std::array textFormats{
    TextFormat{LevelFormat::Snake, parseSnakeText},
    TextFormat{LevelFormat::Snakefall, importSnakefall},
    TextFormat{LevelFormat::Nsnake, importNsnake},
    TextFormat{LevelFormat::Nibbles, importNibbles},
    TextFormat{LevelFormat::Sokoban, importSokoban},
};

LevelReading parseAnyFormat(const QList<QStringView> &lines, const ImportChoices &choices)
{
    for (const auto &[format, parse] : textFormats) {
        // If the user has named the walls, the file is a grid, whatever else it resembles.
        if (choices.nameSymbols() && format != LevelFormat::Snake)
            break;
        if (std::optional<LevelReading> reading = parse(lines)) {
            reading->format = format;
            return *std::move(reading);
        }
    }
    if (std::optional<LevelReading> reading = importTextGrid(lines, choices))
        return *std::move(reading);
    return LevelReading::failure(unknownFormatProblem(lines));
}

constexpr QStringView codeFence = u"```";

bool hasFence(QStringView line)
{
    return !isCommentLine(line)
           && (line.trimmed().startsWith(codeFence) || line.trimmed().endsWith(codeFence));
}

bool isRowOfAMap(QStringView line)
{
    line = line.trimmed();
    return line.size() >= 4 && std::ranges::all_of(line, [](QChar letter) {
               return QStringView(u"#.@ ").contains(letter);
           });
}

struct FencedText
{
    QList<QStringView> lines; ///< Those outside the fences are empty, so all keep their numbers.
    int fenceLine = 0;        ///< Of the closing fence, or else the opening one. Counted from 1.
};

/// The first code block of a chat message, of which one fence may be missing. Gives nothing without
/// a fence, or if a map seems to go on after the block.
std::optional<FencedText> findFencedText(const QList<QStringView> &lines)
{
    const auto first = std::ranges::find_if(lines, hasFence);
    if (first == lines.end())
        return std::nullopt;
    const bool opens = std::none_of(lines.begin(), first, isRowOfAMap);
    const auto closing = opens ? std::find_if(first + 1, lines.end(), hasFence) : first;
    if (std::any_of(closing, lines.end(), isRowOfAMap))
        return std::nullopt;

    const qsizetype firstIndex = first - lines.begin();
    const qsizetype closingIndex = closing - lines.begin();
    FencedText text{QList<QStringView>(lines.size()), static_cast<int>(firstIndex + 1)};
    const qsizetype begin = opens ? firstIndex + 1 : 0;
    std::copy(lines.begin() + begin, closing, text.lines.begin() + begin);
    // Some chats let a fence share its line with the text. A lone word there names a language.
    if (const QStringView rest = first->sliced(first->lastIndexOf(codeFence) + codeFence.size());
        opens && !std::ranges::all_of(rest.trimmed(), [](QChar c) { return c.isLetter(); }))
        text.lines[firstIndex] = rest;
    if (closing != lines.end()) {
        text.lines[closingIndex] = closing->first(closing->indexOf(codeFence));
        text.fenceLine = static_cast<int>(closingIndex + 1);
    }
    return text;
}

/// A level that was saved from a chat may still have the fences of a code block round it.
LevelReading parseFencedOrNot(const QList<QStringView> &lines, const ImportChoices &choices)
{
    LevelReading whole = parseAnyFormat(lines, choices);
    const bool isSettled = whole.level ? whole.format != LevelFormat::Drawing
                                       : whole.problems.front().code == ProblemCode::TooMany;
    const std::optional<FencedText> fenced = isSettled ? std::nullopt : findFencedText(lines);
    if (!fenced)
        return whole;
    LevelReading inside = parseAnyFormat(fenced->lines, choices);
    if (!inside.isOfKnownFormat())
        return whole;
    if (!inside.level)
        return inside;
    inside.problems.push_back(
        {ProblemCode::SkippedText,
         Text::tr("The code fence “```” is skipped, with all that stands outside it."),
         fenced->fenceLine});
    for (qsizetype index = 0; index < lines.size() && inside.format == LevelFormat::Snake;
         ++index) {
        if (fenced->lines[index].isEmpty())
            appendNote(inside.level->notes, lines[index]);
    }
    return inside;
}

/// A file that qsnake may write again has to be valid throughout. An imported one loses only its
/// bad characters.
LevelReading parseInvalidText(const QByteArray &bytes, const DecodedText &decoded,
                              const ImportChoices &choices)
{
    if (isBinary(bytes) || decoded.text.contains(QChar::Null))
        return LevelReading::failure(encodingProblem(bytes, decoded));
    LevelReading reading = parseFencedOrNot(decoded.lines(), choices);
    if (reading.format == LevelFormat::Snake)
        return LevelReading::failure(encodingProblem(bytes, decoded));
    reading.problems.push_back(badCharacterWarning(decoded));
    if (reading.level) {
        for (QString *text :
             {&reading.level->name, &reading.level->author, &reading.level->comment})
            *text = withoutBadCharacters(*text);
    }
    return reading;
}

LevelReading parseBytes(const QByteArray &bytes, const ImportChoices &choices)
{
    const bool isTooLarge = bytes.size() > limits::maxLevelBytes;
    const DecodedText decoded = decodeText(isTooLarge ? QByteArray() : bytes);
    const QList<QStringView> lines = decoded.lines();
    // Some pictures, such as XPM, are text. Asking about our own files would load Qt's plugins.
    const bool isOurs = decoded.isValid && std::ranges::any_of(lines, [](QStringView line) {
                            return headerVersion(line, u"level").has_value();
                        });
    if (std::optional<LevelReading> picture = isOurs ? std::nullopt : importPicture(bytes, choices))
        return *std::move(picture);
    if (isTooLarge) {
        return LevelReading::failure(
            {ProblemCode::TooLarge, Text::tr("The file is larger than a level may be (1 MiB).")});
    }
    if (!isOurs && isSlc(decoded.text))
        return importSlc(bytes, decoded);
    return decoded.isValid ? parseFencedOrNot(lines, choices)
                           : parseInvalidText(bytes, decoded, choices);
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

QString withoutChatMessage(const QString &text)
{
    static const QRegularExpression language(uR"(^[a-z]*\r?\n)"_s);
    if (text.count(codeFence) != 2)
        return text;
    const QString block = text.section(codeFence.toString(), 1, 1).remove(language);
    const qsizetype headers = text.count(u"qsnake level", Qt::CaseInsensitive);
    return headers > 0 && block.count(u"qsnake level", Qt::CaseInsensitive) == headers ? block
                                                                                       : text;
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
