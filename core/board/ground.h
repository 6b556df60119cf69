#pragma once

#include "core/board/cell.h"

#include <QString>

#include <optional>
#include <span>

namespace qsnake {

/// Each has a row in ground.cpp.
enum class Tile : std::uint8_t {
    Floor,
    Wall,
    Bare,
    Fragile,
    ArrowUp,
    ArrowRight,
    ArrowDown,
    ArrowLeft,
    Spike, ///< Only under gravity.
    Hole,  ///< Only in play.
};
inline constexpr int tileCount = static_cast<int>(Tile::Hole) + 1;

struct GroundInfo
{
    Tile tile;
    char letter; ///< In a level's map, or 0 if it cannot stand there.
    int since;   ///< The version of the rules, and of the level format, that brought it.
    bool isFirm; ///< It can carry a door, a plate, an exit or a portal.
    const char *nameText;
    const char *helpText;

    QString name() const;
    QString help() const;
};

std::span<const GroundInfo> allGround();
const GroundInfo &infoOf(Tile tile);

/// Takes any letter case.
std::optional<Tile> tileWithLetter(QChar letter, int version);

constexpr Tile arrowTile(Direction direction)
{
    return static_cast<Tile>(static_cast<int>(Tile::ArrowUp) + static_cast<int>(direction));
}

constexpr std::optional<Direction> arrowOf(Tile tile)
{
    if (tile < Tile::ArrowUp || tile > Tile::ArrowLeft)
        return std::nullopt;
    return static_cast<Direction>(static_cast<int>(tile) - static_cast<int>(Tile::ArrowUp));
}

/// Whether a move between these two tiles goes against an arrow.
constexpr bool isAgainstArrow(Tile from, Direction direction, Tile to)
{
    const Tile against = arrowTile(opposite(direction));
    return from == against || to == against;
}

} // namespace qsnake
