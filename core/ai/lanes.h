#pragma once

#include "core/ai/tour_search.h"

namespace qsnake::ai {

/// One-way roads over all the fair cells, on which a snake cannot trap itself.
///
/// The cells are cut into small rings. Where two rings run side by side, a junction lets traffic
/// change over: its two ways in share its two ways out. A body that blocks one way out has used up
/// one way in, so a head that arrives by the other always finds a way on, or its own tail.
///
///     → ↓ → ↓        → → → ↓
///     ↑ ← ↑ ←        ↑ ← ← ←
///     two rings      joined at their junction
///
/// An odd area leaves one cell over, which becomes a bypass round another. That makes the one
/// exception: a meal on either of the two is fatal while the tail is on the other.
///
/// A place's first exit stays in its ring, and its second changes over.
struct Lanes
{
    Roads clockwise;
    /// Every arrow turned round: where a snake finds itself after reverse food.
    Roads anticlockwise;

    explicit Lanes(QSize size);

    /// Clockwise.
    void connect(Place from, Place to);

    const Roads &otherThan(const Roads &roads) const
    {
        return &roads == &clockwise ? anticlockwise : clockwise;
    }
};

/// None if the fair cells do not fall into rings that all join up. `roads` are the terrain's.
std::optional<Lanes> layLanes(const Roads &roads, const BoardLayout &layout);

/// For any other board: the tour itself, with a junction wherever it passes itself the other way.
Lanes layLanesAlong(const Tour &tour, const Roads &roads);

} // namespace qsnake::ai
