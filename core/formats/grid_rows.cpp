#include "core/formats/grid_rows.h"

#include "core/board/level.h"
#include "core/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace qsnake {
namespace {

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
    return lettersOf(field).join(QString());
}

} // namespace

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
    static const QRegularExpression numbers(uR"(^-?\d{1,3}(?: +-?\d{1,3}){3,}$)"_s);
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

QStringList lettersOf(QStringView text)
{
    // Most grids are ASCII, whose letters need no search and no memory of their own.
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

} // namespace qsnake
