#pragma once

#include "core/editing/materials.h"

namespace qsnake {

struct PortalEnd
{
    Cell partner;

    friend bool operator==(const PortalEnd &, const PortalEnd &) = default;
};

/// What can be picked up from a cell.
using Thing = std::variant<Start, Food, Piece, PortalEnd>;

/// The topmost thing: a start or a crate rather than what lies under it.
std::optional<Thing> thingAt(const Level &level, Cell cell);

/// The topmost thing's, or else the ground's. The cell has to be on the board.
Material materialAt(const Level &level, Cell cell);

/// A snake or a crate moves whole. Things of the same sort on the mirror images of `from` move too.
/// It takes nothing away, so it fails where there is no room.
Result<Level> withThingMoved(Level level, Cell from, Cell to, Symmetry symmetry);

/// Gives the thing on that cell the properties of `thing`, which is of the same sort. A portal's
/// end has none to change.
Result<Level> withThingChanged(Level level, Cell cell, const Thing &thing);

/// "Wall", "Start 2", "Key (Red)", and so on.
QString describeCell(const Level &level, Cell cell);

/// Two things that work together: a portal pair, or a door and what opens it.
struct Link
{
    Cell from;
    Cell to;
    std::optional<Colour> colour; ///< A portal pair has none.

    friend bool operator==(const Link &, const Link &) = default;
};

/// Where a colour has too many to follow, each piece is linked to its nearest partner alone.
std::vector<Link> linksOf(const Level &level);

} // namespace qsnake
