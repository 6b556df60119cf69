#include "core/formats/drawing_import.h"

#include "core/formats/map_rows.h"
#include "core/text.h"

#include <algorithm>

namespace qsnake {
namespace {

bool isDrawingLetter(QChar letter)
{
    return QStringView(u"#.-@").contains(letter) || letter.category() == QChar::Separator_Space;
}

bool looksLikeDrawing(const std::vector<MapRow> &rows)
{
    std::size_t drawn = 0;
    bool hasMoreThanDashes = false;
    for (const MapRow &row : rows) {
        if (row.text.contains(u':') || row.text.contains(u'='))
            return false; // keys that have lost their header
        if (!std::ranges::all_of(row.text,
                                 [](QChar c) { return isDrawingLetter(c) || c.isSpace(); }))
            continue;
        ++drawn;
        hasMoreThanDashes = hasMoreThanDashes || row.text.contains(u'#') || row.text.contains(u'.');
    }
    return hasMoreThanDashes && drawn > rows.size() / 2;
}

/// Every line from the first with something on it to the last.
std::vector<MapRow> spannedRows(const QList<QStringView> &lines)
{
    std::vector<MapRow> rows;
    for (int index = 0; index < lines.size(); ++index) {
        if (!rows.empty() || !lines[index].isEmpty())
            rows.push_back({lines[index], index + 1});
    }
    while (rows.back().text.isEmpty())
        rows.pop_back();
    return rows;
}

bool isRectangle(const std::vector<MapRow> &rows)
{
    return std::ranges::all_of(
        rows, [&rows](const MapRow &row) { return row.text.size() == rows.front().text.size(); });
}

/// Nobody sees the blanks that end a line, so they count only where they square off a drawing.
std::vector<MapRow> drawingRows(QList<QStringView> lines)
{
    const std::vector<MapRow> padded = spannedRows(lines);
    for (QStringView &line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    const std::vector<MapRow> visible = spannedRows(lines);
    return isRectangle(padded) && !isRectangle(visible) ? padded : visible;
}

std::optional<Problem> checkDrawingLetters(const MapRow &row)
{
    const QString stranger = firstStranger(row.text, isDrawingLetter);
    if (stranger.isEmpty())
        return std::nullopt;
    if (stranger == u'\t')
        return tabProblem(row.line);
    return Problem{ProblemCode::BadRow,
                   Text::tr("This line has “%1” in it, but a plain drawing has only “#”, “.”, “-”, "
                            "“@” and blanks. A level with more begins with “qsnake level 1”.")
                       .arg(stranger),
                   row.line};
}

std::optional<Problem> addDrawingRow(const MapRow &row, LevelReading &reading)
{
    const int y = static_cast<int>(reading.lines.rows.size());
    reading.lines.rows.push_back(row.line);
    if (row.text.isEmpty()) {
        reading.problems.push_back({ProblemCode::ImportChange,
                                    Text::tr("This empty line became a row of floor."), row.line});
    }
    for (int x = 0; x < row.text.size(); ++x) {
        if (row.text[x] == u'#') {
            reading.level->map[{x, y}] = Tile::Wall;
        } else if (row.text[x] == u'@') {
            if (std::optional<Problem> error = addDrawnStart(reading, Start{{x, y}}, row.line))
                return error;
        }
    }
    return std::nullopt;
}

/// Dashes are floor, but beside another sign for floor they may have been meant as walls.
std::optional<Problem> dashWarning(const std::vector<MapRow> &rows)
{
    const auto hasOtherFloor = [](const MapRow &row) {
        return !firstStranger(row.text.trimmed(), [](QChar letter) {
                    return QStringView(u"#-@").contains(letter);
                }).isEmpty();
    };
    const auto dashed =
        std::ranges::find_if(rows, [](const MapRow &row) { return row.text.contains(u"--"); });
    if (dashed == rows.end() || std::ranges::none_of(rows, hasOtherFloor))
        return std::nullopt;
    return Problem{ProblemCode::ImportChange,
                   Text::tr("Dashes became floor. If they are walls, write them as “#”."),
                   dashed->line};
}

} // namespace

std::optional<LevelReading> importDrawing(const QList<QStringView> &lines)
{
    if (!looksLikeDrawing(filledRows(lines)))
        return std::nullopt;

    const std::vector<MapRow> rows = drawingRows(lines);
    qsizetype width = 0;
    for (const MapRow &row : rows) {
        if (const std::optional<Problem> error = checkDrawingLetters(row))
            return LevelReading::failure(*error);
        width = std::max(width, row.text.size());
    }
    if (const auto error = checkMapSize(width, std::ssize(rows), rows.front().line))
        return LevelReading::failure(*error);

    const QSize size(static_cast<int>(width), static_cast<int>(rows.size()));
    LevelReading reading{.level = Level{.map = Grid<Tile>(size)}, .format = LevelFormat::Drawing};
    for (const MapRow &row : rows) {
        if (const std::optional<Problem> error = addDrawingRow(row, reading))
            return LevelReading::failure(*error);
    }
    if (std::optional<Problem> warning = dashWarning(rows))
        reading.problems.push_back(*std::move(warning));
    return reading;
}

} // namespace qsnake
