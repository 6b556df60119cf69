#pragma once

#include "core/board/level.h"

namespace qsnake {

/// The words of a value in a level file, taken from the front. A word that is not what was asked
/// for stays.
class ValueWords
{
public:
    explicit ValueWords(QStringView value)
        : m_words(value.toString()
                      .replace(u',', u' ')
                      .replace(u';', u' ')
                      .simplified()
                      .split(u' ', Qt::SkipEmptyParts))
    {
    }

    bool atEnd() const { return m_words.isEmpty(); }

    /// `parse` gives a std::optional for a word.
    template <typename Parse>
    auto take(Parse parse)
    {
        const auto value = parse(m_words.value(0));
        if (value)
            m_words.removeFirst();
        return value;
    }

    std::optional<int> takeNumber(int minimum, int maximum)
    {
        return take([=](const QString &word) {
            bool isNumber = false;
            const int number = word.toInt(&isNumber);
            return isNumber && number >= minimum && number <= maximum ? std::optional(number)
                                                                      : std::nullopt;
        });
    }

    /// The level check tells whether it is on the map.
    std::optional<Cell> takeCell()
    {
        constexpr int reach = 1'000'000;
        const std::optional<int> x = takeNumber(-reach, reach);
        const std::optional<int> y = takeNumber(-reach, reach);
        return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
    }

private:
    QStringList m_words;
};

} // namespace qsnake
