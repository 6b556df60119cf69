#include "core/game/steering.h"

#include <algorithm>

namespace qsnake {

bool acceptsTurn(const Terrain &terrain, const Snake &snake, Direction direction)
{
    if (snake.turns.isEmpty())
        return direction != snake.heading && !leadsIntoNeck(terrain, snake, direction);

    const Direction waiting = snake.turns.back();
    if (snake.turns.size() == Snake::maxWaitingTurns || direction == waiting
        || direction == opposite(waiting)) {
        return false;
    }
    // After the waiting turn the head's cell is the neck's, and a portal can lead back to it.
    const Cell head = snake.body.head().cell;
    const Step first = terrain.neighbour(head, waiting);
    return snake.body.length() == 1 || !first.isOpen()
           || !terrain.neighbour(first.cell, direction).leadsTo(head);
}

bool leadsIntoNeck(const Terrain &terrain, const Snake &snake, Direction direction)
{
    return snake.body.length() > 1
           && terrain.neighbour(snake.body.head().cell, direction).leadsTo(snake.body[1].cell);
}

bool isShutIn(const Terrain &terrain, const Occupancy &occupancy, const PieceBoard *pieces,
              const Snake &snake)
{
    return std::ranges::all_of(allDirections, [&](Direction direction) {
        return leadsIntoNeck(terrain, snake, direction)
               || crashesAtOnce(terrain, occupancy, pieces, snake, direction);
    });
}

bool crashesAtOnce(const Terrain &terrain, const Occupancy &occupancy, const PieceBoard *pieces,
                   const Snake &snake, Direction direction)
{
    const Step step = terrain.neighbour(snake.body.head().cell, direction);
    if (!step.isOpen()
        || (pieces
            && !pieces->allows(snake.body.head().cell, direction, step.cell, terrain, occupancy)))
        return true;
    const bool tailMakesWay = step.cell == snake.body.tail().cell && snake.tailMovesOn();
    return occupancy.hasSnake(step.cell) && !tailMakesWay;
}

} // namespace qsnake
