#include "core/ai/position_set.h"

namespace qsnake::ai {

std::pair<std::uint32_t, bool> PositionSet::insert(const Position &position)
{
    const std::string_view bytes = position.bytes();
    const std::uint64_t hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes));
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hash & mask;
    for (; m_slots[slot] != 0; slot = (slot + 1) & mask) {
        const auto number = static_cast<std::uint32_t>(m_slots[slot]) - 1;
        if (m_slots[slot] >> 32U == hash && (*this)[number].bytes() == bytes)
            return {number, false};
    }

    if (m_bytes.empty() || m_bytes.back().size() + bytes.size() > bytesPerBlock)
        m_bytes.emplace_back().reserve(bytesPerBlock);
    if (m_size % entriesPerBlock == 0)
        m_entries.emplace_back().reserve(entriesPerBlock);
    std::vector<char> &block = m_bytes.back();
    m_entries.back().push_back(
        {block.data() + block.size(), static_cast<std::uint32_t>(bytes.size())});
    block.insert(block.end(), bytes.begin(), bytes.end());
    m_slots[slot] = hash << 32U | ++m_size;
    if (std::size_t{m_size} * 3 > m_slots.size() * 2)
        growTable();
    return {m_size - 1, true};
}

std::size_t PositionSet::memory() const
{
    const bool growsSoon = std::size_t{m_size} * 8 > m_slots.size() * 5;
    return m_bytes.size() * bytesPerBlock + m_entries.size() * entriesPerBlock * sizeof(Entry)
           + m_slots.size() * sizeof(std::uint64_t) * (growsSoon ? 3 : 1);
}

void PositionSet::growTable()
{
    std::vector<std::uint64_t> larger(m_slots.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const std::uint64_t filled : m_slots) {
        if (filled == 0)
            continue;
        std::size_t slot = filled >> 32U & mask;
        while (larger[slot] != 0)
            slot = (slot + 1) & mask;
        larger[slot] = filled;
    }
    m_slots = std::move(larger);
}

} // namespace qsnake::ai
