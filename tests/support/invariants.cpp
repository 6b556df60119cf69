#include "tests/support/invariants.h"

#include <algorithm>

namespace qsnake {

std::optional<Cell> landingCell(const Level &level, Cell from, Direction direction)
{
    const Grid<Tile> &map = level.map;
    const auto onward = [&](Cell cell) {
        const auto [x, y] = adjacent(cell, direction);
        if (!wraps(level.wrap, direction))
            return Cell{x, y};
        return Cell{(x + map.width()) % map.width(), (y + map.height()) % map.height()};
    };

    Cell cell = onward(from);
    for (const auto &[first, second] : level.portals) {
        if (!hasGravity(level) && (cell == first || cell == second)) {
            cell = onward(cell == first ? second : first);
            break;
        }
    }
    return map.contains(cell) && map[cell] != Tile::Wall ? std::optional(cell) : std::nullopt;
}

bool noCellIsShared(const Game &game)
{
    const Level &level = game.level();
    const Board &board = game.board();
    Grid<bool> taken(level.map.size());
    const auto take = [&](Cell cell) {
        const bool wasFree = taken.contains(cell) && level.map[cell] != Tile::Wall && !taken[cell];
        if (wasFree)
            taken[cell] = true;
        return wasFree;
    };

    if (!std::ranges::all_of(game.newWalls(), take) || !std::ranges::all_of(board.holes(), take))
        return false;
    for (const Food &food : game.foods()) {
        if (!take(food.cell) || !board.hasFood(food.cell))
            return false;
    }
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        const Snake &snake = game.snakes()[index];
        for (int place = 0; snake.onBoard && place < snake.body.length(); ++place) {
            const Cell cell = snake.body[place].cell;
            if (!take(cell) || board.snakeAt(cell) != index
                || snake.body.indexOf(board.serialAt(cell)) != place) {
                return false;
            }
        }
    }
    for (const Cell cell : taken.cells()) {
        if ((taken[cell] || level.map[cell] == Tile::Wall) == board.isEmpty(cell))
            return false;
    }
    return std::ranges::all_of(board.cellsOfLoose(PieceKind::Crate), take)
           && std::ranges::all_of(level.portals, [&](const Portal &portal) {
                  return hasGravity(level) || (take(portal.first) && take(portal.second));
              });
}

bool bodiesAreConnected(const Game &game)
{
    return std::ranges::all_of(game.snakes(), [&game](const Snake &snake) {
        const auto isGap = [&game](const Segment &ahead, const Segment &behind) {
            return landingCell(game.level(), behind.cell, ahead.entered) != ahead.cell;
        };
        return std::ranges::adjacent_find(snake.body, isGap) == snake.body.end();
    });
}

bool lengthsMatchMeals(const Game &game)
{
    for (std::size_t index = 0; index < game.snakes().size(); ++index) {
        const Snake &snake = game.snakes()[index];
        const int comebacks = game.rules().peaceful ? 0 : snake.bumps;
        const int earned =
            game.level().starts[index].length * (1 + comebacks) + snake.eaten * game.rules().growth;
        // Under a trail every move grows, whatever is owed.
        const int length = snake.body.length() + snake.shed;
        if (snake.owed < 0
            || (game.rules().trail ? length <= snake.moves || length + snake.owed < earned
                                   : length + snake.owed != earned))
            return false;
    }
    return true;
}

} // namespace qsnake
