#pragma once

#include "core/board/level.h"

#include <QStringList>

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

template <>
struct Keywords<Direction>
{
    static constexpr std::array words{"up", "right", "down", "left"};
};

/// The letters for presses in replays and on the command line, in Direction's order.
inline constexpr QStringView directionLetters = u"URDL";

inline QChar letterOf(Direction direction)
{
    return directionLetters[static_cast<int>(direction)];
}

/// Takes capitals alone.
inline std::optional<Direction> directionFromLetter(QChar letter)
{
    const qsizetype index = directionLetters.indexOf(letter);
    return index < 0 ? std::nullopt : std::optional(allDirections.at(index));
}

template <>
struct Keywords<Wrap>
{
    static constexpr std::array words{"none", "horizontal", "vertical", "both"};
};

template <>
struct Keywords<FoodKind>
{
    static constexpr std::array words{"plain", "speed", "reverse"};
};

} // namespace qsnake
