#pragma once

#include "core/game/board.h"

#include <string_view>

namespace qsnake {

/// All that decides how a puzzle can go on, as one small value: where the snakes lie, and the cells
/// whose contents differ from the layout. Time, scores and counts of moves are no part of it.
///
/// It is always packed, in about four bytes a snake and two a crate or a hole, so a solver can keep
/// millions. It takes each cell's Contents whole, so a new piece or ground needs no code here.
class Position
{
public:
    Position(const Board &board, std::span<const Snake> snakes);
    /// From the bytes() of another.
    explicit Position(std::string_view bytes)
        : m_bytes(bytes.begin(), bytes.end())
    {
    }

    std::string_view bytes() const { return {m_bytes.data(), m_bytes.data() + m_bytes.size()}; }

    /// The board and the snakes have to be of the same setup as those that it was made from.
    void applyTo(Board &board, std::span<Snake> snakes) const;

    friend bool operator==(const Position &one, const Position &other)
    {
        return one.bytes() == other.bytes();
    }

private:
    void append(std::uint32_t number);

    QVarLengthArray<char, 48> m_bytes;
};

} // namespace qsnake
