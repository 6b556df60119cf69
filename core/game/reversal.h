#pragma once

#include "core/game/occupancy.h"
#include "core/game/piece_board.h"
#include "core/game/snake.h"

namespace qsnake {

/// The heading that gives a snake the best way on, now that its body has been reversed; or none,
/// if every way would be its end.
std::optional<Direction> headingAfterSwap(const Terrain &terrain, const Occupancy &occupancy,
                                          const PieceBoard *pieces, const Snake &swapped);

} // namespace qsnake
