#include "core/formats/symbol_grid.h"

#include "core/formats/grid_span.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QHash>
#include <QSet>

namespace qsnake {
namespace {

bool isDrawingSymbol(const QString &symbol)
{
    return symbol.isEmpty() || (symbol.size() == 1 && QStringView(u"#.-@").contains(symbol[0]));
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
    // Pillars on blank floor have rows of blanks between them too.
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

/// Where no cell within a row is empty, those before and after it are only layout.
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

/// Nobody sees the blanks that end a line, so they count only where they square off a drawing.
void settlePadding(GridRows &rows)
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
void noteEmptyRows(const GridRows &rows, Problems &problems)
{
    for (const GridRow &row : rows) {
        if (row.isBlank())
            problems.push_back({ProblemCode::ImportChange,
                                Text::tr("This empty line became a row of floor."), row.line});
    }
}

/// Elsewhere an empty line is none of the grid, and a short row is a mistake.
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

std::optional<Problem> findStrayLine(const GridRows &rows, const QSet<QString> &usual)
{
    for (const GridRow &row : rows) {
        if (row.cells.contains(u"\t"))
            return tabProblem(row.line);
        if (isWording(row, usual) && row.cells.size() != rows.front().cells.size()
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

void fillCells(SymbolGrid &grid, const GridRows &rows)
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
    for (const Cell cell : grid.cells.cells()) {
        const QString symbol = rows[cell.y].cells.value(cell.x);
        if (!grid.symbols.contains(symbol))
            grid.symbols.append(symbol);
        grid.cells[cell] = static_cast<int>(grid.symbols.indexOf(symbol));
    }
    for (const GridRow &row : rows)
        grid.rowLines.push_back(row.line);
}

bool isDrawn(std::span<const GridRow> rows)
{
    const QStringList symbols = countSymbols(rows).keys();
    return std::ranges::all_of(symbols, isDrawingSymbol)
           && (symbols.contains(u"#") || symbols.contains(u"."));
}

} // namespace

std::optional<SymbolGrid> findSymbolGrid(const QList<QStringView> &lines)
{
    const std::vector<MapRow> filled = filledRows(lines);
    if (filled.empty() || isAnotherKindOfText(filled))
        return std::nullopt;

    const std::optional<QChar> separator = separatorOf(filled);
    GridRows all;
    // One blank line above the text may square a drawing off, but more than a board's cannot.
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

    SymbolGrid grid{.problems = skippedLines(all, span)};
    GridRows rows(span.begin(), span.end());
    if (const std::optional<Problem> error = findStrayLine(rows, usual))
        return SymbolGrid{.problems = {*error}};
    settlePadding(rows);
    if (const std::optional<Problem> warning = separator ? dropRowNumbers(rows) : std::nullopt)
        grid.problems.push_back(*warning);
    const bool isSpaced = !separator && closeUpSpacing(rows);
    grid.isPlainDrawing = !separator && !isSpaced && isDrawn(rows);
    if (grid.isPlainDrawing || !dropMargins(rows))
        noteEmptyRows(rows, grid.problems);
    else
        requireEvenRows(rows, grid.problems);
    if (!hasErrors(grid.problems))
        fillCells(grid, rows);
    return grid;
}

} // namespace qsnake
