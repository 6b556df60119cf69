#pragma once

#include "core/model/game_feed.h"
#include "core/model/match.h"
#include "ui/board/board_view.h"
#include "ui/board/camera.h"
#include "ui/board/effect_items.h"
#include "ui/board/frame_pacer.h"

namespace qsnake {

class Minimap;

/// Shows a game as it unfolds. A move or a frame repaints only the ends of the snakes,
/// and no timer runs while nothing moves.
class GameView : public BoardView
{
    Q_OBJECT

public:
    /// The feed has to outlive the view.
    explicit GameView(const GameFeed &feed, QWidget *parent = nullptr);

    /// Where its cells would be tiny in so much room, the view follows a lone player.
    bool canFollow(QSize room) const;
    bool isFollowing() const { return m_camera.has_value(); }
    /// It could follow the snake, but the player has asked for the whole board.
    bool showsWholeBoard() const { return m_showsWholeBoard && canFollow(maximumViewportSize()); }
    void toggleWholeBoard();

    /// Where the first snake's head is drawn, in the viewport.
    QPointF headPoint() const { return viewportTransform().map(headPlace()); }

    /// Snakes jump from cell to cell, and nothing is animated.
    void setReducedMotion(bool reduced);

    /// For the snakes' names and colours. `loneColor` is that of a snake that plays alone.
    void setMatch(const Match &match, int loneColor);

    /// Points the first snake's way, until the game is replaced.
    void setHint(std::optional<Direction> move);

    /// Fireworks.
    void celebrate();

    /// A few words that float up from the first snake's head.
    void remark(const QString &words, const QColor &color);

    /// Brings the picture up to the clock. The view calls it at the display's rate.
    void showFrame();
    bool isAnimating() const { return m_pacer.isRunning(); }

signals:
    void followingChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    /// What an arrow or a crash mark was made for.
    struct Mark
    {
        int snake;
        Cell cell;
        Direction heading;
        std::optional<Crash> crash;

        friend bool operator==(const Mark &, const Mark &) = default;
    };

    void showGame();
    void showEvents(const Events &events);
    // game_view_events.cpp: one for each kind of event.
    void depict(const event::Moved &moved);
    void depict(const event::Ate &ate);
    void depict(const event::Reversed &reversed);
    void depict(const event::Crashed &crashed);
    void depict(const event::FoodAppeared &appeared);
    void depict(const event::FoodVanished &vanished);
    void depict(const event::WallRose &wall);
    void depict(const event::Bumped &bumped);
    void depict(const event::Split & /*split*/) {} // it takes the best game to tell: see remark()
    void depict(const event::Countdown &countdown);
    void depict(const event::Shrank &shrank);
    void depict(const event::KeyTaken &taken);
    void depict(const event::CratePushed &push);
    void depict(const event::FloorFell &fall);
    void depict(const event::DoorsMoved &doors);
    void depict(const event::ExitsChanged &exits);

    /// Redraws these cells, each with an effect.
    void flash(std::span<const Cell> cells, Effect::Kind kind, const QColor &color);
    void showBonus();
    void showGhostMove();
    void showPhase(Phase phase);
    void refreshTile(Cell cell);
    void addEffect(std::unique_ptr<Effect> effect, QPointF place);
    void showMarks();
    void addMarkItems(const Mark &mark);
    void addMarkItem(std::unique_ptr<QGraphicsItem> item, QPointF place);
    SnakeShape snakeShape() const;
    double glideProgress(const Snake &snake) const;
    bool canGlide(const Snake &snake) const;
    bool isGliding(const Snake &snake) const;
    /// Returns whether any of them is in motion.
    bool showSnakes();

    // game_view_following.cpp
    void placeCamera();
    QPointF headPlace() const;
    /// What is in sight of the board, in cells.
    QRectF stage() const
    {
        return isFollowing() ? visibleArea() : QRectF({}, picture().tiles.size());
    }
    void paintFoodPointers(QPainter &painter) const;
    void paintPortalView(QPainter &painter);

    static QPointF centreOf(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }
    /// A crash at an edge is marked on the edge, since there is no room beyond it.
    QPointF crashPlace(Cell obstacle) const;

    /// What has lately happened to a snake.
    struct Memory
    {
        std::optional<FoodKind> meal; ///< Of its last move.
        std::vector<int> mealMoves;
        std::optional<Millis> crashInstant;
    };

    const GameFeed &m_feed;
    FramePacer m_pacer;
    std::optional<Camera> m_camera;
    bool m_showsWholeBoard = false;
    Minimap *m_minimap;
    std::optional<BoardPainter> m_portalViewPainter;
    Match m_match;
    bool m_reducedMotion = false;
    Millis m_settledTime{0}; ///< Moves up to here are drawn complete, so a pause shows true cells.
    std::array<Memory, limits::maxStarts> m_memories;
    std::vector<std::unique_ptr<Effect>> m_effects;
    std::unique_ptr<BonusRing> m_bonusRing;
    std::unique_ptr<HeadingArrow> m_hint;
    std::vector<Mark> m_marks;
    std::vector<std::unique_ptr<QGraphicsItem>> m_markItems;
};

} // namespace qsnake
