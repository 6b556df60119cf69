#pragma once

#include "core/game/events.h"

namespace qsnake {

/// One thing that a body does in a move under gravity. The rules make a whole move at an instant,
/// so its picture and its sounds both take their timing from here.
struct Beat
{
    enum class Kind : std::uint8_t {
        Step,
        Push,
        Portal,
        Blocked, ///< By a portal's far end. It takes no time.
        Leave,
        Fall, ///< By one cell.
        Land,
        Sink, ///< A crate goes into the water.
        Die,
    };

    Kind kind;
    int body;
    int round;
    Cell by;         ///< How far it shifts, or would have.
    Millis begin{0}; ///< After the move.
    Millis end{0};
    int depth = 0; ///< Which cell of an unbroken fall this is, from 1.

    /// From 0 until it begins, to 1 once it has ended.
    double progressAt(Millis time) const;
};

/// The beats of one move under gravity. Those of one body are in their order.
std::vector<Beat> beatsOf(const Events &events);

/// When all has come to rest. Even the longest fall takes only a few seconds.
Millis endOf(const std::vector<Beat> &beats);

} // namespace qsnake
