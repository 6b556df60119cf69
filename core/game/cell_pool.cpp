#include "core/game/cell_pool.h"

#include <bit>

namespace qsnake {

CellPool::CellPool(int capacity)
    : m_words(capacity / bitsPerWord + 1)
    , m_wordCounts(m_words.size())
    , m_blockCounts(m_words.size() / wordsPerBlock + 1)
{
}

int CellPool::nth(int rank) const
{
    std::size_t block = 0;
    while (rank >= m_blockCounts[block])
        rank -= m_blockCounts[block++];
    std::size_t word = block * wordsPerBlock;
    while (rank >= m_wordCounts[word])
        rank -= m_wordCounts[word++];

    std::uint64_t bits = m_words[word];
    for (; rank > 0; --rank)
        bits &= bits - 1; // drops the lowest bit
    return static_cast<int>(word * bitsPerWord) + std::countr_zero(bits);
}

} // namespace qsnake
