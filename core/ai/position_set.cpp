#include "core/ai/position_set.h"

#include <QVarLengthArray>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace qsnake::ai {
namespace {

/// A length takes one byte. From this one up, the byte only says that four more hold it.
constexpr std::uint8_t longLength = 255;

std::uint8_t tagOf(std::uint64_t hash)
{
    return std::max<std::uint8_t>(static_cast<std::uint8_t>(hash), 1);
}

void prefetch([[maybe_unused]] const void *address)
{
#ifdef Q_CC_GNU
    __builtin_prefetch(address);
#endif
}

} // namespace

std::uint64_t PositionSet::hashOf(std::string_view position)
{
    return std::hash<std::string_view>()(position);
}

void PositionSet::prefetchSlot(std::uint64_t hash) const
{
    prefetch(&m_slots[firstSlotFor(hash)]);
}

void PositionSet::prefetchMatch(std::uint64_t hash) const
{
    std::size_t slot = firstSlotFor(hash);
    while (m_slots[slot].tag != 0 && m_slots[slot].tag != tagOf(hash))
        slot = slotAfter(slot);
    prefetchRecord(std::bit_cast<Id>(m_slots[slot].id));
}

void PositionSet::prefetchRecord(Id id) const
{
    prefetch(recordOf(id));
}

std::pair<PositionSet::Id, bool> PositionSet::insert(std::string_view position, std::uint64_t hash)
{
    std::size_t slot = firstSlotFor(hash);
    for (; m_slots[slot].tag != 0; slot = slotAfter(slot)) {
        const auto id = std::bit_cast<Id>(m_slots[slot].id);
        if (m_slots[slot].tag == tagOf(hash) && positionOf(id) == position)
            return {id, false};
    }
    const Id id = store(position);
    m_slots[slot] = {tagOf(hash), std::bit_cast<decltype(Slot::id)>(id)};
    return {id, true};
}

std::string_view PositionSet::positionOf(Id id) const
{
    const char *length = recordOf(id) + sizeof(Way);
    if (const auto shortLength = static_cast<std::uint8_t>(*length); shortLength < longLength)
        return {length + 1, shortLength};
    return {length + 1 + sizeof(quint32), qFromUnaligned<quint32>(length + 1)};
}

PositionSet::Way PositionSet::wayTo(Id id) const
{
    return qFromUnaligned<Way>(recordOf(id));
}

void PositionSet::setWayTo(Id id, Way way)
{
    qToUnaligned(way, recordOf(id));
}

std::size_t PositionSet::memory() const
{
    return m_blocks.size() * blockSize
           + (isFull() ? slotsAfterGrowth() : m_slots.size()) * sizeof(Slot);
}

/// The new table is filled from the records, so that the old one can go first.
bool PositionSet::grow(const std::function<bool()> &keepGoing)
{
    const std::size_t slotCount = slotsAfterGrowth();
    m_slots = std::vector<Slot>();
    m_slots.resize(slotCount);
    for (std::size_t block = 0; block < m_blocks.size(); ++block) {
        if (block > 0 && !keepGoing())
            return false;
        refillFrom(block);
    }
    return true;
}

void PositionSet::refillFrom(std::size_t block)
{
    const auto end = static_cast<Id>(block * blockSize + m_blocks[block].used);
    for (auto next = static_cast<Id>(block * blockSize + 1); next < end;) {
        QVarLengthArray<std::pair<Id, std::uint64_t>, 32> batch;
        while (next < end && batch.size() < batch.capacity()) {
            const std::string_view position = positionOf(next);
            batch.append({next, hashOf(position)});
            prefetchSlot(batch.back().second);
            next += static_cast<Id>(position.data() + position.size() - recordOf(next));
        }
        for (const auto &[id, hash] : batch) {
            std::size_t slot = firstSlotFor(hash);
            while (m_slots[slot].tag != 0)
                slot = slotAfter(slot);
            m_slots[slot] = {tagOf(hash), std::bit_cast<decltype(Slot::id)>(id)};
        }
    }
}

PositionSet::Id PositionSet::store(std::string_view position)
{
    if (m_blocks.back().used + sizeof(Way) + 1 + sizeof(quint32) + position.size() > blockSize)
        m_blocks.emplace_back();
    Block &block = m_blocks.back();
    const auto id = static_cast<Id>((m_blocks.size() - 1) * blockSize + block.used);

    char *next = block.bytes.get() + block.used + sizeof(Way);
    *next++ = static_cast<char>(std::min<std::size_t>(position.size(), longLength));
    if (position.size() >= longLength) {
        qToUnaligned(static_cast<quint32>(position.size()), next);
        next += sizeof(quint32);
    }
    block.used = std::ranges::copy(position, next).out - block.bytes.get();
    ++m_size;
    return id;
}

/// Scales the hash's upper half, so that the table can have any size.
std::size_t PositionSet::firstSlotFor(std::uint64_t hash) const
{
    return static_cast<std::size_t>((hash >> 32U) * m_slots.size() >> 32U);
}

} // namespace qsnake::ai
