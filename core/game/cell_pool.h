#pragma once

#include <cstdint>
#include <vector>

namespace qsnake {

/// A set of cell indices that finds its n-th member in logarithmic time, so that placing food
/// costs the same on an empty board and on a full one.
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
    void toggle(int index, int change);

    std::vector<std::uint64_t> m_words; ///< One bit a cell.
    std::vector<int> m_counts; ///< A binary tree over the words: node n has 2n and 2n + 1 below it.
    int m_size = 0;
};

} // namespace qsnake
