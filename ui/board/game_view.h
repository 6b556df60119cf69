#pragma once

#include "core/model/game_feed.h"
#include "core/model/match.h"
#include "ui/board/board_view.h"
#include "ui/board/camera.h"
#include "ui/board/effects.h"
#include "ui/board/frame_pacer.h"
#include "ui/board/gravity_animation.h"
#include "ui/board/piece_animation.h"

namespace qsnake {

/// Shows a game as it unfolds. A move or a frame repaints only the ends of the snakes,
/// and no timer runs while nothing moves.
class GameView : public BoardView
{
    Q_OBJECT

public:
    /// The feed has to outlive the view.
    explicit GameView(const GameFeed &feed, QWidget *parent = nullptr);

    bool isFollowing() const { return m_follower.isFollowing(); }
    /// It could follow the snake, but the player has asked for the whole board.
    bool showsWholeBoard() const { return m_showsWholeBoard && m_follower.isNeeded(); }
    void toggleWholeBoard();

    /// Where the active snake's head is drawn, in the viewport.
    QPointF headPoint() const { return viewportTransform().map(headPlace()); }

    /// The colour along the view's lower edge, for what lies below it.
    QColor colorBelow() const;

    /// Snakes jump from cell to cell, and nothing is animated.
    void setReducedMotion(bool reduced);

    /// For the snakes' names and colours. `loneColor` is that of a snake that plays alone.
    void setMatch(const Match &match, int loneColor);

    /// Under gravity, the snake that is awake while the others doze. Without one, or if it has
    /// left, it is the snake that moved last. In other games the first snake is the active one.
    void setActiveSnake(std::optional<int> snake);

    /// Whether the last move under gravity is still being played out. The game is ahead of that,
    /// and the next press, an undo or a restart ends it at once.
    bool isSettling() const { return m_isSettling; }

    /// Shows an arrow for the next move of the snake that is active now, until the game is
    /// replaced.
    void setHint(std::optional<Direction> move);

    /// Confetti.
    void celebrate();

    /// A few words that float up from the active snake's head.
    void showWords(const QString &words, const QColor &color);

    /// Brings the picture up to the clock. The view calls it at the display's rate.
    void showFrame();
    bool isAnimating() const { return m_pacer.isRunning(); }

signals:
    void followingChanged();
    /// isSettling() has become false.
    void settled();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    /// A standing snake, which gets an arrow or a crash mark. Its items stay while this is equal.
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
    void showFlatEvents(const Events &events);
    void showGravityEvents(const Events &events);
    void showBonus();
    void showGhostMove();
    void showPhase(Phase phase);
    void refreshTile(Cell cell);
    void showMarks();
    void addMarkItems(const Mark &mark);
    void addMarkItem(std::unique_ptr<QGraphicsItem> item, QPointF place);
    /// Shows the snakes and the pieces that move. Returns whether the next frame will differ.
    bool showMotion();
    void startOrStopFollowing();
    /// Where the active snake's head is drawn, in cells, and where the game has it.
    QPointF headPlace() const;
    Cell headCell() const;

    const GameFeed &m_feed;
    SnakeAnimator m_animator{m_feed};
    PieceAnimator m_pieces{m_feed, m_animator};
    GravityAnimator m_gravity{m_feed};
    GameEffects m_effects{m_feed, *this};
    SnakeFollower m_follower{m_feed, *this};
    FramePacer m_pacer;
    bool m_isSettling = false;
    bool m_showsWholeBoard = false;
    Match m_match;
    bool m_reducedMotion = false;
    std::unique_ptr<BonusRing> m_bonusRing;
    std::unique_ptr<HeadingArrow> m_hint;
    std::vector<Mark> m_marks;
    std::vector<std::unique_ptr<QGraphicsItem>> m_markItems;
};

} // namespace qsnake
