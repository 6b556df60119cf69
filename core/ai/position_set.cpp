#include "core/ai/position_set.h"

namespace qsnake::ai {

std::pair<std::uint32_t, bool> PositionSet::insert(std::string_view position)
{
    const std::uint64_t hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(position));
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hash & mask;
    for (; m_slots[slot] != 0; slot = (slot + 1) & mask) {
        const auto number = static_cast<std::uint32_t>(m_slots[slot]) - 1;
        if (m_slots[slot] >> 32U == hash && (*this)[number].position() == position)
            return {number, false};
    }

    if (m_texts.empty() || m_texts.back().size() + position.size() > bytesABlock)
        m_texts.emplace_back().reserve(bytesABlock);
    if (m_size % entriesABlock == 0)
        m_entries.emplace_back().reserve(entriesABlock);
    std::vector<char> &text = m_texts.back();
    m_entries.back().push_back(
        {text.data() + text.size(), static_cast<std::uint32_t>(position.size())});
    text.insert(text.end(), position.begin(), position.end());
    m_slots[slot] = hash << 32U | ++m_size;
    if (std::size_t{m_size} * 3 > m_slots.size() * 2)
        growTable();
    return {m_size - 1, true};
}

std::size_t PositionSet::bytes() const
{
    const bool growsSoon = std::size_t{m_size} * 8 > m_slots.size() * 5;
    return m_texts.size() * bytesABlock + m_entries.size() * entriesABlock * sizeof(Entry)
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
