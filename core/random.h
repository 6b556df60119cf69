#pragma once

#include <cstdint>

namespace qsnake {

/// Mixed into a game's seed, so that one kind of event never changes the draws of another. Food
/// uses the seed as it is.
namespace streams {
inline constexpr std::uint64_t bonus = 0x626f6e7573000000; // "bonus"
inline constexpr std::uint64_t walls = 0x77616c6c73000000; // "walls"
inline constexpr std::uint64_t daily = 0x6461696c79000000; // "daily"
} // namespace streams

/// SplitMix64. Stored games depend on every number that it gives, so tests pin them.
class Random
{
public:
    explicit constexpr Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    /// A generator of its own for item `index` (from 0): its seed is that output of Random(seed).
    static constexpr Random forItem(std::uint64_t seed, std::uint64_t index)
    {
        return Random(Random(seed + index * increment).next());
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t value = m_state += increment;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    /// Uniform in 0 … bound − 1, for a positive bound.
    constexpr int below(int bound)
    {
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t biased = (0 - range) % range; // 2⁶⁴ mod range
        std::uint64_t value = next();
        while (value < biased)
            value = next();
        return static_cast<int>(value % range);
    }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

    std::uint64_t m_state;
};

} // namespace qsnake
