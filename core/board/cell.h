#pragma once

#include "core/keywords.h"

#include <array>
#include <cstdint>

namespace qsnake {

enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

template <>
struct Keywords<Direction>
{
    static constexpr auto words = std::array{"up", "right", "down", "left"};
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

constexpr Direction rightOf(Direction direction)
{
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction)
{
    return rightOf(rightOf(direction));
}

constexpr Direction leftOf(Direction direction)
{
    return opposite(rightOf(direction));
}

/// A place on the board, counted from 0 at the top left.
struct Cell
{
    int x = 0;
    int y = 0;

    friend bool operator==(Cell, Cell) = default;
};

/// The next cell on an endless plane. Only Terrain::neighbour() knows where a snake ends up.
constexpr Cell adjacent(Cell cell, Direction direction)
{
    switch (direction) {
    case Direction::Up:
        return {cell.x, cell.y - 1};
    case Direction::Right:
        return {cell.x + 1, cell.y};
    case Direction::Down:
        return {cell.x, cell.y + 1};
    case Direction::Left:
        return {cell.x - 1, cell.y};
    }
    return cell;
}

} // namespace qsnake
