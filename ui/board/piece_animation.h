#pragma once

#include "ui/board/snake_animation.h"

namespace qsnake {

/// Lets crates glide and doors open and shut. While one moves it is an overlay, and its cell's tile
/// shows only what stands still.
class PieceAnimator
{
public:
    /// The feed and the animator have to outlive it.
    PieceAnimator(const GameFeed &feed, const SnakeAnimator &snakes);

    /// Ends every motion. While it is not enabled, no new one begins.
    void restart(bool isEnabled);

    void note(const Event &event);
    /// To be told before a tile that shows `shown` is brought up to `now`.
    void noteChange(Cell cell, const Decor &shown, const Decor &now);

    /// What the tile of a cell with this decor should show.
    Decor stillPart(Cell cell, Decor decor) const;

    /// Appends what moves at the feed's present time. Returns the cells where a motion has ended,
    /// whose tiles are now out of date.
    std::vector<Cell> advance(std::vector<BoardOverlay> &overlays);
    bool isInMotion() const { return !m_crates.empty() || !m_doors.empty(); }

private:
    struct CrateMotion
    {
        event::CratePushed push;
        int snake;
        int move; ///< The snake's Snake::moves after the push.
    };
    struct DoorMotion
    {
        Cell cell;
        Colour colour;
        bool shuts;
        bool vanishes;
        Millis begin;
    };

    const GameFeed &m_feed;
    const SnakeAnimator &m_snakes;
    bool m_isEnabled = true;
    std::vector<CrateMotion> m_crates;
    std::vector<DoorMotion> m_doors;
};

} // namespace qsnake
