#pragma once

#include "core/game/occupancy.h"
#include "core/game/piece_board.h"
#include "core/game/snake.h"

namespace qsnake {

/// Whether a press would join the snake's waiting turns.
bool acceptsTurn(const Terrain &terrain, const Snake &snake, Direction direction);

bool leadsIntoNeck(const Terrain &terrain, const Snake &snake, Direction direction);

/// Whether every way would crash, if no other snake moved.
bool isShutIn(const Terrain &terrain, const Occupancy &occupancy, const PieceBoard *pieces,
              const Snake &snake);

/// Whether the snake's next move would crash that way, if no other snake moved.
bool crashesAtOnce(const Terrain &terrain, const Occupancy &occupancy, const PieceBoard *pieces,
                   const Snake &snake, Direction direction);

} // namespace qsnake
