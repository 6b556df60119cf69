#pragma once

#include "core/board/grid.h"

#include <QString>

#include <optional>
#include <vector>

namespace qsnake {

namespace limits {
inline constexpr int minSide = 4;
inline constexpr int maxSide = 256;
inline constexpr int maxGoal = 65'536;
inline constexpr int maxStartLength = 65'536;
inline constexpr int maxStarts = 6;
inline constexpr int maxPlacedFoods = 1'000;
inline constexpr int maxPortals = 16;
inline constexpr int minFairCells = 4;
inline constexpr qint64 maxLevelBytes = 1 << 20;

constexpr bool allowsSize(QSize size)
{
    return size.width() >= minSide && size.width() <= maxSide && size.height() >= minSide
           && size.height() <= maxSide;
}
} // namespace limits

enum class Tile : std::uint8_t { Floor, Wall };
enum class Wrap : std::uint8_t { None, Horizontal, Vertical, Both };
enum class FoodKind : std::uint8_t { Plain, Speed, Reverse };

inline constexpr std::array allFoodKinds{FoodKind::Plain, FoodKind::Speed, FoodKind::Reverse};

/// Whether a snake that leaves the board in this direction comes back on the far side.
constexpr bool wraps(Wrap wrap, Direction direction)
{
    const bool sideways = direction == Direction::Left || direction == Direction::Right;
    return wrap == Wrap::Both || wrap == (sideways ? Wrap::Horizontal : Wrap::Vertical);
}

struct Start
{
    Cell head;
    Direction heading = Direction::Right;
    int length = 3;

    friend bool operator==(const Start &, const Start &) = default;
};

struct Food
{
    Cell cell;
    FoodKind kind = FoodKind::Plain;

    friend bool operator==(const Food &, const Food &) = default;
};

struct Portal
{
    Cell first;
    Cell second;

    friend bool operator==(const Portal &, const Portal &) = default;
};

/// A line of a level file that this version does not understand, kept for the next save.
struct UnknownKey
{
    QString key;
    QString value;

    friend bool operator==(const UnknownKey &, const UnknownKey &) = default;
};

/// An editable level. It may be unfinished: only checkLevel() tells whether it can be played.
struct Level
{
    QString name;
    QString author;
    QString comment;
    Wrap wrap = Wrap::None;
    std::optional<int> goal; ///< Foods to eat; without one, the board has to be filled.
    std::vector<Start> starts;
    std::vector<Food> foods;
    std::vector<Portal> portals;
    std::vector<UnknownKey> unknownKeys;
    Grid<Tile> map;

    friend bool operator==(const Level &, const Level &) = default;
};

} // namespace qsnake
