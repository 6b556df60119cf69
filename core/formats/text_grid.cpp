// A text grid is a level drawn in any symbols, or saved from a spreadsheet. Its lines are cut into
// cells, its rows are told from the text round them, and those are evened out into a SymbolGrid.

#include "core/formats/text_grid.h"

#include "core/formats/map_rows.h"
#include "core/formats/symbol_grid.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QTextBoundaryFinder>

#include <cmath>
#include <span>

namespace qsnake {
namespace {

// Cutting lines into cells

/// A line of text, cut into cells.
struct GridRow
{
    QStringList cells; ///< None if the line is blank.
    QStringView text;
    int line = 0;
    qsizetype padding = 0; ///< The blanks at its end, which are not among its cells.

    bool isBlank() const { return cells.isEmpty(); }
    bool hasOnlyBlanks() const { return std::ranges::all_of(cells, &QString::isEmpty); }
};

using GridRows = std::vector<GridRow>;

/// Each grapheme, so that an emoji stays whole. A blank is "".
QStringList lettersOf(QStringView text)
{
    // Most grids are ASCII. Sharing those strings saves an allocation for each cell.
    static const QStringList ascii = [] {
        QStringList letters(128);
        for (char16_t code = 0; code < 128; ++code)
            letters[code] = code == u' ' ? QString() : QString(QChar(code));
        return letters;
    }();
    QStringList letters;
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; })) {
        letters.reserve(text.size());
        for (const QChar letter : text)
            letters.append(ascii[letter.unicode()]);
        return letters;
    }
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position()) {
        // These two only choose between an emoji's plain and coloured look.
        const QString letter = text.sliced(from, finder.position() - from)
                                   .toString()
                                   .remove(u'\ufe0e')
                                   .remove(u'\ufe0f');
        const bool isBlank = letter.size() == 1 && letter[0].category() == QChar::Separator_Space;
        letters.append(isBlank ? QString() : letter);
    }
    return letters;
}

/// "1" for "1.0", "1,00" or "1.0e+00", as spreadsheets and programs write whole numbers.
std::optional<QString> plainWholeNumber(QStringView text)
{
    if (text.size() < 2 || !(text.contains(u'.') || text.contains(u',')))
        return std::nullopt;
    bool isNumber = false;
    const double number = text.toString().replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || std::abs(number) > 1e9 || number != std::trunc(number))
        return std::nullopt;
    return QString::number(static_cast<int>(number));
}

/// Without the quotes of a spreadsheet, or the brackets of a program's array.
QString symbolOfField(QStringView field)
{
    field = field.trimmed();
    if (field == u"\"\"")
        return {};
    while (field.size() > 1 && QStringView(u"\"'[{(").contains(field.front()))
        field = field.sliced(1).trimmed();
    while (field.size() > 1 && QStringView(u"\"']});").contains(field.back()))
        field = field.chopped(1).trimmed();
    return symbolNamedBy(field);
}

/// What parts the cells, if anything does. A blank counts only between numbers: closeUpSpacing()
/// deals with letters that are spaced out.
std::optional<QChar> separatorOf(const std::vector<MapRow> &rows)
{
    const auto isUsual = [&rows](const auto &isParted) {
        const auto parted = std::ranges::count_if(rows, isParted, &MapRow::text);
        return parted >= limits::minSide || 2 * parted > std::ssize(rows);
    };
    for (const QChar separator : {u'\t', u';', u','}) {
        // A row such as "######" shows that the commas in "#,,,,#" are cells.
        const auto isSolid = [separator](const MapRow &row) {
            return row.text.size() >= limits::minSide && !row.text.contains(separator)
                   && row.text.count(row.text.front()) == row.text.size()
                   && !QStringView(u"-=").contains(row.text.front());
        };
        if (isUsual([separator](QStringView text) { return text.count(separator) >= 3; })
            && std::ranges::none_of(rows, isSolid))
            return separator;
    }
    static const QRegularExpression numbers(
        uR"(^(-?\d{1,3}(?:\.\d+(?:e[+-]\d+)?)?)(?: +(?1)){3,}$)"_s);
    if (isUsual([](QStringView text) {
            return text.back().isDigit() && numbers.match(text.toString()).hasMatch();
        }))
        return u' ';
    return std::nullopt;
}

GridRow splitRow(QStringView text, int line, std::optional<QChar> separator)
{
    GridRow row{.text = text, .line = line};
    if (text.trimmed().isEmpty()
        && !(separator && separator != u' ' && text.contains(*separator))) {
        row.padding = separator ? 0 : text.size();
    } else if (separator) {
        for (const QStringView field :
             text.tokenize(*separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts))
            row.cells.append(symbolOfField(field));
    } else {
        row.padding = text.end() - text.trimmed().end();
        row.cells = lettersOf(text.chopped(row.padding));
    }
    return row;
}

// Telling the grid from the text round it

using SymbolCounts = QHash<QString, qsizetype>;

SymbolCounts countSymbols(std::span<const GridRow> rows)
{
    SymbolCounts counts;
    for (const GridRow &row : rows) {
        for (const QString &symbol : row.cells)
            ++counts[symbol];
    }
    return counts;
}

/// The most frequent first.
QStringList byFrequency(const SymbolCounts &counts)
{
    QStringList symbols = counts.keys();
    std::ranges::sort(symbols, {},
                      [&counts](const QString &some) { return std::pair(-counts[some], some); });
    return symbols;
}

/// The two most frequent symbols, and any that most rows have.
QSet<QString> usualSymbols(const GridRows &rows)
{
    SymbolCounts rowsWith;
    qsizetype filled = 0;
    for (const GridRow &row : rows) {
        filled += row.isBlank() ? 0 : 1;
        for (const QString &symbol : QSet(row.cells.begin(), row.cells.end()))
            ++rowsWith[symbol];
    }
    QSet<QString> usual;
    for (const auto &[symbol, count] : rowsWith.asKeyValueRange()) {
        if (2 * count > filled)
            usual.insert(symbol);
    }
    for (const QString &symbol : byFrequency(countSymbols(rows)).mid(0, 2))
        usual.insert(symbol);
    return usual;
}

/// Whether the row is a title or a heading: mostly letters and digits that are rare elsewhere.
bool isHeading(const GridRow &row, const QSet<QString> &usual)
{
    QSet<QChar> letters;
    qsizetype rare = 0;
    for (const QString &symbol : row.cells) {
        if (symbol.isEmpty() || usual.contains(symbol))
            continue;
        ++rare;
        for (const QChar letter : symbol) {
            if (letter.isLetterOrNumber())
                letters.insert(letter);
        }
    }
    return letters.size() >= 2 && 2 * rare > row.cells.size() - row.cells.count(QString());
}

/// The most common width among the rows that are not titles.
qsizetype usualWidthOf(std::span<const GridRow> rows, const QSet<QString> &usual)
{
    QHash<qsizetype, int> counts;
    qsizetype width = 0;
    for (const GridRow &row : rows) {
        if (row.isBlank() || isHeading(row, usual))
            continue;
        const int count = ++counts[row.cells.size()];
        if (std::pair(count, row.cells.size()) > std::pair(counts.value(width), width))
            width = row.cells.size();
    }
    return width;
}

/// From the first row of the usual width to the last, and on over rows of the same symbols.
std::span<const GridRow> spanOfGrid(const GridRows &rows, const QSet<QString> &usual)
{
    const qsizetype width = usualWidthOf(rows, usual);
    const auto isFull = [&](const GridRow &row) {
        return row.cells.size() == width && !row.isBlank() && !isHeading(row, usual);
    };
    auto first = std::ranges::find_if(rows, isFull);
    if (first == rows.end())
        return {};
    auto end = std::find_if(rows.rbegin(), rows.rend(), isFull).base();

    const bool underlinesTitle =
        first != rows.begin() && isHeading(*std::prev(first), usual)
        && first->cells.count(first->cells.front()) == width && end - first > 1
        && !countSymbols({first + 1, end}).contains(first->cells.front())
        && QStringList{u"="_s, u"-"_s, u"~"_s}.contains(first->cells.front());
    first += underlinesTitle ? 1 : 0;

    const SymbolCounts known = countSymbols({first, end});
    const auto belongs = [&](const GridRow &row) {
        const auto isKnown = [&known](const QString &symbol) {
            return known.contains(symbol) || symbol == u"@" || symbol == u"\t";
        };
        // A size such as "10" above a grid of ones and zeros must not pass for a short row.
        const bool isSize = 2 * row.cells.size() <= width && row.text.trimmed().toInt() > 1;
        return !row.isBlank() && !isSize && std::ranges::all_of(row.cells, isKnown);
    };
    while (first != rows.begin() && belongs(*std::prev(first)))
        --first;
    while (end != rows.end() && belongs(*end))
        ++end;
    return {first, end};
}

/// Prose and programs do not: they have many symbols, in lines of any length. A tiny grid counts
/// only if it makes up all of the file's `filledLines`.
bool looksLikeGrid(std::span<const GridRow> rows, qsizetype filledLines)
{
    constexpr qsizetype mostSymbols = 64;
    const SymbolCounts counts = countSymbols(rows);
    const QStringList symbols = byFrequency(counts);
    const auto shareOfTop = [&](qsizetype top) {
        qsizetype all = 0;
        qsizetype part = 0;
        for (qsizetype index = 0; index < symbols.size(); ++index) {
            all += counts[symbols[index]];
            part += index < top ? counts[symbols[index]] : 0;
        }
        return 100 * part / std::max<qsizetype>(all, 1);
    };
    const qsizetype width = usualWidthOf(rows, QSet(symbols.begin(), symbols.end()));
    const auto filled = std::ranges::count_if(rows, std::not_fn(&GridRow::isBlank));
    const auto full =
        std::ranges::count(rows, width, [](const GridRow &row) { return row.cells.size(); });
    const bool isLargeEnough = filled >= limits::minSide && width >= limits::minSide;
    return (isLargeEnough || (filled > 1 && filled == filledLines && symbols.size() <= 3))
           && symbols.size() <= mostSymbols
           && (shareOfTop(3) >= 90 || (2 * full > filled && shareOfTop(3) >= 65));
}

bool isPlainlyFloor(const QString &symbol)
{
    return symbol.isEmpty() || (symbol.size() == 1 && QStringView(u".-0⬜").contains(symbol[0]));
}

/// The first line of a second grid among the rows that stand above or below the one that was found.
std::optional<int> lineOfGridOutside(std::span<const GridRow> all, std::span<const GridRow> found)
{
    for (const GridRows &side : {GridRows(all.data(), found.data()),
                                 GridRows(found.data() + found.size(), all.data() + all.size())}) {
        const QSet<QString> usual = usualSymbols(side);
        const std::span<const GridRow> other = spanOfGrid(side, usual);
        const auto isText = [&usual](const GridRow &row) {
            return row.hasOnlyBlanks() || isHeading(row, usual);
        };
        if (looksLikeGrid(other, 0) && std::ranges::none_of(other.first(limits::minSide), isText))
            return std::max(other.front().line, found.front().line);
    }
    return std::nullopt;
}

/// A maze's top or bottom row: wall but for an entrance or two.
bool isOuterWall(const GridRow &row, const QString &wall)
{
    const qsizetype width = row.cells.size();
    return width >= limits::minSide && 3 * row.cells.count(wall) >= 2 * width;
}

/// The first line of a second grid that has run together with the first: two walled blocks, with
/// only blank or short lines between them.
std::optional<int> lineOfGridInside(std::span<const GridRow> rows)
{
    const auto top = std::ranges::find_if_not(rows, &GridRow::hasOnlyBlanks);
    if (top == rows.end())
        return std::nullopt;
    const QString wall = byFrequency(countSymbols({top, top + 1})).front();
    if (isPlainlyFloor(wall) || !isOuterWall(*top, wall))
        return std::nullopt;
    const auto isDivider = [](const GridRow &row) {
        return row.cells.size() + row.padding < limits::minSide
               || (!row.isBlank() && row.hasOnlyBlanks());
    };
    const auto countRows = [&](auto first, auto last) {
        return std::count_if(first, last, std::not_fn(isDivider));
    };
    const auto gap = std::find_if(top, rows.end(), isDivider);
    const auto next = std::find_if_not(gap, rows.end(), isDivider);
    const bool partsTwoMazes = countRows(top, gap) >= limits::minSide
                               && countRows(next, rows.end()) >= limits::minSide
                               && isOuterWall(*std::prev(gap), wall) && isOuterWall(*next, wall);
    return partsTwoMazes ? std::optional(next->line) : std::nullopt;
}

/// A level that has lost its header, XML and JSON may all hold rows that look like a grid.
bool isAnotherKindOfText(const std::vector<MapRow> &rows)
{
    const auto has = [&rows](QStringView part) {
        return std::ranges::any_of(rows,
                                   [part](const MapRow &row) { return row.text.contains(part); });
    };
    const auto isMapKey = [](const MapRow &row) {
        return KeyLine::of(row.text).key.compare(u"map", Qt::CaseInsensitive) == 0;
    };
    return std::ranges::any_of(rows, isMapKey) || (rows.front().text.startsWith(u'<') && has(u"</"))
           || (rows.front().text.startsWith(u'{') && has(u"\":"));
}

std::optional<Problem> findStrayLine(const GridRows &rows, const QSet<QString> &usual)
{
    for (const GridRow &row : rows) {
        if (row.cells.contains(u"\t"))
            return tabProblem(row.line);
        if (isHeading(row, usual) && row.cells.size() != rows.front().cells.size()
            && row.text.trimmed().front().isLetterOrNumber()) {
            return Problem{
                ProblemCode::BadRow,
                Text::tr("“%1” stands inside the grid. Give each level a file of its own.")
                    .arg(excerpt(row.text.trimmed())),
                row.line};
        }
    }
    return std::nullopt;
}

/// One warning for what stands above the grid, and one for what stands below.
Problems skippedLines(std::span<const GridRow> all, std::span<const GridRow> kept)
{
    Problems warnings;
    for (const std::span<const GridRow> side :
         {std::span(all.data(), kept.data()),
          {kept.data() + kept.size(), all.data() + all.size()}}) {
        const auto isFilled = std::not_fn(&GridRow::hasOnlyBlanks);
        if (const auto first = std::ranges::find_if(side, isFilled); first != side.end()) {
            warnings.push_back({ProblemCode::ImportChange,
                                Text::tr("Skipped %n line(s) outside the grid: “%1”.", nullptr,
                                         static_cast<int>(std::ranges::count_if(side, isFilled)))
                                    .arg(excerpt(first->text.trimmed())),
                                first->line});
        }
    }
    return warnings;
}

// Evening out the rows

qsizetype indentationOf(const GridRows &rows)
{
    qsizetype least = std::numeric_limits<qsizetype>::max();
    for (const GridRow &row : rows) {
        const auto first = std::ranges::find_if_not(row.cells, &QString::isEmpty);
        if (first != row.cells.end())
            least = std::min<qsizetype>(least, first - row.cells.begin());
    }
    return least == std::numeric_limits<qsizetype>::max() ? 0 : least;
}

/// Takes out the blanks of "# . . #", if every row is typed that way.
bool closeUpSpacing(GridRows &rows)
{
    const qsizetype indentation = indentationOf(rows);
    qsizetype widest = 0;
    bool hasBlankCells = false;
    for (const GridRow &row : rows) {
        widest = std::max(widest, row.cells.size() - indentation);
        for (qsizetype x = indentation; x < row.cells.size(); ++x) {
            if ((x - indentation) % 2 == 1 && !row.cells[x].isEmpty())
                return false;
            hasBlankCells = hasBlankCells || ((x - indentation) % 2 == 0 && row.cells[x].isEmpty());
        }
    }
    // "# # #" with blank rows between is a field of pillars, not a spaced-out wall.
    const bool isPillars = (hasBlankCells || countSymbols(rows).size() <= 2)
                           && std::ranges::any_of(rows, &GridRow::hasOnlyBlanks);
    if (widest < 2 * limits::minSide - 1 || isPillars)
        return false;
    for (GridRow &row : rows) {
        QStringList cells;
        for (qsizetype x = indentation; x < row.cells.size(); x += 2)
            cells.append(row.cells[x]);
        row = {cells, row.text, row.line};
    }
    return true;
}

/// A sheet may have been saved with the numbers of its rows.
std::optional<Problem> dropRowNumbers(GridRows &rows)
{
    if (std::ssize(rows) < limits::minSide)
        return std::nullopt;
    const int first = rows.front().cells.value(0) == u"0" ? 0 : 1;
    for (int number = first; const GridRow &row : rows) {
        if (row.cells.value(0) != QString::number(number++))
            return std::nullopt;
    }
    for (GridRow &row : rows)
        row.cells.removeFirst();
    return Problem{ProblemCode::ImportChange,
                   Text::tr("The first column numbers the rows, and is skipped."),
                   rows.front().line};
}

/// Drops the empty cells left and right of the rows, and returns true, if no row has one inside.
/// Otherwise empty cells are floor, and stay.
bool dropMargins(GridRows &rows)
{
    GridRows bare = rows;
    const qsizetype indentation = indentationOf(rows);
    for (GridRow &row : bare) {
        row.cells = row.cells.mid(indentation);
        while (!row.isBlank() && row.cells.constLast().isEmpty())
            row.cells.removeLast();
        if (row.cells.contains(QString()))
            return false;
    }
    rows = std::move(bare);
    return true;
}

/// Blanks at the ends of lines are invisible, so they are dropped, unless keeping them turns a
/// ragged drawing into a rectangle. Empty lines above and below it go too.
void trimRows(GridRows &rows)
{
    const auto trimmed = [](GridRows some, const auto &isEmpty) {
        some.erase(std::find_if_not(some.rbegin(), some.rend(), isEmpty).base(), some.end());
        some.erase(some.begin(), std::ranges::find_if_not(some, isEmpty));
        return some;
    };
    const auto isRectangle = [](const GridRows &some) {
        return std::ranges::all_of(some, [&some](const GridRow &row) {
            return row.cells.size() == some.front().cells.size();
        });
    };
    GridRows padded = rows;
    for (GridRow &row : padded)
        row.cells.resize(row.cells.size() + row.padding);
    padded = trimmed(std::move(padded), std::mem_fn(&GridRow::isBlank));
    rows = trimmed(std::move(rows), std::mem_fn(&GridRow::isBlank));
    if (isRectangle(padded) && !isRectangle(rows))
        rows = std::move(padded);
}

/// Where blanks are floor, a short row ends in floor, and an empty line is a row of it.
void warnOfEmptyRows(const GridRows &rows, Problems &problems)
{
    for (const GridRow &row : rows) {
        if (row.isBlank())
            problems.push_back({ProblemCode::ImportChange,
                                Text::tr("This empty line became a row of floor."), row.line});
    }
}

/// Where blanks are not floor, an empty line is skipped, and a short row is a mistake.
void requireEvenRows(GridRows &rows, Problems &problems)
{
    std::vector<MapRow> lines(rows.size());
    std::ranges::transform(rows, lines.begin(), [](const GridRow &row) {
        return MapRow{row.isBlank() ? QStringView() : row.text, row.line};
    });
    if (const std::optional<Problem> warning = emptyRowWarning(lines))
        problems.push_back(*warning);
    std::erase_if(rows, std::mem_fn(&GridRow::isBlank));

    const QStringList symbols = countSymbols(rows).keys();
    const qsizetype width = usualWidthOf(rows, QSet(symbols.begin(), symbols.end()));
    for (const GridRow &row : rows) {
        if (row.cells.size() != width) {
            problems = {{ProblemCode::BadRow,
                         Text::tr("This row’s width is %1, but the grid’s is %2.")
                             .arg(row.cells.size())
                             .arg(width),
                         row.line}};
            return;
        }
    }
}

bool isDrawingSymbol(const QString &symbol)
{
    return symbol.isEmpty() || (symbol.size() == 1 && QStringView(u"#.-@").contains(symbol[0]));
}

bool isDrawn(std::span<const GridRow> rows)
{
    const QStringList symbols = countSymbols(rows).keys();
    return std::ranges::all_of(symbols, isDrawingSymbol)
           && (symbols.contains(u"#") || symbols.contains(u"."));
}

struct TextGrid : SymbolGrid
{
    bool isPlainDrawing = false; ///< It has no separators, and only "#.-@" and blanks.
    Problems problems; ///< The lines that were skipped, or else the error that leaves it empty.
};

void fillCells(TextGrid &grid, const GridRows &rows)
{
    qsizetype width = 0;
    for (const GridRow &row : rows)
        width = std::max(width, row.cells.size());
    if (const auto error =
            checkMapSize(width, std::ssize(rows), rows.empty() ? 1 : rows.front().line)) {
        grid.problems = {*error};
        return;
    }
    grid.cells = Grid<int>({static_cast<int>(width), static_cast<int>(rows.size())});
    for (const Cell cell : grid.cells.cells())
        grid.set(cell, rows[cell.y].cells.value(cell.x));
    for (const GridRow &row : rows)
        grid.rowLines.push_back(row.line);
}

/// Gives nothing if the text is no grid at all.
std::optional<TextGrid> findTextGrid(const QList<QStringView> &lines)
{
    const std::vector<MapRow> filled = filledRows(lines);
    if (filled.empty() || isAnotherKindOfText(filled))
        return std::nullopt;

    const std::optional<QChar> separator = separatorOf(filled);
    GridRows all;
    // Lines of blanks round the text may be rows of floor, but no more of them than a board has.
    const int first = std::max(filled.front().line - 1 - limits::maxSide, 0);
    const auto end = std::min<qsizetype>(filled.back().line + limits::maxSide, lines.size());
    all.reserve(end - first);
    for (int index = first; index < end; ++index)
        all.push_back(splitRow(lines[index], index + 1, separator));

    const bool isAllDrawn = !separator && isDrawn(all);
    const QSet<QString> usual = isAllDrawn ? QSet<QString>() : usualSymbols(all);
    const std::span<const GridRow> span = isAllDrawn ? all : spanOfGrid(all, usual);
    if (!isAllDrawn && !looksLikeGrid(span, std::ssize(filled)))
        return std::nullopt;

    if (const std::optional<int> line = lineOfGridOutside(all, span))
        return TextGrid{.problems = {secondGridProblem(*line)}};
    if (const std::optional<int> line = lineOfGridInside(span)) {
        return TextGrid{
            .problems = {{ProblemCode::TooMany,
                          Text::tr("A second grid seems to begin here. Give each level a "
                                   "file of its own, or fill the line above with floor."),
                          line}}};
    }

    TextGrid grid{.problems = skippedLines(all, span)};
    GridRows rows(span.begin(), span.end());
    if (const std::optional<Problem> error = findStrayLine(rows, usual))
        return TextGrid{.problems = {*error}};
    trimRows(rows);
    if (const std::optional<Problem> warning = separator ? dropRowNumbers(rows) : std::nullopt)
        grid.problems.push_back(*warning);
    const bool isSpaced = !separator && closeUpSpacing(rows);
    grid.isPlainDrawing = !separator && !isSpaced && isDrawn(rows);
    if (grid.isPlainDrawing || !dropMargins(rows))
        warnOfEmptyRows(rows, grid.problems);
    else
        requireEvenRows(rows, grid.problems);
    if (!hasErrors(grid.problems))
        fillCells(grid, rows);
    return grid;
}

// What the symbols mean

/// The wall symbols, or nothing if naming them would take a guess.
std::optional<QStringList> plainWalls(const TextGrid &grid, const QString &start)
{
    if (grid.isPlainDrawing)
        return grid.symbols.filter(u"#");
    QStringList symbols = grid.symbols;
    symbols.removeAll(start);
    const qsizetype floors = symbols.removeIf(isPlainlyFloor);
    return floors == 1 && symbols.size() <= 1 ? std::optional(symbols) : std::nullopt;
}

/// Dashes are floor, but beside another sign for floor they may have been meant as walls.
std::optional<Problem> dashWarning(const SymbolGrid &grid, const QList<QStringView> &lines)
{
    const auto hasOtherFloor = [&lines](int line) {
        return !firstUnknownLetter(lines[line - 1].trimmed(), [](QChar letter) {
                    return QStringView(u"#-@").contains(letter);
                }).isEmpty();
    };
    const auto dashed = std::ranges::find_if(
        grid.rowLines, [&lines](int line) { return lines[line - 1].contains(u"--"); });
    if (dashed == grid.rowLines.end() || std::ranges::none_of(grid.rowLines, hasOtherFloor))
        return std::nullopt;
    return Problem{ProblemCode::ImportChange,
                   Text::tr("Dashes became floor. If they are walls, write them as “#”."), *dashed};
}

} // namespace

std::optional<LevelReading> importTextGrid(const QList<QStringView> &lines,
                                           const ImportChoices &choices)
{
    const std::optional<TextGrid> grid = findTextGrid(lines);
    if (!grid)
        return std::nullopt;
    if (hasErrors(grid->problems))
        return LevelReading{.problems = grid->problems, .format = LevelFormat::Drawing};

    const QString start = choices.start.value_or(u"@"_s);
    LevelReading reading =
        readSymbolGrid(*grid, LevelFormat::Drawing,
                       choices.walls ? choices.walls : plainWalls(*grid, start), start);
    if (!reading.level)
        return reading;
    reading.problems = grid->problems;
    if (!grid->isPlainDrawing || choices.walls)
        reading.problems.push_back(symbolsWarning(reading));
    else if (const std::optional<Problem> warning = dashWarning(*grid, lines))
        reading.problems.push_back(*warning);
    return reading;
}

QString symbolNamedBy(QStringView text)
{
    if (const std::optional<QString> number = plainWholeNumber(text))
        return *number;
    return lettersOf(text).join(QString());
}

QStringList symbolsNamedBy(const QString &text)
{
    static const QRegularExpression numbers(
        uR"(^(-?\d+(?:\.0+)?)(,(?1))+,?$|^(?1),$|^-\d+$|^-?\d+\.0+$)"_s);
    if (!text.contains(numbers))
        return text.isEmpty() ? QStringList() : lettersOf(text) + QStringList{text};
    QStringList symbols;
    for (const QString &number : text.split(u',', Qt::SkipEmptyParts))
        symbols.append(symbolNamedBy(number));
    return symbols;
}

} // namespace qsnake
