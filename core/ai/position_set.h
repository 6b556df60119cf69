#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace qsnake::ai {

/// The packed positions that a search has seen, each with the shortest way to it that is known.
/// Memory is what limits a search, so a position costs only some 17 bytes more than its own.
class PositionSet
{
public:
    /// Tells where a position is stored, which never changes.
    using Id = std::uint32_t;
    static constexpr Id none = 0;
    /// A search has to stop here, since ids run out soon after.
    static constexpr std::size_t mostMemory = 3U << 30U;

    struct Way
    {
        Id from = none;
        std::uint32_t moves : 31 = 0;
        std::uint32_t isExpanded : 1 = 0; ///< The search has gone on from here, by this way.
    };

    static std::uint64_t hashOf(std::string_view position);
    /// These start to fetch from memory what insert() will read, the first before the second.
    /// Several fetches at once take no longer than one.
    void prefetchSlot(std::uint64_t hash) const;
    void prefetchMatch(std::uint64_t hash) const;
    void prefetchRecord(Id id) const;
    /// Gives the position's id, and whether it is new. The set must not be full.
    std::pair<Id, bool> insert(std::string_view position, std::uint64_t hash);

    std::string_view positionOf(Id id) const;
    Way wayTo(Id id) const;
    void setWayTo(Id id, Way way);

    std::size_t size() const { return m_size; }
    bool isFull() const { return m_size * 5 >= m_slots.size() * 4; }
    /// In bytes. If the set is full, this is what it will take after grow().
    std::size_t memory() const;
    /// Makes room for more. A large set takes long over that, so it asks `keepGoing` meanwhile.
    /// Once that has said no, the set is of no further use.
    bool grow(const std::function<bool()> &keepGoing);

private:
    static constexpr std::size_t blockSize = 1 << 19; ///< No position is larger.

    /// Records lie one after another in blocks. Each is a Way, a length and a position.
    struct Block
    {
        std::unique_ptr<char[]> bytes = std::make_unique_for_overwrite<char[]>(blockSize);
        std::size_t used = 1; ///< So that no id is `none`.
    };

    /// The hash table has open addressing. A slot is made of bytes, and so needs no padding.
    struct Slot
    {
        std::uint8_t tag = 0; ///< Spares most looks at other positions. It is 0 in an empty slot.
        std::array<char, sizeof(Id)> id{};
    };

    char *recordOf(Id id) const { return m_blocks[id / blockSize].bytes.get() + id % blockSize; }
    Id store(std::string_view position);
    void refillFrom(std::size_t block);
    std::size_t firstSlotFor(std::uint64_t hash) const;
    std::size_t slotAfter(std::size_t slot) const
    {
        return slot + 1 < m_slots.size() ? slot + 1 : 0;
    }
    std::size_t slotsAfterGrowth() const { return m_slots.size() * 3 / 2; }

    std::vector<Block> m_blocks = std::vector<Block>(1);
    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    std::size_t m_size = 0;
};

} // namespace qsnake::ai
