#pragma once

#include "core/game/position.h"

namespace qsnake::ai {

/// Numbers the positions that a search has seen. It grows by blocks, and so never moves them.
class PositionSet
{
public:
    struct Entry
    {
        const char *data;
        std::uint32_t size;
        std::uint32_t parent = 0;
        std::int32_t moves = 0;     ///< The fewest that are known to lead here.
        std::int32_t leastLeft = 0; ///< A lower bound on the moves to a win, or −1 for no win.

        std::string_view bytes() const { return {data, size}; }
    };

    /// Gives its number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(const Position &position);

    Entry &operator[](std::uint32_t number)
    {
        return m_entries[number / entriesPerBlock][number % entriesPerBlock];
    }
    std::uint32_t size() const { return m_size; }

    /// In bytes, with what the table's next growth will take.
    std::size_t memory() const;

private:
    static constexpr std::uint32_t entriesPerBlock = 1 << 12;
    static constexpr std::size_t bytesPerBlock = 1 << 19; ///< No position is larger.

    void growTable();

    std::vector<std::vector<Entry>> m_entries;
    std::vector<std::vector<char>> m_bytes;
    /// Open addressing. A slot has the hash above the number plus one, or is 0.
    std::vector<std::uint64_t> m_slots = std::vector<std::uint64_t>(1 << 10);
    std::uint32_t m_size = 0;
};

} // namespace qsnake::ai
