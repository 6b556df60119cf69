#include "core/editing/drawing_text.h"

#include "core/editing/edits.h"
#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "core/formats/text_lines.h"
#include "core/formats/value_words.h"
#include "core/text.h"

#include <QMap>

#include <algorithm>

namespace qsnake {
namespace {

// In the order of the enums.
constexpr QStringView startLetters = u"^>v<";
constexpr QStringView groundLetters = u".#,~↑→↓←";
constexpr QStringView portalLetters = u"ABCDEFGHIJKLMNOP";
static_assert(portalLetters.size() == limits::maxPortals);

std::optional<FoodKind> foodWithLetter(QChar letter)
{
    for (const FoodInfo &food : allFoods()) {
        if (food.isMeal && letter == QLatin1Char(food.letter))
            return food.kind;
    }
    return std::nullopt;
}

bool isFloorLetter(QChar letter)
{
    return letter == u'.' || letter == u'-' || letter.category() == QChar::Separator_Space;
}

Error strangeLetterError(QStringView rest, Cell cell)
{
    if (rest.front() == u'\t')
        return {Text::tr("Line %1 has a tab in it. Write floor as “.”.").arg(cell.y + 1)};
    return {
        Text::tr("Line %1 has “%2” in it. Write walls as “#” and floor as “.”.")
            .arg(QString::number(cell.y + 1), rest.left(rest.front().isHighSurrogate() ? 2 : 1))};
}

Result<Level> readLetters(const QStringList &rows, QSize size, int startLength)
{
    Level drawing{.map = Grid<Tile>(size)};
    QMap<QChar, Cells> portalEnds;
    for (const Cell cell : drawing.map.cells()) {
        const QString &row = rows[cell.y];
        const QChar letter = cell.x < row.size() ? row[cell.x] : u'.';
        const qsizetype heading = startLetters.indexOf(letter == u'@' ? u'>' : letter);
        if (groundLetters.contains(letter))
            drawing.map[cell] = static_cast<Tile>(groundLetters.indexOf(letter));
        else if (heading >= 0)
            drawing.starts.push_back({cell, static_cast<Direction>(heading), startLength});
        else if (const std::optional<FoodKind> food = foodWithLetter(letter))
            drawing.foods.push_back({cell, *food});
        else if (portalLetters.contains(letter))
            portalEnds[letter].push_back(cell);
        else if (!isFloorLetter(letter))
            return strangeLetterError(QStringView(row).sliced(cell.x), cell);
    }

    for (const auto &[letter, ends] : portalEnds.asKeyValueRange()) {
        if (ends.size() != 2) {
            return Error{
                Text::tr("“%1” marks a portal pair, so it has to stand twice.").arg(letter)};
        }
        drawing.portals.push_back({ends.front(), ends.back()});
    }
    if (std::optional<Error> error = checkThingCounts(drawing))
        return *error;
    return drawing;
}

/// Returns false if the line is neither a piece nor ground on this drawing.
bool readExtraLine(QStringView line, Level &drawing)
{
    const auto [key, value] = KeyLine::of(line.trimmed());
    ValueWords words(value.value_or(u""));
    const std::optional<Cell> cell = words.takeCell();
    if (!cell || !drawing.map.contains(*cell) || drawing.map[*cell] == Tile::Wall)
        return false;
    if (const std::optional<PieceKind> kind = fromKeyword<PieceKind>(key)) {
        const std::optional<Colour> colour =
            infoOf(*kind).hasColour ? words.take(fromKeyword<Colour>) : std::nullopt;
        drawing.pieces.push_back({*cell, *kind, colour.value_or(Colour::Red)});
        return words.atEnd();
    }
    const qsizetype tile = groundLetters.indexOf(value->back());
    if (key != u"ground" || tile <= static_cast<int>(Tile::Wall))
        return false;
    drawing.map[*cell] = static_cast<Tile>(tile);
    return true;
}

Result<Level> readWholeFile(const QString &text)
{
    LevelReading reading = readLevel(text.toUtf8(), {});
    if (!reading.isPlayable())
        return Error{errorsAmong(reading.problems).front().message};
    return *std::move(reading.level);
}

} // namespace

QString writeDrawing(const Level &drawing)
{
    Grid<QChar> letters(drawing.map.size());
    for (const Cell cell : letters.cells())
        letters[cell] = groundLetters[static_cast<int>(drawing.map[cell])];
    for (const Food &food : drawing.foods)
        letters[food.cell] = QLatin1Char(infoOf(food.kind).letter);
    for (qsizetype pair = 0; pair < std::ssize(drawing.portals); ++pair) {
        letters[drawing.portals[pair].first] = portalLetters[pair];
        letters[drawing.portals[pair].second] = portalLetters[pair];
    }
    for (const Start &start : drawing.starts)
        letters[start.head] = startLetters[static_cast<int>(start.heading)];

    QString text;
    for (const Cell cell : letters.cells()) {
        text += letters[cell];
        if (cell.x == letters.width() - 1)
            text += u'\n';
    }
    for (const Cell cell : letters.cells()) {
        if (drawing.map[cell] > Tile::Wall && !groundLetters.contains(letters[cell]))
            text +=
                keyLineText(u"ground"_s, cellText(cell) + u' '
                                             + groundLetters[static_cast<int>(drawing.map[cell])]);
    }
    for (const Piece &piece : drawing.pieces)
        text += keyLineText(keyword(piece.kind), pieceValueText(piece));
    return text;
}

Result<Level> readDrawing(const QString &text, int startLength)
{
    const Error tooLarge{Text::tr("The drawing is larger than %1×%1.").arg(limits::maxSide)};
    if (text.size() > limits::maxLevelBytes)
        return tooLarge;
    if (text.contains("qsnake level"_L1, Qt::CaseInsensitive))
        return readWholeFile(text);

    QStringList rows = QString(text).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').split(u'\n');
    const qsizetype mapEnd = std::find_if(rows.cbegin() + 1, rows.cend(),
                                          [](const QString &row) { return row.contains(u':'); })
                             - rows.cbegin();
    QStringList extraLines = rows.sliced(mapEnd);
    extraLines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    rows.resize(mapEnd);
    while (!rows.isEmpty() && rows.constLast().isEmpty())
        rows.removeLast();
    while (!rows.isEmpty() && rows.constFirst().isEmpty())
        rows.removeFirst();
    if (text.trimmed().isEmpty() || rows.isEmpty())
        return Error{Text::tr("There is no drawing in the text.")};

    const qsizetype width = std::ranges::max(rows, {}, &QString::size).size();
    if (width > limits::maxSide || rows.size() > limits::maxSide)
        return tooLarge;
    Result<Level> drawing =
        readLetters(rows, {static_cast<int>(width), static_cast<int>(rows.size())}, startLength);
    if (!drawing)
        return drawing;
    for (const QString &line : std::as_const(extraLines)) {
        if (!readExtraLine(line, *drawing))
            return Error{Text::tr("“%1” is not a piece on this drawing.").arg(excerpt(line))};
    }
    if (std::optional<Error> error = checkThingCounts(*drawing))
        return *error;
    return drawing;
}

} // namespace qsnake
