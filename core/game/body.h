#pragma once

#include "core/board/cell.h"

#include <deque>

namespace qsnake {

struct Segment
{
    Cell cell;
    /// The move that leads here from the segment behind. Coordinates cannot tell that across a
    /// wrap or a portal.
    Direction entered = Direction::Right;

    friend bool operator==(const Segment &, const Segment &) = default;
};

/// A snake's segments, from the head. It is never empty.
class Body
{
public:
    /// Names a segment for as long as it lives, while its index grows with each move. Serials wrap
    /// round, which is safe because no board has more than 2¹⁶ cells.
    using Serial = std::uint16_t;

    explicit Body(Segment tail)
        : m_segments{tail}
    {
    }

    int length() const { return static_cast<int>(m_segments.size()); }
    const Segment &head() const { return m_segments.front(); }
    const Segment &tail() const { return m_segments.back(); }
    const Segment &operator[](int index) const { return m_segments[index]; }
    auto begin() const { return m_segments.begin(); }
    auto end() const { return m_segments.end(); }

    Serial serialAt(int index) const { return static_cast<Serial>(m_headSerial - index); }
    int indexOf(Serial serial) const { return static_cast<Serial>(m_headSerial - serial); }

    void pushHead(Segment segment)
    {
        m_segments.push_front(segment);
        ++m_headSerial;
    }
    Segment popTail()
    {
        const Segment last = tail();
        m_segments.pop_back();
        return last;
    }

    /// Begins anew from a tail, without giving its memory back.
    void reset(Segment tail)
    {
        m_segments.resize(1);
        m_segments.front() = tail;
    }

    /// Swaps head and tail, which gives every segment a new serial.
    void reverse();

    friend bool operator==(const Body &, const Body &) = default;

private:
    std::deque<Segment> m_segments;
    Serial m_headSerial = 0;
};

} // namespace qsnake
