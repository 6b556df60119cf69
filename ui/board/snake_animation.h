#pragma once

#include "core/model/game_feed.h"
#include "ui/board/board_picture.h"

namespace qsnake {

// How snakes move on the screen. None of it costs more for a longer snake.

/// A living snake looks at the nearest food or else at the exit, and opens its mouth for one that
/// lies just ahead.
Face faceOf(const Game &game, const Snake &snake, const Glide &glide);

/// Appends a moving snake's tongue, and the streaks of its boost.
void appendOverlays(std::vector<BoardOverlay> &overlays, const Game &game, int index,
                    const Glide &glide);

/// Says where and how a game's snakes are drawn between their moves.
///
/// A snake glides into the cell that its last move took, and arrives as its next move is due.
class SnakeAnimator
{
public:
    struct Frame
    {
        std::vector<SnakeSlice> slices;
        std::vector<BoardOverlay> overlays;
        bool isInMotion = false; ///< The next frame will differ.
    };

    /// The feed has to outlive it.
    explicit SnakeAnimator(const GameFeed &feed);

    /// Forgets all that has happened. With reduced motion, snakes jump from cell to cell.
    void restart(SnakeShape shape, bool reducedMotion);
    /// Ends every glide, so that each snake is drawn on its true cells until it moves again.
    void settle() { m_settledTime = m_feed.game().time(); }
    void note(const Event &event);

    /// For the feed's present time.
    Frame frame() const;
    /// Where the first snake's head is drawn, in cells.
    QPointF headPlace() const;
    /// How far into its last move a snake is drawn, from 0 to 1.
    double glideProgress(int index) const;

private:
    /// Its times are the clock's, so what they start also runs to its end in a game that stands.
    struct RecentEvents
    {
        std::optional<FoodKind> meal; ///< What its last move ate.
        Millis move{0};
        std::optional<Millis> gulp; ///< When its head had reached its last meal.
        std::optional<Millis> bump; ///< Only if it has not moved since.
        std::optional<Millis> crash;
        std::vector<Millis> waves; ///< When each swelling set off down its body.
    };

    void appendSnake(Frame &frame, int index) const;
    void appendAbsentSnake(Frame &frame, int index) const;
    /// Return whether the next frame will differ.
    bool addFeelings(Frame &frame, int index, Glide &glide) const;
    bool addWaves(std::vector<SnakeSlice> &slices, int index, double lag) const;

    bool canGlide(const Snake &snake) const;
    bool isGliding(int index) const;
    Millis glideTime(const Snake &snake) const;
    Millis timeSince(std::optional<Millis> instant) const;

    const GameFeed &m_feed;
    SnakeShape m_shape = SnakeShape::Living;
    bool m_reducedMotion = false;
    Millis m_settledTime{0}; ///< Moves up to this game time are drawn complete.
    std::array<RecentEvents, limits::maxStarts> m_recent;
};

} // namespace qsnake
