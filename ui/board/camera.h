#pragma once

#include "core/board/level.h"

#include <QRectF>

namespace qsnake {

/// Where a view looks that is too small for its board. All lengths are in cells.
class Camera
{
public:
    Camera(QSize board, Wrap wrap, QSizeF view);

    /// The axes along which the board wraps and is larger than the view, so that it has no edge.
    Wrap repeats() const;

    /// Keeps the head a little behind the middle, as it has lately gone, and returns where it then
    /// looks.
    QPointF follow(QPointF head);

    /// From the middle of the view to a place, by the shortest way.
    QPointF offsetOf(QPointF place) const;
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

} // namespace qsnake
