#pragma once

#include <QtEndian>

#include <bit>
#include <cstdint>
#include <string_view>

namespace qsnake {

/// How many bits the numbers from 0 to `largest` take.
constexpr int bitsFor(std::size_t largest)
{
    return static_cast<int>(std::bit_width(largest));
}

/// Packs numbers of up to 32 bits each into a buffer, without gaps.
class BitWriter
{
public:
    /// The size of a buffer for so many bits. It has some slack, since whole words are written.
    static constexpr std::size_t roomFor(std::size_t bits) { return bits / 8 + sizeof(quint32); }

    explicit BitWriter(char *buffer)
        : m_first(buffer)
        , m_next(buffer)
    {
    }

    void put(std::uint32_t number, int bits)
    {
        m_pending |= std::uint64_t{number} << m_count;
        m_count += bits;
        if (m_count >= bitsPerWord) {
            qToLittleEndian(static_cast<quint32>(m_pending), m_next);
            m_next += sizeof(quint32);
            m_pending >>= bitsPerWord;
            m_count -= bitsPerWord;
        }
    }

    /// Gives the part of the buffer that is filled.
    std::string_view finish()
    {
        qToLittleEndian(static_cast<quint32>(m_pending), m_next);
        return {m_first, m_next + (m_count + 7) / 8};
    }

private:
    static constexpr int bitsPerWord = 32;

    std::uint64_t m_pending = 0; ///< The bits that do not fill a word yet.
    int m_count = 0;
    char *m_first;
    char *m_next;
};

/// Takes back what a BitWriter has put, given the same numbers of bits.
class BitReader
{
public:
    explicit BitReader(std::string_view bytes)
        : m_next(bytes.data())
    {
    }

    std::uint32_t take(int bits)
    {
        for (; m_count < bits; m_count += 8)
            m_pending |= std::uint64_t{static_cast<std::uint8_t>(*m_next++)} << m_count;
        const auto number =
            static_cast<std::uint32_t>(m_pending & ((std::uint64_t{1} << bits) - 1));
        m_pending >>= bits;
        m_count -= bits;
        return number;
    }
    int takeInt(int bits) { return static_cast<int>(take(bits)); }

private:
    const char *m_next;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

} // namespace qsnake
