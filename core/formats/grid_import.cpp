#include "core/formats/grid_import.h"

#include "core/formats/grid_rows.h"
#include "core/formats/map_rows.h"
#include "core/formats/symbol_grid.h"
#include "core/text.h"

#include <QRegularExpression>

namespace qsnake {
namespace {

using Meaning = GridSymbol::Meaning;

bool isPlainlyFloor(const QString &symbol)
{
    return symbol.isEmpty() || (symbol.size() == 1 && QStringView(u".-0⬜").contains(symbol[0]));
}

/// Nothing if that would take a guess.
std::optional<QStringList> plainWalls(const SymbolGrid &grid, const QString &start)
{
    if (grid.isPlainDrawing)
        return QStringList{u"#"_s};
    QStringList symbols = grid.symbols;
    symbols.removeAll(start);
    const qsizetype floors = symbols.removeIf(isPlainlyFloor);
    return floors == 1 && symbols.size() <= 1 ? std::optional(symbols) : std::nullopt;
}

std::vector<GridSymbol> symbolsOf(const SymbolGrid &grid, const QStringList &walls,
                                  const std::optional<QString> &start)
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

/// It points at the rarest symbol, which may be a slip of the finger.
Problem unclearProblem(const SymbolGrid &grid, const std::vector<GridSymbol> &symbols)
{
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
    return {
        ProblemCode::BadRow,
        Text::tr(
            "This grid has the symbols %1, and it is not clear what each means. Name the walls and "
            "the start with “qsnake convert --wall CHARS --start CHAR”, or open it in the editor.")
            .arg(namesOf(symbols)),
        grid.rowLines[row]};
}

/// Dashes are floor, but beside another sign for floor they may have been meant as walls.
std::optional<Problem> dashWarning(const SymbolGrid &grid, const QList<QStringView> &lines)
{
    const auto hasOtherFloor = [&lines](int line) {
        return !firstStranger(lines[line - 1].trimmed(), [](QChar letter) {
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

std::optional<Problem> layOut(const SymbolGrid &grid, LevelReading &reading)
{
    reading.level = Level{.map = Grid<Tile>(grid.cells.size())};
    reading.lines.rows = grid.rowLines;
    for (const Cell cell : grid.cells.cells()) {
        const Meaning meaning = reading.symbols[grid.cells[cell]].meaning;
        if (meaning == Meaning::Wall)
            reading.level->map[cell] = Tile::Wall;
        if (const std::optional<Problem> error =
                meaning == Meaning::Start ? addDrawnStart(reading, {cell}, grid.rowLines[cell.y])
                                          : std::nullopt)
            return error;
    }
    return std::nullopt;
}

} // namespace

std::optional<LevelReading> importGrid(const QList<QStringView> &lines,
                                       const ImportChoices &choices)
{
    const std::optional<SymbolGrid> grid = findSymbolGrid(lines);
    if (!grid)
        return std::nullopt;
    LevelReading reading{.problems = grid->problems, .format = LevelFormat::Drawing};
    if (hasErrors(reading.problems))
        return reading;

    const QString start = choices.start.value_or(u"@"_s);
    const std::optional<QStringList> walls =
        choices.walls ? choices.walls : plainWalls(*grid, start);
    reading.symbols = symbolsOf(*grid, walls.value_or(QStringList()), start);
    const bool missesEveryWall =
        choices.walls && !choices.walls->isEmpty()
        && std::ranges::count(reading.symbols, Meaning::Wall, &GridSymbol::meaning) == 0;
    if (const std::optional<Problem> error = !walls || missesEveryWall
                                                 ? unclearProblem(*grid, reading.symbols)
                                                 : layOut(*grid, reading)) {
        reading.level.reset();
        reading.problems = {*error};
        return reading;
    }

    if (!grid->isPlainDrawing || choices.walls) {
        reading.problems.push_back(
            {ProblemCode::ImportChange,
             Text::tr("Read as a grid of %1×%2. Wall: %3. Floor: %4.")
                 .arg(QString::number(grid->cells.width()), QString::number(grid->cells.height()),
                      namesOf(reading.symbols, Meaning::Wall),
                      namesOf(reading.symbols, Meaning::Floor)),
             grid->rowLines.front()});
    } else if (const std::optional<Problem> warning = dashWarning(*grid, lines)) {
        reading.problems.push_back(*warning);
    }
    return reading;
}

QStringList symbolsNamedBy(const QString &text)
{
    static const QRegularExpression numbers(uR"(^-?\d+(,-?\d+)+,?$|^-?\d+,$|^-\d+$)"_s);
    if (text.contains(numbers))
        return text.split(u',', Qt::SkipEmptyParts);
    return text.isEmpty() ? QStringList() : lettersOf(text) + QStringList{text};
}

QString symbolName(const QString &symbol)
{
    return symbol.isEmpty() ? Text::tr("blank", "an empty cell of a grid")
                            : Text::tr("“%1”").arg(excerpt(symbol, 12));
}

} // namespace qsnake
