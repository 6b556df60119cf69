#pragma once

#include "core/ai/timetable.h"

namespace qsnake::ai {

/// A snake lives for as long as it can reach a place that a body has just left, and follow it.
struct Escape
{
    /// From worst to best.
    enum class Kind : std::uint8_t {
        None,
        Winding, ///< It has to wait for a way out, and has the room for that.
        Tight,   ///< It arrives just in time, unless new food makes it grow.
        Sure,
    };

    Kind kind = Kind::None;
    /// The places that the search came to. With no way out, that is all the room there is.
    int room = 0;
    /// With no way out, the moves that it would have to last beyond those that it can.
    int shortfall = 0;
    /// The way, if it is a winding one. In a very large room it is taken on trust.
    Route way;
};

class EscapeFinder
{
public:
    /// `roads` are the terrain's. `game` tells where food lies, which delays the tail.
    Escape find(const Timetable &timetable, const Roads &roads, const Game &game);

private:
    struct Visit
    {
        Place place;
        int move;
        int meals;
        int from; ///< The index of the visit before.
    };

    /// A covered place that the search came to too early.
    struct Gate
    {
        Place place = 0;
        int from = 0;
        int opens = Timetable::never;
    };

    Escape search(const Timetable &timetable, const Roads &roads, const Game &game);
    Escape windTo(const Gate &gate, const Roads &roads);
    Route wayTo(int visit) const;
    std::vector<Route> waysPastForks() const;
    void markFood(const Timetable &timetable, const Roads &roads, const Game &game);

    Timetable m_unseen;
    Timetable m_later;
    std::vector<Visit> m_visits;
};

} // namespace qsnake::ai
