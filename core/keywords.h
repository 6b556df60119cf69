#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace qsnake {

/// Specialize with `words`, in the enum's order. They stand in files and JSON, so they never
/// change and are never translated.
template <typename Enum>
struct Keywords;

template <typename Enum>
QString keyword(Enum value)
{
    return QString::fromLatin1(Keywords<Enum>::words.at(static_cast<std::size_t>(value)));
}

/// Takes any letter case.
template <typename Enum>
std::optional<Enum> fromKeyword(QStringView word)
{
    const auto &words = Keywords<Enum>::words;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (word.compare(QLatin1StringView(words[index]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

/// "up, right, down, left", for a message.
template <typename Enum>
QString keywordList()
{
    QStringList list;
    for (const char *word : Keywords<Enum>::words)
        list.append(QString::fromLatin1(word));
    return list.join(u", ");
}

} // namespace qsnake
