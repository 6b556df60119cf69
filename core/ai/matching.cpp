#include "core/ai/matching.h"

#include <limits>
#include <numeric>
#include <utility>

namespace qsnake::ai {

Matching::Matching(int size)
    : m_size(size)
    , m_costs(size * size)
    , m_columnOf(size, noPartner)
    , m_columns(size)
    , m_order(size)
{
    std::iota(m_order.begin(), m_order.end(), 0);
}

std::span<int> Matching::changeRow(int row)
{
    if (const int column = std::exchange(m_columnOf[row], noPartner); column != noPartner)
        m_columns[column].row = noPartner;
    return std::span(m_costs).subspan(row * m_size, m_size);
}

int Matching::leastCost()
{
    for (int row = 0; row < m_size; ++row) {
        if (m_columnOf[row] == noPartner)
            addRow(row);
    }
    int cost = 0;
    for (int row = 0; row < m_size; ++row)
        cost += costOf(row, m_columnOf[row]);
    return cost;
}

/// The row takes a column, whose row takes another, and so on up to a free one. Dijkstra's method
/// finds the cheapest such chain, since with the prices no exchange costs less than nothing.
void Matching::addRow(int added)
{
    for (Column &column : m_columns)
        column.chainCost = std::numeric_limits<std::int64_t>::max();

    int reached = 0;
    std::int64_t costSoFar = 0;
    for (int row = added; row != noPartner; ++reached) {
        int nearest = reached;
        std::int64_t nearestCost = std::numeric_limits<std::int64_t>::max();
        for (int index = reached; index < m_size; ++index) {
            Column &column = m_columns[m_order[index]];
            const std::int64_t cost = costSoFar + costOf(row, m_order[index]) - column.price;
            column.takenBy = cost < column.chainCost ? row : column.takenBy;
            column.chainCost = std::min(cost, column.chainCost);
            // Of equally near columns a free one is best, since it ends the chain.
            const std::int64_t rank = 2 * column.chainCost + int{column.row != noPartner};
            nearest = rank < nearestCost ? index : nearest;
            nearestCost = std::min(rank, nearestCost);
        }
        std::swap(m_order[reached], m_order[nearest]);
        const Column &column = m_columns[m_order[reached]];
        row = column.row;
        if (row != noPartner)
            costSoFar = column.chainCost - (costOf(row, m_order[reached]) - column.price);
    }

    const int last = m_order[reached - 1];
    for (const int index : std::span(m_order).first(reached))
        m_columns[index].price -= m_columns[last].chainCost - m_columns[index].chainCost;
    for (int index = last; index != noPartner;) {
        Column &column = m_columns[index];
        column.row = column.takenBy;
        index = std::exchange(m_columnOf[column.row], index);
    }
}

} // namespace qsnake::ai
