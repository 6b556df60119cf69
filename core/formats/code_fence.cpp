#include "core/formats/code_fence.h"

#include <algorithm>

namespace qsnake {

namespace {

constexpr QStringView codeFence = u"```";

bool hasFence(QStringView line)
{
    return line.trimmed().startsWith(codeFence) || line.trimmed().endsWith(codeFence);
}

bool isRowOfAMap(QStringView line)
{
    line = line.trimmed();
    return line.size() >= 4 && std::ranges::all_of(line, [](QChar letter) {
               return QStringView(u"#.@ ").contains(letter);
           });
}

} // namespace

std::optional<FencedText> findFencedText(const QList<QStringView> &lines)
{
    const auto first = std::ranges::find_if(lines, hasFence);
    if (first == lines.end())
        return std::nullopt;
    const bool opens = std::none_of(lines.begin(), first, isRowOfAMap);
    const auto closing = opens ? std::find_if(first + 1, lines.end(), hasFence) : first;
    if (std::any_of(closing, lines.end(), isRowOfAMap))
        return std::nullopt;

    const qsizetype firstIndex = first - lines.begin();
    const qsizetype closingIndex = closing - lines.begin();
    FencedText text{QList<QStringView>(lines.size()), static_cast<int>(firstIndex + 1)};
    const qsizetype begin = opens ? firstIndex + 1 : 0;
    std::copy(lines.begin() + begin, closing, text.lines.begin() + begin);
    // Some chats let a fence share its line with the text. A lone word there names a language.
    if (const QStringView rest = first->sliced(first->lastIndexOf(codeFence) + codeFence.size());
        opens && !std::ranges::all_of(rest.trimmed(), [](QChar c) { return c.isLetter(); }))
        text.lines[firstIndex] = rest;
    if (closing != lines.end()) {
        text.lines[closingIndex] = closing->first(closing->indexOf(codeFence));
        text.fenceLine = static_cast<int>(closingIndex + 1);
    }
    return text;
}

} // namespace qsnake
