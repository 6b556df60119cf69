#include "core/formats/map_rows.h"

#include "core/text.h"

#include <QHash>

#include <algorithm>
#include <span>

namespace qsnake {
namespace {

bool isBlank(const MapRow &row)
{
    return row.text.trimmed().isEmpty();
}

template <int version>
bool isMapLetter(QChar letter)
{
    // A blank is floor. A tab is not, since nobody can tell how many cells it stands for.
    return tileWithLetter(letter, version) || letter.category() == QChar::Separator_Space;
}

std::optional<Problem> checkLetters(const MapRow &row, int version)
{
    const QString unknown = firstUnknownLetter(
        row.text, version == 1 ? isMapLetter<1> : isMapLetter<latestLevelVersion>);
    if (unknown.isEmpty())
        return std::nullopt;

    if (unknown == u'\t')
        return tabProblem(row.line);
    if (isMapLetter<latestLevelVersion>(unknown.front())) {
        return Problem{
            ProblemCode::BadRow,
            Text::tr("This map row has “%1” in it. That needs “qsnake level 2” in the first line.")
                .arg(unknown),
            row.line};
    }
    return Problem{
        ProblemCode::BadRow,
        Text::tr("This map row has “%1” in it. Write walls as “#” and floor as “.”.").arg(unknown),
        row.line};
}

/// The width of most rows, so that an error points at the odd one even if that is the first.
qsizetype usualWidth(const std::vector<MapRow> &rows)
{
    QHash<qsizetype, int> counts;
    qsizetype usual = rows.front().text.size();
    for (const MapRow &row : rows) {
        const int count = ++counts[row.text.size()];
        if (count > counts.value(usual))
            usual = row.text.size();
    }
    return usual;
}

/// A line of blanks that spans the map may be meant as a row of floor. Skipping it would silently
/// shift everything below.
std::optional<Problem> checkBlankRows(const std::vector<MapRow> &rows, qsizetype width)
{
    const QStringView firstRow = std::ranges::find_if_not(rows, isBlank)->text;
    const qsizetype indentation = firstRow.trimmed().begin() - firstRow.begin();
    for (const MapRow &row : rows) {
        if (isBlank(row) && row.text.size() >= width && row.text.size() != indentation) {
            return Problem{ProblemCode::BadRow,
                           Text::tr("This row has only blanks. Write floor at the edges as “.”, or "
                                    "remove the blanks."),
                           row.line};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<MapRow> filledRows(const QList<QStringView> &lines)
{
    std::vector<MapRow> rows;
    for (int index = 0; index < lines.size(); ++index) {
        if (const QStringView text = lines[index].trimmed(); !text.isEmpty())
            rows.push_back({text, index + 1});
    }
    return rows;
}

QString firstUnknownLetter(QStringView text, bool (*isKnown)(QChar))
{
    const QStringView rest(std::ranges::find_if_not(text, isKnown), text.end());
    return rest.left(!rest.isEmpty() && rest.front().isHighSurrogate() ? 2 : 1).toString();
}

std::optional<Problem> parseMapRows(const std::vector<MapRow> &rows, int mapLine, int version,
                                    Grid<Tile> &map, std::vector<int> &rowLines)
{
    std::vector<MapRow> drawn;
    for (const MapRow &row : rows) {
        const MapRow trimmed{row.text.trimmed(), row.line};
        if (std::optional<Problem> error = checkLetters(trimmed, version))
            return error;
        if (!trimmed.text.isEmpty())
            drawn.push_back(trimmed);
    }
    if (drawn.empty())
        return Problem{ProblemCode::NoMap, Text::tr("The map has no rows."), mapLine};

    const qsizetype width = usualWidth(drawn);
    for (const MapRow &row : drawn) {
        if (row.text.size() != width) {
            return Problem{ProblemCode::BadRow,
                           Text::tr("This row's width is %1, but the map's is %2. Write floor at "
                                    "the edges as “.”, since blanks there do not count.")
                               .arg(row.text.size())
                               .arg(width),
                           row.line};
        }
    }
    if (std::optional<Problem> error = checkBlankRows(rows, width))
        return error;

    map = Grid<Tile>({static_cast<int>(width), static_cast<int>(drawn.size())});
    for (const Cell cell : map.cells())
        map[cell] = tileWithLetter(drawn[cell.y].text[cell.x], version).value_or(Tile::Floor);
    for (const MapRow &row : drawn)
        rowLines.push_back(row.line);
    return std::nullopt;
}

std::optional<Problem> emptyRowWarning(const std::vector<MapRow> &rows)
{
    // The runs of empty lines between rows. If all are equally long, the map is just double-spaced.
    std::vector<std::span<const MapRow>> gaps;
    for (auto row = std::ranges::find_if_not(rows, isBlank); row != rows.end();) {
        const auto next = std::find_if_not(row + 1, rows.end(), isBlank);
        if (next != rows.end())
            gaps.emplace_back(row + 1, next);
        row = next;
    }
    const auto [narrowest, widest] =
        std::ranges::minmax_element(gaps, {}, &std::span<const MapRow>::size);
    if (gaps.empty() || narrowest->size() == widest->size())
        return std::nullopt;
    return Problem{ProblemCode::SkippedText,
                   Text::tr("Empty lines inside the map are skipped. If this one is a row of "
                            "floor, write it with “.”."),
                   widest->front().line};
}

std::optional<Problem> checkMapSize(qsizetype width, qsizetype height, std::optional<int> line)
{
    if (limits::allowsSize({static_cast<int>(width), static_cast<int>(height)}))
        return std::nullopt;
    return Problem{ProblemCode::BadSize,
                   Text::tr("The map is %1×%2, but it has to be from %3×%3 to %4×%4.")
                       .arg(width)
                       .arg(height)
                       .arg(limits::minSide)
                       .arg(limits::maxSide),
                   line};
}

std::optional<Problem> addDrawnStart(LevelReading &reading, const Start &start,
                                     std::optional<int> line)
{
    if (std::ssize(reading.level->starts) == limits::maxStarts) {
        return Problem{ProblemCode::TooMany,
                       Text::tr("A level has at most %n start(s).", nullptr, limits::maxStarts),
                       line, start.head};
    }
    reading.level->starts.push_back(start);
    if (line)
        reading.lines.starts.push_back(*line);
    return std::nullopt;
}

QString *textField(Level &level, QStringView key)
{
    if (key == u"name")
        return &level.name;
    if (key == u"author")
        return &level.author;
    return key == u"comment" ? &level.comment : nullptr;
}

Problem secondGridProblem(int line)
{
    return {ProblemCode::TooMany,
            Text::tr("A second grid begins here. Give each level a file of its own."), line};
}

Problem tabProblem(int line)
{
    return {ProblemCode::BadRow, Text::tr("This map row has a tab in it. Write floor as “.”."),
            line};
}

Problem noStartProblem(Cell chosenHead)
{
    return {
        ProblemCode::NoStart,
        Text::tr("The level has no start, so the snake starts at %1.").arg(cellText(chosenHead)),
        {},
        chosenHead};
}

} // namespace qsnake
