#include "core/game/position.h"

// A position is a list of numbers. Each takes seven bits to a byte, and the eighth bit says that
// another byte follows.
// - For each snake: its tail's cell, its length, the cells that it is owed, and then the direction
//   of each step from the tail to the head, several to a number.
// - For each changed cell: how far on it is from the one before, and the bits that have changed.

namespace qsnake {
namespace {

constexpr int bitsPerByte = 7;
constexpr std::uint32_t moreFollows = 1U << bitsPerByte;
constexpr int bitsPerStep = 2;
constexpr int stepsPerNumber = 14; // which fill four bytes

std::uint32_t takeNumber(const char *&next)
{
    std::uint32_t number = 0;
    for (int shift = 0;; shift += bitsPerByte) {
        const auto byte = static_cast<std::uint8_t>(*next++);
        number |= (byte & (moreFollows - 1)) << shift;
        if (byte < moreFollows)
            return number;
    }
}

} // namespace

inline void Position::append(std::uint32_t number)
{
    for (; number >= moreFollows; number >>= bitsPerByte)
        m_bytes.append(static_cast<char>(number | moreFollows));
    m_bytes.append(static_cast<char>(number));
}

Position::Position(const Board &board, std::span<const Snake> snakes)
{
    const Grid<Tile> &map = board.layout().setup().level.map;
    for (const Snake &snake : snakes) {
        append(map.indexOf(snake.body.tail().cell));
        append(snake.body.length());
        append(snake.owed);
        for (int segment = snake.body.length() - 2; segment >= 0;) {
            std::uint32_t steps = 0;
            for (int count = 0; count < stepsPerNumber && segment >= 0; ++count, --segment)
                steps |= static_cast<std::uint32_t>(snake.body[segment].entered)
                         << count * bitsPerStep;
            append(steps);
        }
    }
    int index = 0;
    for (const Cell cell : board.changedCells()) {
        append(map.indexOf(cell) - index);
        append(board[cell].bits() ^ board.layout().base(cell).bits());
        index = map.indexOf(cell);
    }
}

void Position::applyTo(Board &board, std::span<Snake> snakes) const
{
    const Grid<Tile> &map = board.layout().setup().level.map;
    const char *next = m_bytes.begin();
    const auto takeInt = [&next] { return static_cast<int>(takeNumber(next)); };

    for (const Snake &snake : snakes)
        board.removeBody(snake.body);
    int number = 0;
    for (Snake &snake : snakes) {
        Body &body = snake.body;
        body.reset({map.cellAt(takeInt())});
        const int length = takeInt();
        snake.owed = takeInt();
        for (std::uint32_t steps = 0; body.length() < length; steps >>= bitsPerStep) {
            if ((body.length() - 1) % stepsPerNumber == 0)
                steps = takeNumber(next);
            const Direction step = allDirections[steps % allDirections.size()];
            body.pushHead({board.terrain().neighbour(body.head().cell, step).cell, step});
        }
        board.putBody(body, number++);
    }

    QVarLengthArray<Board::Change, 32> changes;
    for (int index = 0; next != m_bytes.end();) {
        const Cell cell = map.cellAt(index += takeInt());
        changes.append({cell, Contents(board.layout().base(cell).bits() ^ takeNumber(next))});
    }
    board.setChanges(changes);
}

} // namespace qsnake
