#include "core/game/steering.h"

#include "core/game/piece_rules.h"

#include <algorithm>

namespace qsnake {
namespace {

/// Whether the free cells connected to `entrance` could hold the body, or touch a tail that will
/// move on.
bool hasRoom(const Board &board, const Snake &snake, Cell entrance)
{
    const Body &body = snake.body;
    Grid<bool> seen(board.terrain().size());
    seen[entrance] = true;
    std::vector<Cell> room{entrance};
    for (std::size_t next = 0; next < room.size(); ++next) {
        if (std::ssize(room) >= body.length())
            return true;
        for (const Direction direction : allDirections) {
            const std::optional<Cell> cell = passage(board, room[next], direction);
            if (cell == body.tail().cell && !snake.trails)
                return true;
            if (cell && !seen[*cell] && !board.hasSnake(*cell)) {
                seen[*cell] = true;
                room.push_back(*cell);
            }
        }
    }
    return false;
}

int freeCellsAhead(const Board &board, Cell from, Direction heading)
{
    constexpr int lookAhead = 3;
    int count = 0;
    for (std::optional<Cell> cell = passage(board, from, heading);
         count < lookAhead && cell && !board.hasSnake(*cell);
         cell = passage(board, *cell, heading)) {
        ++count;
    }
    return count;
}

} // namespace

bool acceptsTurn(const Board &board, const Snake &snake, Direction direction)
{
    if (snake.turns.isEmpty())
        return direction != snake.heading && !leadsIntoNeck(board, snake, direction);

    const Direction waiting = snake.turns.back();
    if (snake.turns.size() == Snake::maxWaitingTurns || direction == waiting
        || direction == opposite(waiting)) {
        return false;
    }
    // After the waiting turn the head's cell is the neck's, and a portal can lead back to it.
    const Cell head = snake.body.head().cell;
    const Step first = board.step(head, waiting);
    return snake.body.length() == 1 || !first.isOpen()
           || !board.step(first.cell, direction).leadsTo(head);
}

bool leadsIntoNeck(const Board &board, const Snake &snake, Direction direction)
{
    return snake.body.length() > 1
           && board.terrain()
                  .neighbour(snake.body.head().cell, direction)
                  .leadsTo(snake.body[1].cell);
}

bool crashesAtOnce(const Board &board, const Snake &snake, Direction direction)
{
    const std::optional<Cell> target = passage(board, snake.body.head().cell, direction);
    if (!target)
        return true;
    const bool tailMakesWay = target == snake.body.tail().cell && snake.tailMovesOn();
    return board.hasSnake(*target) && !tailMakesWay;
}

bool isShutIn(const Board &board, const Snake &snake)
{
    return std::ranges::all_of(allDirections, [&](Direction direction) {
        return leadsIntoNeck(board, snake, direction) || crashesAtOnce(board, snake, direction);
    });
}

std::optional<Direction> headingAfterSwap(const Board &board, const Snake &swapped)
{
    const auto [head, outward] = swapped.body.head();
    std::optional<Direction> best;
    int bestRun = -1;
    for (const Direction candidate : {outward, leftOf(outward), rightOf(outward)}) {
        const int run = freeCellsAhead(board, head, candidate);
        if (run <= bestRun || crashesAtOnce(board, swapped, candidate))
            continue;
        const Cell target = board.step(head, candidate).cell;
        if (target == swapped.body.tail().cell || hasRoom(board, swapped, target)) {
            best = candidate;
            bestRun = run;
        }
    }
    return best;
}

} // namespace qsnake
