#include "core/game/comeback.h"

#include "core/board/starts.h"

namespace qsnake {
namespace {

/// Random food does not count, since it is drawn again.
bool canHoldSegment(const Board &board, Cell cell)
{
    if (!board.terrain().isFloor(cell) || board.hasSnake(cell))
        return false;
    const Contents contents = board[cell];
    const bool hasPlacedFood = contents.food() && board.layout().base(cell).food();
    return contents.tile() != Tile::Wall && contents.tile() != Tile::Hole && !hasPlacedFood
           && !contents.loosePiece()
           && (!contents.fixture() || infoOf(*contents.fixture()).layer == Layer::Floor);
}

bool hasSnakeNear(const Board &board, const Start &start, std::vector<Cell> cells)
{
    constexpr int stepsAround = 3;
    constexpr int stepsAhead = 6;
    Grid<bool> seen(board.terrain().size());
    std::size_t next = 0;
    for (int step = 0; step < stepsAround; ++step) {
        for (const std::size_t end = cells.size(); next < end; ++next) {
            for (const Cell side : board.terrain().neighbours(cells[next])) {
                if (!seen[side])
                    cells.push_back(side);
                seen[side] = true;
            }
        }
    }
    Step ahead = board.step(start.head, start.heading);
    for (int step = 0; step < stepsAhead && ahead.isOpen(); ++step) {
        cells.push_back(ahead.cell);
        ahead = board.step(ahead.cell, start.heading);
    }
    return std::ranges::any_of(cells, [&board](Cell cell) { return board.hasSnake(cell); });
}

std::optional<Start> safestStart(const Start &own, const Board &board,
                                 std::span<const Snake> snakes)
{
    const Level &original = board.layout().setup().level;
    Level now{.wrap = original.wrap,
              .portals = original.portals,
              .pieces = board.pieces(),
              .map = original.map};
    std::vector<Cell> taken;
    for (const Cell cell : now.map.cells()) {
        if (!canHoldSegment(board, cell))
            taken.push_back(cell);
    }
    for (const Snake &snake : snakes) {
        if (snake.isAlive())
            now.starts.push_back({snake.body.head().cell, snake.heading, 1});
    }
    return bestExtraStart(now, own, taken);
}

} // namespace

void placeComeback(Comeback &comeback, int index, const Board &board, std::span<const Snake> snakes)
{
    const GameSetup &setup = board.layout().setup();
    comeback.start = setup.level.starts[index];
    comeback.cells = layBodies(setup.level, board.terrain(), setup.snakeCount())[index];
    if (isStillFree(comeback, board) && !hasSnakeNear(board, comeback.start, comeback.cells))
        return;

    comeback.cells.clear();
    if (const std::optional<Start> start = safestStart(comeback.start, board, snakes)) {
        comeback.start = *start;
        for (Cell cell = start->head;
             std::ssize(comeback.cells) < start->length && canHoldSegment(board, cell);
             cell = adjacent(cell, opposite(start->heading)))
            comeback.cells.push_back(cell);
    }
}

bool isStillFree(const Comeback &comeback, const Board &board)
{
    if (comeback.cells.empty())
        return false;
    const Step ahead = board.step(comeback.start.head, comeback.start.heading);
    return !(ahead.isOpen() && board.hasSnake(ahead.cell))
           && std::ranges::all_of(comeback.cells,
                                  [&board](Cell cell) { return canHoldSegment(board, cell); });
}

} // namespace qsnake
