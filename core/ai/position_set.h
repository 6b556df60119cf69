#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace qsnake::ai {

/// Numbers the positions that a search has seen. It grows by blocks, and so never moves them.
class PositionSet
{
public:
    struct Entry
    {
        const char *bytes;
        std::uint32_t size;
        std::uint32_t parent = 0;
        std::int32_t moves = 0;     ///< The fewest that are known to lead here.
        std::int32_t leastLeft = 0; ///< Negative if it is hopeless.

        std::string_view position() const { return {bytes, size}; }
    };

    /// Gives its number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(std::string_view position);

    Entry &operator[](std::uint32_t number)
    {
        return m_entries[number / entriesABlock][number % entriesABlock];
    }
    std::uint32_t size() const { return m_size; }

    /// With what the table's next growth will take.
    std::size_t bytes() const;

private:
    static constexpr std::uint32_t entriesABlock = 1 << 12;
    static constexpr std::size_t bytesABlock = 1 << 17; ///< No position is larger.

    void growTable();

    std::vector<std::vector<Entry>> m_entries;
    std::vector<std::vector<char>> m_texts;
    /// Open addressing. A slot has the hash above the number plus one, or is 0.
    std::vector<std::uint64_t> m_slots = std::vector<std::uint64_t>(1 << 10);
    std::uint32_t m_size = 0;
};

} // namespace qsnake::ai
