#include "core/formats/nsnake_import.h"

#include "core/formats/map_rows.h"
#include "core/text.h"

#include <algorithm>

namespace qsnake {
namespace {

/// A file, sorted into the grid and what stands around it.
struct NsnakeParts
{
    Level level; ///< Only its name, author and comment.
    std::vector<MapRow> rows;
    std::optional<int> startLine;
    std::optional<int> secondStartLine;
    bool hasEnd = false;
    bool hasProse = false; ///< A line outside the grid is neither a key nor a comment.

    bool hasWallOnTop() const
    {
        return !rows.empty() && rows.front().text.count(u'#') == rows.front().text.size();
    }
};

void readNsnakeKey(QStringView text, NsnakeParts &parts)
{
    const qsizetype equals = text.indexOf(u'=');
    const QString key = text.first(std::max<qsizetype>(equals, 0)).trimmed().toString().toLower();
    if (QString *field = textField(parts.level, key)) {
        *field = text.sliced(equals + 1).trimmed().toString();
        return;
    }
    if (equals < 0 && !text.startsWith(u'#') && !text.startsWith(u';'))
        parts.hasProse = true;
}

NsnakeParts sortNsnakeLines(const QList<QStringView> &lines)
{
    NsnakeParts parts;
    for (const MapRow &row : filledRows(lines)) {
        const bool isInGrid = parts.startLine && !parts.hasEnd;
        const bool isStart = row.text.compare(u"start", Qt::CaseInsensitive) == 0;
        if (isStart && !parts.startLine)
            parts.startLine = row.line;
        else if (isStart && parts.hasEnd)
            parts.secondStartLine = parts.secondStartLine.value_or(row.line);
        else if (isInGrid && row.text.compare(u"end", Qt::CaseInsensitive) == 0)
            parts.hasEnd = true;
        else if (isInGrid)
            parts.rows.push_back(row);
        else
            readNsnakeKey(row.text, parts);
    }
    return parts;
}

void drawNsnakeGrid(const std::vector<MapRow> &rows, QSize size, LevelReading &reading)
{
    Level &level = *reading.level;
    level.map = Grid<Tile>(size);
    for (const Cell cell : level.map.cells()) {
        const auto &[text, line] = rows[cell.y];
        const QChar letter = cell.x < text.size() ? text[cell.x] : u' ';
        const bool isOnRing =
            cell.x == 0 || cell.y == 0 || cell.x == size.width() - 1 || cell.y == size.height() - 1;
        if (isOnRing || letter == u'#')
            level.map[cell] = Tile::Wall;
        if (letter == u'@') {
            level.starts = {Start{cell}};
            reading.lines.starts = {line};
        }
    }
    if (level.starts.empty()) {
        level.starts = {Start{{1, 1}}};
        reading.problems.push_back(noStartProblem(level.starts.front().head));
    }

    for (const auto &[text, line] : rows) {
        reading.lines.rows.push_back(line);
        if (text.size() != size.width()) {
            reading.problems.push_back(
                {ProblemCode::ImportChange,
                 Text::tr("This row's width is %1. It was made %2, as the first row is.")
                     .arg(text.size())
                     .arg(size.width()),
                 line});
        }
    }
}

std::size_t floorInReach(const Level &level)
{
    Grid<bool> seen(level.map.size());
    return floodFloor(Terrain(level), level.starts.front().head, seen).size();
}

/// nSnake lets the player wrap inside the ring of walls, and some levels are drawn for that.
void wrapIfThatOpensFloor(LevelReading &reading)
{
    const Level &ringed = *reading.level;
    Level wrapped = ringed;
    wrapped.wrap = Wrap::Both;
    wrapped.map = Grid<Tile>(ringed.map.size() - QSize(2, 2));
    for (const Cell cell : wrapped.map.cells())
        wrapped.map[cell] = ringed.map[{cell.x + 1, cell.y + 1}];
    Cell &head = wrapped.starts.front().head;
    head = {head.x - 1, head.y - 1};
    if (!limits::allowsSize(wrapped.map.size()) || floorInReach(wrapped) <= floorInReach(ringed))
        return;

    for (Problem &problem : reading.problems) {
        if (problem.code == ProblemCode::NoStart)
            problem = noStartProblem(head);
    }
    std::vector<int> &rowLines = reading.lines.rows;
    reading.problems.push_back({ProblemCode::ImportChange,
                                Text::tr("The outer wall was dropped and the edges wrap, since "
                                         "some floor cannot be reached otherwise."),
                                rowLines.front()});
    rowLines = {rowLines.begin() + 1, rowLines.end() - 1};
    reading.level = std::move(wrapped);
}

} // namespace

std::optional<LevelReading> importNsnake(const QList<QStringView> &lines)
{
    NsnakeParts parts = sortNsnakeLines(lines);
    // Any letter is floor here, so other text that has a line "start" must not pass for a grid.
    if (!parts.startLine || (!parts.hasWallOnTop() && (parts.hasProse || !parts.hasEnd)))
        return std::nullopt;
    if (!parts.hasEnd) {
        return LevelReading::failure(
            {ProblemCode::NoMap, Text::tr("This nSnake level has no line “end” below its grid."),
             parts.startLine});
    }

    if (parts.secondStartLine)
        return LevelReading::failure(secondGridProblem(*parts.secondStartLine));

    const qsizetype width = parts.rows.empty() ? 0 : parts.rows.front().text.size();
    if (const auto error = checkMapSize(width, std::ssize(parts.rows), parts.startLine))
        return LevelReading::failure(*error);

    LevelReading reading{.level = std::move(parts.level), .format = LevelFormat::Nsnake};
    drawNsnakeGrid(parts.rows, {static_cast<int>(width), static_cast<int>(parts.rows.size())},
                   reading);
    wrapIfThatOpensFloor(reading);
    return reading;
}

} // namespace qsnake
