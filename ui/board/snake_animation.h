#pragma once

#include "core/model/game_feed.h"
#include "ui/board/board_picture.h"

namespace qsnake {

// How snakes move on the screen. None of it costs more for a longer snake.

/// A living snake looks at the nearest food, and opens its mouth for one that lies just ahead.
Face faceOf(const Game &game, const Snake &snake, const Glide &glide);

/// Appends a moving snake's tongue, the streaks of its boost, and a bulge for each recent meal.
/// `mealMoves` holds the value that Snake::moves had at each of those meals.
void appendOverlays(std::vector<SnakeOverlay> &overlays, const Game &game, int index,
                    const Glide &glide, std::span<const int> mealMoves);

/// Says where and how a game's snakes are drawn between their moves.
///
/// A snake glides into the cell that its last move took, and arrives as its next move is due.
class SnakeAnimator
{
public:
    struct Frame
    {
        std::vector<SnakeSlice> slices;
        std::vector<SnakeOverlay> overlays;
        bool isInMotion = false; ///< The next frame will differ.
    };

    /// The feed has to outlive it.
    explicit SnakeAnimator(const GameFeed &feed);

    /// Forgets all that has happened. With reduced motion, snakes jump from cell to cell.
    void restart(SnakeShape themeShape, bool reducedMotion);
    /// Ends every glide, so that each snake is drawn on its true cells until it moves again.
    void settle() { m_settledTime = m_feed.game().time(); }
    void note(const Event &event);

    /// The theme's shape, or a plainer one if motion is reduced.
    SnakeShape shape() const { return m_shape; }
    /// For the feed's present time.
    Frame frame() const;
    /// Where the first snake's head is drawn, in cells.
    QPointF headPlace() const;

private:
    struct RecentEvents
    {
        std::optional<FoodKind> meal; ///< What its last move ate.
        std::vector<int> mealMoves;   ///< For appendOverlays().
        std::optional<Millis> crashInstant;
    };

    bool canGlide(const Snake &snake) const;
    bool isGliding(const Snake &snake) const;
    double glideProgress(const Snake &snake) const;

    const GameFeed &m_feed;
    SnakeShape m_shape = SnakeShape::Smooth;
    bool m_reducedMotion = false;
    Millis m_settledTime{0}; ///< Moves up to this game time are drawn complete.
    std::array<RecentEvents, limits::maxStarts> m_recent;
};

} // namespace qsnake
