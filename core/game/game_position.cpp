// The part of Game that packs a puzzle's position, so that a solver can keep millions of them.

#include "core/game/game.h"

#include <QtEndian>

namespace qsnake {
namespace {

constexpr int cellBits = 16;
constexpr int countBits = 17;
constexpr int linkBits = 2;
constexpr int tileBits = 4;

class BitWriter
{
public:
    explicit BitWriter(std::string &bytes)
        : m_bytes(bytes)
    {
        m_bytes.clear();
    }

    void put(int value, int bits)
    {
        m_pending |= static_cast<std::uint64_t>(value) << m_count;
        m_count += bits;
        if (m_count >= 40) // so that any value still fits
            flush(5);
    }

    void finish() { flush((m_count + 7) / 8); }

private:
    void flush(int bytes)
    {
        const quint64 ordered = qToLittleEndian<quint64>(m_pending);
        m_bytes.append(reinterpret_cast<const char *>(&ordered), bytes);
        m_pending >>= 8 * bytes;
        m_count -= 8 * bytes;
    }

    std::string &m_bytes;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

class BitReader
{
public:
    explicit BitReader(std::string_view bytes)
        : m_bytes(bytes)
    {
    }

    int take(int bits)
    {
        for (; m_count < bits; m_count += 8)
            m_pending |= std::uint64_t{static_cast<std::uint8_t>(m_bytes[m_next++])} << m_count;
        const auto value = static_cast<int>(m_pending & ((1U << bits) - 1));
        m_pending >>= bits;
        m_count -= bits;
        return value;
    }

    bool has(int bits) const
    {
        return m_count + 8 * (m_bytes.size() - m_next) >= std::size_t(bits);
    }

private:
    std::string_view m_bytes;
    std::size_t m_next = 0;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

int packCell(Cell cell)
{
    return cell.y << 8 | cell.x;
}

Cell unpackCell(int bits)
{
    return {bits & 0xff, bits >> 8};
}

} // namespace

void Game::writePosition(std::string &position) const
{
    BitWriter bits(position);
    const Snake &snake = m_snakes.front();
    for (const Food &food : level().foods)
        bits.put(int{m_occupancy.hasFood(food.cell)}, 1);

    bits.put(packCell(snake.body.tail().cell), cellBits);
    bits.put(snake.body.length(), countBits);
    bits.put(snake.owed, countBits);
    for (int segment = snake.body.length() - 2; segment >= 0; --segment)
        bits.put(static_cast<int>(snake.body[segment].entered), linkBits);

    if (m_pieces) {
        for (const Piece &key : m_pieces->layout().keys)
            bits.put(int{!(*m_pieces)[key.cell].fixture}, 1);
        for (const Cell cell : m_pieces->layout().fragile)
            bits.put(static_cast<int>((*m_pieces)[cell].tile), tileBits);
        QVarLengthArray<int, 32> crates;
        for (const Cell cell : m_pieces->crates())
            crates.append(packCell(cell));
        std::ranges::sort(crates);
        for (const int crate : crates)
            bits.put(crate, cellBits);
    }
    bits.finish();
}

void Game::setPosition(std::string_view position)
{
    BitReader bits(position);
    Snake &snake = m_snakes.front();
    m_verdict.reset();
    for (const Segment &segment : snake.body)
        m_occupancy.clear(segment.cell);
    for (const Food &food : m_foods)
        m_occupancy.clear(food.cell);
    if (m_pieces) {
        for (const Cell cell : m_pieces->layout().fragile) {
            if ((*m_pieces)[cell].tile == Tile::Hole)
                m_occupancy.removeWall(cell);
        }
    }

    m_foods.clear();
    for (const Food &food : level().foods) {
        if (bits.take(1) != 0)
            addFood(food);
    }
    m_placedFoods = m_foods.size();
    snake.eaten = static_cast<int>(level().foods.size() - m_foods.size());
    snake.score = snake.moves = snake.shed = m_meals = 0;
    m_splits.clear();

    snake.body.reset({unpackCell(bits.take(cellBits))});
    const int length = bits.take(countBits);
    snake.owed = bits.take(countBits);
    while (snake.body.length() < length) {
        const auto link = static_cast<Direction>(bits.take(linkBits));
        snake.body.pushHead({terrain().neighbour(snake.body.head().cell, link).cell, link});
    }
    m_occupancy.putBody(snake.body, 0);
    if (!m_pieces)
        return;

    m_pieces->lockAll();
    for (const Piece &key : m_pieces->layout().keys) {
        if (bits.take(1) != 0)
            m_pieces->takeKey(key.cell);
    }
    for (const Cell cell : m_pieces->layout().fragile) {
        m_pieces->setTile(cell, static_cast<Tile>(bits.take(tileBits)));
        if ((*m_pieces)[cell].tile == Tile::Hole)
            m_occupancy.putWall(cell);
    }
    m_pieces->removeCrates();
    while (bits.has(cellBits))
        m_pieces->addCrate(unpackCell(bits.take(cellBits)));
}

} // namespace qsnake
