#include "core/game/cell_pool.h"

#include <bit>

namespace qsnake {

constexpr int bitsPerWord = 64;

CellPool::CellPool(int capacity)
    : m_words(std::bit_ceil(static_cast<std::size_t>((capacity + bitsPerWord - 1) / bitsPerWord)))
    , m_counts(2 * m_words.size())
{
}

void CellPool::toggle(int index, int change)
{
    const std::size_t word = index / bitsPerWord;
    m_words[word] ^= std::uint64_t{1} << (index % bitsPerWord);
    for (std::size_t node = m_words.size() + word; node > 1; node /= 2)
        m_counts[node] += change;
    m_size += change;
}

int CellPool::nth(int rank) const
{
    std::size_t node = 1;
    while (node < m_words.size()) {
        const int onTheLeft = m_counts[2 * node];
        const int goRight = rank >= onTheLeft ? 1 : 0;
        rank -= goRight * onTheLeft;
        node = 2 * node + goRight;
    }

    const std::size_t word = node - m_words.size();
    std::uint64_t bits = m_words[word];
    for (; rank > 0; --rank)
        bits &= bits - 1; // drops the lowest bit
    return static_cast<int>(word) * bitsPerWord + std::countr_zero(bits);
}

} // namespace qsnake
