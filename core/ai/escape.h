#pragma once

#include "core/ai/timetable.h"

namespace qsnake::ai {

/// A snake lives for as long as it can reach a place that a body has just left, and follow it.
struct Escape
{
    /// From worst to best.
    enum class Kind : std::uint8_t {
        None,
        Roomy, ///< It has to wait for a way out, and seems to have the room for that.
        Tight, ///< It arrives just in time, unless new food makes it grow.
        Sure,
    };

    Kind kind = Kind::None;
    /// The places that the search came to. With no way out, that is all the room there is.
    int room = 0;
};

class EscapeFinder
{
public:
    /// `game` tells where food lies, which delays the tail.
    Escape find(const Timetable &timetable, const Roads &roads, const Game &game);

private:
    struct Visit
    {
        Place place;
        int move;
        int meals;
    };

    Timetable m_unseen;
    std::vector<Visit> m_visits;
};

} // namespace qsnake::ai
