#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace qsnake::ai {

/// The cheapest way to pair each row of a square table of costs with a column of its own, by the
/// Hungarian method. It keeps its work, so an answer takes time only for the rows that have
/// changed.
class Matching
{
public:
    /// All costs start at 0.
    explicit Matching(int size);

    /// Gives a row's costs, to be written.
    std::span<int> changeRow(int row);
    int leastCost();

private:
    static constexpr int noPartner = -1;

    struct Column
    {
        int row = noPartner;
        /// A row's cost less the column's price is least for the column that it is paired with.
        std::int64_t price = 0;
        // For addRow(): the cheapest chain of exchanges that ends here.
        std::int64_t chainCost = 0;
        int takenBy = noPartner;
    };

    int costOf(int row, int column) const { return m_costs[row * m_size + column]; }
    void addRow(int added);

    int m_size;
    std::vector<int> m_costs;
    std::vector<int> m_columnOf;
    std::vector<Column> m_columns;
    std::vector<int> m_order; ///< Of the columns, as addRow() has reached them.
};

} // namespace qsnake::ai
