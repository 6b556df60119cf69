#include "core/formats/grid_span.h"

#include "core/board/level.h"
#include "core/text.h"

namespace qsnake {
namespace {

constexpr qsizetype mostSymbols = 64;

} // namespace

SymbolCounts countSymbols(std::span<const GridRow> rows)
{
    SymbolCounts counts;
    for (const GridRow &row : rows) {
        for (const QString &symbol : row.cells)
            ++counts[symbol];
    }
    return counts;
}

QStringList byFrequency(const SymbolCounts &counts)
{
    QStringList symbols = counts.keys();
    std::ranges::sort(symbols, {},
                      [&counts](const QString &some) { return std::pair(-counts[some], some); });
    return symbols;
}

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

bool isWording(const GridRow &row, const QSet<QString> &usual)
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

qsizetype usualWidthOf(std::span<const GridRow> rows, const QSet<QString> &usual)
{
    QHash<qsizetype, int> counts;
    qsizetype width = 0;
    for (const GridRow &row : rows) {
        if (row.isBlank() || isWording(row, usual))
            continue;
        const int count = ++counts[row.cells.size()];
        if (std::pair(count, row.cells.size()) > std::pair(counts.value(width), width))
            width = row.cells.size();
    }
    return width;
}

std::span<const GridRow> spanOfGrid(const GridRows &rows, const QSet<QString> &usual)
{
    const qsizetype width = usualWidthOf(rows, usual);
    const auto isFull = [&](const GridRow &row) {
        return row.cells.size() == width && !row.isBlank() && !isWording(row, usual);
    };
    auto first = std::ranges::find_if(rows, isFull);
    if (first == rows.end())
        return {};
    auto end = std::find_if(rows.rbegin(), rows.rend(), isFull).base();

    const bool underlinesTitle =
        first != rows.begin() && isWording(*std::prev(first), usual)
        && first->cells.count(first->cells.front()) == width && end - first > 1
        && !countSymbols({first + 1, end}).contains(first->cells.front())
        && QStringList{u"="_s, u"-"_s, u"~"_s}.contains(first->cells.front());
    first += underlinesTitle ? 1 : 0;

    const SymbolCounts known = countSymbols({first, end});
    const auto belongs = [&](const GridRow &row) {
        const auto isKnown = [&known](const QString &symbol) {
            return known.contains(symbol) || symbol == u"@" || symbol == u"\t";
        };
        // A size such as "10" is made of the symbols of a grid of ones and zeros.
        const bool isSize = 2 * row.cells.size() <= width && row.text.trimmed().toInt() > 1;
        return !row.isBlank() && !isSize && std::ranges::all_of(row.cells, isKnown);
    };
    while (first != rows.begin() && belongs(*std::prev(first)))
        --first;
    while (end != rows.end() && belongs(*end))
        ++end;
    return {first, end};
}

bool looksLikeGrid(std::span<const GridRow> rows, qsizetype filledLines)
{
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

} // namespace qsnake
