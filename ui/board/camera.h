#pragma once

#include "core/model/game_feed.h"
#include "ui/board/board_painter.h"

#include <QRectF>

namespace qsnake {

class BoardView;
class Minimap;

/// Decides which part of a large board a view shows. All lengths are in cells.
class Camera
{
public:
    Camera(QSize board, Wrap wrap, QSizeF view);

    /// The axes along which the board wraps and is larger than the view, so that it has no edge.
    Wrap repeats() const;

    /// Returns the new middle of the view. It lies a little ahead of the head, in the direction in
    /// which that has lately moved.
    QPointF follow(QPointF head);

    /// From the middle of the view to a place, by the shortest way.
    QPointF offsetOf(QPointF place) const;
    /// Whether the place is in the view, at least `margin` from its edge.
    bool shows(QPointF place, double margin = 0) const;

private:
    struct Axis
    {
        double board;
        double view;
        bool wraps;
        std::optional<double> middle;
        std::optional<double> lastHead;
        double lead = 0;

        bool repeats() const { return wraps && board > view; }
        double offsetOf(double place) const;
        double follow(double head);
    };

    QSizeF m_view;
    Axis m_across;
    Axis m_down;
};

/// Makes a view follow a lone snake over a board that is too large for it, and shows what is out of
/// sight: a small map, pointers to food, and the far end of a portal.
class SnakeFollower
{
public:
    /// The feed and the view have to outlive it.
    SnakeFollower(const GameFeed &feed, BoardView &view);

    /// Whether one person plays, and the whole board would have tiny cells in the view.
    bool isNeeded() const;
    bool isFollowing() const { return m_camera.has_value(); }

    /// Call it again whenever the view's size, theme or game has changed. `head` is in cells.
    void start(QPointF head);
    /// The view shows the whole board again.
    void stop();

    // These do nothing unless it is following.
    void follow(QPointF head);
    /// The painter works in cells.
    void paintGuides(QPainter &painter);

private:
    void paintFoodPointers(QPainter &painter) const;
    void paintPortalView(QPainter &painter);

    const GameFeed &m_feed;
    BoardView &m_view;
    Minimap *m_minimap;
    std::optional<Camera> m_camera;
    std::optional<BoardPainter> m_portalViewPainter;
};

} // namespace qsnake
