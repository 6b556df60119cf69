#include "core/formats/symbol_grid.h"

#include "core/formats/map_rows.h"
#include "core/text.h"

namespace qsnake {
namespace {

using Meaning = GridSymbol::Meaning;

std::vector<GridSymbol> symbolsOf(const SymbolGrid &grid, const QStringList &walls,
                                  const QString &start)
{
    std::vector<GridSymbol> symbols;
    for (const QString &text : grid.symbols) {
        symbols.push_back({text, 0,
                           walls.contains(text) ? Meaning::Wall
                           : text == start      ? Meaning::Start
                                                : Meaning::Floor});
    }
    for (const Cell cell : grid.cells.cells())
        ++symbols[grid.cells[cell]].count;
    return symbols;
}

QString namesOf(const std::vector<GridSymbol> &symbols, std::optional<Meaning> meaning = {})
{
    QStringList names;
    for (const GridSymbol &symbol : symbols) {
        if (meaning.value_or(symbol.meaning) == symbol.meaning)
            names.append(symbolName(symbol.text));
    }
    return names.isEmpty() ? Text::tr("none", "of the symbols") : names.join(u", ");
}

std::optional<int> lineOfRow(const std::vector<int> &rowLines, int row)
{
    return rowLines.empty() ? std::nullopt : std::optional(rowLines[row]);
}

/// Points at the rarest symbol, which may be a typing mistake.
Problem unclearProblem(const SymbolGrid &grid, const LevelReading &reading)
{
    const std::vector<GridSymbol> &symbols = reading.symbols;
    const auto rarest = std::ranges::min_element(symbols, {}, [](const GridSymbol &symbol) {
        return std::pair(symbol.meaning == Meaning::Start, symbol.count);
    });
    int row = 0;
    for (const Cell cell : grid.cells.cells()) {
        if (grid.cells[cell] == rarest - symbols.begin()) {
            row = cell.y;
            break;
        }
    }
    const QString message =
        reading.format == LevelFormat::Picture
            ? Text::tr("This picture has the colours %1, and it is not clear what each means. Name "
                       "the walls and the start with “qsnake convert --wall RRGGBB,RRGGBB --start "
                       "RRGGBB”, or open it in the editor.")
            : Text::tr(
                "This grid has the symbols %1, and it is not clear what each means. Name the "
                "walls and the start with “qsnake convert --wall CHARS --start CHAR”, or "
                "open it in the editor.");
    return {ProblemCode::BadRow, message.arg(namesOf(symbols)), lineOfRow(grid.rowLines, row)};
}

std::optional<Problem> drawSymbols(const SymbolGrid &grid, LevelReading &reading)
{
    reading.level = Level{.map = Grid<Tile>(grid.cells.size())};
    reading.lines.rows = grid.rowLines;
    for (const Cell cell : grid.cells.cells()) {
        const Meaning meaning = reading.symbols[grid.cells[cell]].meaning;
        if (meaning == Meaning::Wall)
            reading.level->map[cell] = Tile::Wall;
        if (meaning != Meaning::Start)
            continue;
        if (auto error = addDrawnStart(reading, {cell}, lineOfRow(grid.rowLines, cell.y)))
            return error;
    }
    return std::nullopt;
}

} // namespace

void SymbolGrid::set(Cell cell, const QString &symbol)
{
    if (!symbols.contains(symbol))
        symbols.append(symbol);
    cells[cell] = static_cast<int>(symbols.indexOf(symbol));
}

LevelReading readSymbolGrid(const SymbolGrid &grid, LevelFormat format,
                            const std::optional<QStringList> &walls, const QString &start)
{
    LevelReading reading{.format = format,
                         .symbols = symbolsOf(grid, walls.value_or(QStringList()), start)};
    const bool findsAWall =
        std::ranges::count(reading.symbols, Meaning::Wall, &GridSymbol::meaning) > 0;
    const bool isClear = walls && (walls->isEmpty() || findsAWall);
    if (const std::optional<Problem> error =
            isClear ? drawSymbols(grid, reading) : unclearProblem(grid, reading)) {
        reading.level.reset();
        reading.problems = {*error};
    }
    return reading;
}

Problem symbolsWarning(const LevelReading &reading)
{
    const QSize size = reading.level->map.size();
    return {ProblemCode::ImportChange,
            Text::tr("Read as a grid of %1×%2. Wall: %3. Floor: %4.")
                .arg(QString::number(size.width()), QString::number(size.height()),
                     namesOf(reading.symbols, Meaning::Wall),
                     namesOf(reading.symbols, Meaning::Floor)),
            lineOfRow(reading.lines.rows, 0)};
}

QString symbolName(const QString &symbol)
{
    return symbol.isEmpty() ? Text::tr("blank", "an empty cell of a grid")
                            : Text::tr("“%1”").arg(excerpt(symbol, 12));
}

} // namespace qsnake
