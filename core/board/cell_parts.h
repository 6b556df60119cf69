#pragma once

#include "core/board/level.h"

namespace qsnake {

// What may share a cell in a level. The check and the editor both ask here.

/// The part of its cell that a thing takes up. A body may lie on a thing in the floor.
enum class CellPart : std::uint8_t { Floor, Body, Whole };

constexpr bool fitTogether(CellPart one, CellPart other)
{
    return one != other && one != CellPart::Whole && other != CellPart::Whole;
}

/// Under gravity an exit is empty space, so a body may lie on it.
inline CellPart cellPartOf(PieceKind kind, const Level &level)
{
    if (infoOf(kind).layer == Layer::Loose)
        return CellPart::Body;
    const bool isInFloor =
        infoOf(kind).layer == Layer::Floor || (kind == PieceKind::Exit && hasGravity(level));
    return isInFloor ? CellPart::Floor : CellPart::Whole;
}

inline CellPart cellPartOfPortals(const Level &level)
{
    return hasGravity(level) ? CellPart::Floor : CellPart::Whole;
}

/// A wall or a spike. Nothing lies on one.
constexpr bool isSolidTile(Tile tile)
{
    return tile == Tile::Wall || tile == Tile::Spike;
}

} // namespace qsnake
