#include "core/editing/drawing_text.h"

#include "core/editing/edits.h"
#include "core/formats/level_writer.h"
#include "core/formats/map_rows.h"
#include "core/formats/snake_text.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QMap>

#include <algorithm>

namespace qsnake {
namespace {

// Both in the order of Direction. A level file's letters for arrows are a drawing's for starts.
constexpr QStringView startLetters = u"^>v<";
constexpr QStringView arrowLetters = u"↑→↓←";
constexpr QStringView portalLetters = u"ABCDEFGHIJKLMNOP";
static_assert(portalLetters.size() == limits::maxPortals);

QChar drawingLetterOf(Tile tile)
{
    const std::optional<Direction> arrow = arrowOf(tile);
    return arrow ? arrowLetters[static_cast<int>(*arrow)] : QLatin1Char(infoOf(tile).letter);
}

/// A drawing's letter for ground, as a level file's map writes it.
QChar mapLetterOf(QChar letter)
{
    if (const qsizetype arrow = arrowLetters.indexOf(letter); arrow >= 0)
        return QLatin1Char(infoOf(arrowTile(static_cast<Direction>(arrow))).letter);
    return letter == u'-' || letter.category() == QChar::Separator_Space ? u'.' : letter;
}

std::optional<FoodKind> foodWithLetter(QChar letter)
{
    for (const FoodInfo &food : allFoods()) {
        if (food.isMeal && letter == QLatin1Char(food.letter))
            return food.kind;
    }
    return std::nullopt;
}

using PortalEnds = QMap<QChar, Cells>;

/// Moves the starts and foods from the rows to the drawing, and returns the portals' ends. The rows
/// are left as the map of a level file.
PortalEnds takeThings(QStringList &rows, int startLength, Level &drawing)
{
    PortalEnds portalEnds;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const QChar letter = std::exchange(rows[y][x], u'.');
            const qsizetype heading = startLetters.indexOf(letter == u'@' ? u'>' : letter);
            if (heading >= 0)
                drawing.starts.push_back({{x, y}, static_cast<Direction>(heading), startLength});
            else if (const std::optional<FoodKind> food = foodWithLetter(letter))
                drawing.foods.push_back({{x, y}, *food});
            else if (portalLetters.contains(letter))
                portalEnds[letter].push_back({x, y});
            else
                rows[y][x] = mapLetterOf(letter);
        }
    }
    return portalEnds;
}

std::optional<Error> pairPortals(const PortalEnds &portalEnds, Level &drawing)
{
    for (const auto &[letter, ends] : portalEnds.asKeyValueRange()) {
        if (ends.size() != 2) {
            return Error{
                Text::tr("“%1” marks a portal pair, so it has to stand twice.").arg(letter)};
        }
        drawing.portals.push_back({ends.front(), ends.back()});
    }
    return std::nullopt;
}

std::optional<Problem> readGround(const QStringList &rows, Level &drawing)
{
    std::vector<MapRow> numbered;
    for (const QString &row : rows) {
        numbered.push_back({row, static_cast<int>(numbered.size()) + 1});
        if (row.contains(u'\t')) // in a level file, it could be indentation
            return tabProblem(numbered.back().line);
    }
    std::vector<int> rowLines;
    return parseMapRows(numbered, 1, latestLevelVersion, drawing.map, rowLines);
}

/// Gives its body to the start whose letter stands on the first of these cells.
bool readBentSnake(QStringView value, Level &drawing)
{
    const Cells cells = parseCells(value);
    const std::optional<Start> snake = cells.empty() ? std::nullopt : Start::bent(cells);
    if (!snake)
        return false;
    const auto start = std::ranges::find(drawing.starts, snake->head, &Start::head);
    if (start == drawing.starts.end())
        return false;
    *start = *snake;
    return true;
}

/// Returns false unless these are two cells, neither of which has a portal yet.
bool addPortalPair(const Cells &ends, Level &drawing)
{
    const auto meets = [&ends](const Portal &pair) {
        return std::ranges::count(ends, pair.first) + std::ranges::count(ends, pair.second) > 0;
    };
    if (ends.size() != 2 || ends[0] == ends[1] || std::ssize(drawing.portals) == limits::maxPortals
        || std::ranges::any_of(drawing.portals, meets))
        return false;
    drawing.portals.push_back({ends[0], ends[1]});
    return true;
}

/// Returns false if the line is no thing or ground on this drawing. `number` tells it from others.
bool readExtraLine(QStringView line, int number, Level &drawing)
{
    const auto isOnFloor = [&drawing](Cell cell) {
        return drawing.map.contains(cell) && !isSolidTile(drawing.map[cell]);
    };
    const auto [key, value] = KeyLine::of(line);
    if (!value || value->isEmpty())
        return false;
    if (key == u"snake")
        return readBentSnake(*value, drawing);
    if (key == u"portal") {
        const Cells ends = parseCells(*value);
        return std::ranges::all_of(ends, isOnFloor) && addPortalPair(ends, drawing);
    }
    if (const std::optional<PieceKind> kind = fromKeyword<PieceKind>(key)) {
        const std::vector<Piece> whole = parseWholePiece(*kind, *value, number);
        drawing.pieces.insert(drawing.pieces.end(), whole.begin(), whole.end());
        return !whole.empty() && std::ranges::all_of(whole, isOnFloor, &Piece::cell);
    }
    const Cells cells = parseCells(value->chopped(1));
    const std::optional<Tile> tile = tileWithLetter(mapLetterOf(value->back()), latestLevelVersion);
    if (key != u"ground" || cells.size() != 1 || !isOnFloor(cells.front()) || tile <= Tile::Wall
        || isSolidTile(*tile))
        return false;
    drawing.map[cells.front()] = *tile;
    return true;
}

bool hasHeadOn(const Level &drawing, Cell cell)
{
    return std::ranges::count(drawing.starts, cell, &Start::head) > 0;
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
        letters[cell] = drawingLetterOf(drawing.map[cell]);
    for (const Food &food : drawing.foods)
        letters[food.cell] = QLatin1Char(infoOf(food.kind).letter);
    QString portalLines;
    for (qsizetype pair = 0; pair < std::ssize(drawing.portals); ++pair) {
        const auto &[first, second] = drawing.portals[pair];
        if (hasHeadOn(drawing, first) || hasHeadOn(drawing, second))
            portalLines += keyLineText(u"portal"_s, cellText(first) + u' ' + cellText(second));
        else
            letters[first] = letters[second] = portalLetters[pair];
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
        const QChar ground = drawingLetterOf(drawing.map[cell]);
        if (drawing.map[cell] > Tile::Wall && letters[cell] != ground)
            text += keyLineText(u"ground"_s, cellText(cell) + u' ' + ground);
    }
    text += portalLines;
    text += pieceLinesText(drawing);
    for (const Start &start : drawing.starts) {
        if (!start.path.empty())
            text += keyLineText(u"snake"_s, startValueText(start));
        else if (start.length == 1 && hasGravity(drawing))
            text += keyLineText(u"snake"_s, cellText(start.head));
    }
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
    for (QString &row : rows)
        row = row.leftJustified(width, u'.');
    Level drawing;
    const PortalEnds portalEnds = takeThings(rows, startLength, drawing);
    if (const std::optional<Problem> error = readGround(rows, drawing))
        return Error{Text::tr("Line %1: %2").arg(QString::number(*error->line), error->message)};
    if (std::optional<Error> error = pairPortals(portalEnds, drawing))
        return *error;
    for (int number = 0; const QString &line : std::as_const(extraLines)) {
        if (!readExtraLine(line, ++number, drawing))
            return Error{Text::tr("“%1” is not a piece on this drawing.").arg(excerpt(line))};
    }
    if (std::optional<Error> error = checkThingCounts(drawing))
        return *error;
    tidyCrates(drawing);
    return drawing;
}

} // namespace qsnake
