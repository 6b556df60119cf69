#pragma once

#include "core/board/level.h"
#include "core/keywords.h"

#include <QStringList>

namespace qsnake {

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
struct Keywords<Objective>
{
    static constexpr std::array words{"meals", "all", "crates"};
};

} // namespace qsnake
