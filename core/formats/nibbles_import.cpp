#include "core/formats/nibbles_import.h"

#include "core/formats/map_rows.h"
#include "core/text.h"

#include <QRect>

#include <algorithm>
#include <map>

namespace qsnake {
namespace {

constexpr QSize nibblesSize(92, 66);
constexpr int nibblesStartLength = 5;

// Older files have the Latin letters.
constexpr QStringView nibblesFloors = u".+a";
constexpr QStringView nibblesWalls = u"┃━┗┛┏┓┻┣┫┳╋bcdefghijkl";
constexpr QStringView nibblesHeads = u"▲▶▼◀mpon"; ///< Twice in the order of Direction.
constexpr QStringView nibblesWarps = u"QRSTUVWXYZqrstuvwxyz";

bool isNibblesLetter(QChar letter)
{
    return nibblesFloors.contains(letter) || nibblesWalls.contains(letter)
           || nibblesHeads.contains(letter) || nibblesWarps.contains(letter);
}

/// Accepts a damaged level too, so that its error can say what is wrong with it.
bool looksLikeNibbles(const std::vector<MapRow> &rows)
{
    std::size_t fitting = 0;
    bool hasMoreThanDots = false;
    for (const auto &[text, line] : rows) {
        if (text.contains(u'#') || text.contains(u'@'))
            return false;
        if (!std::ranges::all_of(text, isNibblesLetter))
            continue;
        const bool hasLineArt = std::ranges::any_of(text, [](QChar c) { return c.row() != 0; });
        if (text.size() == nibblesSize.width() || hasLineArt)
            ++fitting;
        hasMoreThanDots = hasMoreThanDots || text.count(u'.') < text.size();
    }
    return hasMoreThanDots && fitting > rows.size() / 2;
}

std::optional<Problem> checkNibblesRows(const std::vector<MapRow> &rows)
{
    for (const auto &[text, line] : rows) {
        if (const QString unknown = firstUnknownLetter(text, isNibblesLetter); !unknown.isEmpty()) {
            return Problem{ProblemCode::BadRow,
                           Text::tr("“%1” means nothing in a Nibbles level.").arg(unknown), line};
        }
        if (text.size() != nibblesSize.width()) {
            return Problem{ProblemCode::BadRow,
                           Text::tr("This row's width is %1, but a Nibbles level's is %2.")
                               .arg(text.size())
                               .arg(nibblesSize.width()),
                           line};
        }
    }
    if (std::ssize(rows) == nibblesSize.height())
        return std::nullopt;
    return Problem{ProblemCode::BadSize,
                   Text::tr("This map's height is %1, but a Nibbles level's is %2.")
                       .arg(rows.size())
                       .arg(nibblesSize.height()),
                   rows.back().line};
}

/// Nibbles marks a worm's tail. The head is ahead of that, as far as the floor is free.
Start startAtTail(const std::vector<MapRow> &rows, Cell tail, Direction heading)
{
    Start start{tail, heading, nibblesStartLength};
    for (int length = 1; length < nibblesStartLength; ++length) {
        const auto [x, y] = adjacent(start.head, heading);
        if (!QRect({}, nibblesSize).contains(x, y) || !nibblesFloors.contains(rows[y].text[x]))
            break;
        start.head = {x, y};
    }
    return start;
}

struct WarpMark
{
    Cell cell;
    int line;
    bool isEntrance; ///< A capital. The small letter is where a one-way warp comes out.
};

std::optional<Problem> addWarp(QChar letter, const std::vector<WarpMark> &marks,
                               LevelReading &reading)
{
    if (marks.size() > 2) {
        return Problem{ProblemCode::TooMany,
                       Text::tr("The warp “%1” has more than two ends.").arg(letter), marks[2].line,
                       marks[2].cell};
    }

    const WarpMark &first = marks.front();
    const WarpMark &second = marks.back();
    const QString here = cellText(first.cell);
    const auto entrances = std::ranges::count(marks, true, &WarpMark::isEntrance);
    QString change;
    if (entrances == 0) {
        change = Text::tr("No warp leads to the exit at %1, which became floor.").arg(here);
    } else if (marks.size() == 1) {
        change = Text::tr("The random teleporter at %1 became floor.").arg(here);
    } else {
        reading.level->portals.push_back({first.cell, second.cell});
        reading.lines.portals.push_back(first.line);
        change = entrances == 2
                     ? Text::tr("The 2×2 warps at %1 and %2 became portals of one cell.")
                     : Text::tr("The one-way warp between %1 and %2 became a two-way portal.");
        change = change.arg(here, cellText(second.cell));
    }
    reading.problems.push_back({ProblemCode::ImportChange, change, first.line, first.cell});
    return std::nullopt;
}

} // namespace

std::optional<LevelReading> importNibbles(const QList<QStringView> &lines)
{
    const std::vector<MapRow> rows = filledRows(lines);
    if (!looksLikeNibbles(rows))
        return std::nullopt;
    if (const std::optional<Problem> error = checkNibblesRows(rows))
        return LevelReading::failure(*error);

    LevelReading reading{.level = Level{.wrap = Wrap::Both, .map = Grid<Tile>(nibblesSize)},
                         .format = LevelFormat::Nibbles};
    std::map<QChar, std::vector<WarpMark>> warps;
    for (const Cell cell : reading.level->map.cells()) {
        const auto &[text, line] = rows[cell.y];
        const QChar letter = text[cell.x];
        if (nibblesWalls.contains(letter)) {
            reading.level->map[cell] = Tile::Wall;
        } else if (nibblesWarps.contains(letter)) {
            warps[letter.toUpper()].push_back({cell, line, letter.isUpper()});
        } else if (const qsizetype head = nibblesHeads.indexOf(letter); head >= 0) {
            Start start = startAtTail(rows, cell, allDirections[head % allDirections.size()]);
            if (std::ranges::count(reading.level->starts, start.head, &Start::head) > 0)
                start.head = cell;
            if (const std::optional<Problem> error = addDrawnStart(reading, start, line))
                return LevelReading::failure(*error);
        }
    }
    for (const auto &[letter, marks] : warps) {
        if (const std::optional<Problem> error = addWarp(letter, marks, reading))
            return LevelReading::failure(*error);
    }
    for (const MapRow &row : rows)
        reading.lines.rows.push_back(row.line);
    return reading;
}

} // namespace qsnake
