#pragma once

#include <cstdint>
#include <vector>

namespace qsnake {

/// A set of cell indices that changes in constant time and finds its n-th member in a few dozen
/// steps, so that placing food costs the same on an empty board and on a full one.
class CellPool
{
public:
    /// An empty pool for the indices 0 … capacity − 1.
    explicit CellPool(int capacity);

    int size() const { return m_size; }

    /// `index` must be absent to be inserted, and present to be removed.
    void insert(int index) { toggle(index, +1); }
    void remove(int index) { toggle(index, -1); }

    /// The member with `rank` smaller ones before it.
    int nth(int rank) const;

private:
    static constexpr unsigned bitsPerWord = 64;
    static constexpr unsigned wordsPerBlock = 32;

    void toggle(unsigned index, int change)
    {
        const unsigned word = index / bitsPerWord;
        m_words[word] ^= std::uint64_t{1} << (index % bitsPerWord);
        m_wordCounts[word] += change;
        m_blockCounts[word / wordsPerBlock] += change;
        m_size += change;
    }

    std::vector<std::uint64_t> m_words; ///< One bit a cell.
    std::vector<int> m_wordCounts;
    std::vector<int> m_blockCounts;
    int m_size = 0;
};

} // namespace qsnake
