#pragma once

#include "core/game/board.h"

namespace qsnake {

// Which ways a snake can turn. All of these take it that no other snake moves.

/// Whether a press would join the snake's waiting turns.
bool acceptsTurn(const Board &board, const Snake &snake, Direction direction);

bool leadsIntoNeck(const Board &board, const Snake &snake, Direction direction);

/// Whether the snake's next move would crash that way.
bool crashesAtOnce(const Board &board, const Snake &snake, Direction direction);

/// Whether every way would crash.
bool isShutIn(const Board &board, const Snake &snake);

/// The heading that gives a snake the best way on, now that its body has been reversed; or none,
/// if every way would be its end.
std::optional<Direction> headingAfterSwap(const Board &board, const Snake &swapped);

} // namespace qsnake
