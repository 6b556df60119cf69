#include "ui/board/cell_outline.h"

namespace qsnake {
namespace {

/// Walks clockwise along one edge, from the top of `start`, and takes the tops that it passes out
/// of `tops`.
void traceEdge(QPainterPath &path, const QSet<QPoint> &cells, QSet<QPoint> &tops, QPoint start,
               double inset, double radius)
{
    constexpr QPoint up(0, -1);
    QPoint cell = start;
    QPoint out = up;
    path.moveTo(start + QPointF(0.5, inset));
    do {
        if (out == up)
            tops.remove(cell);
        const QPoint along(-out.y(), out.x());
        const auto turn = [&](double reach, QPointF next, double round) {
            const QPointF corner =
                cell + QPointF(0.5, 0.5) + QPointF(out) * (0.5 - inset) + QPointF(along) * reach;
            path.lineTo(corner - QPointF(along) * round);
            path.quadTo(corner, corner + next * round);
        };
        if (!cells.contains(cell + along)) {
            turn(0.5 - inset, -out, radius);
            out = along;
        } else if (cells.contains(cell + along + out)) {
            turn(0.5 + inset, out, radius / 2);
            cell += along + out;
            out = -along;
        } else {
            cell += along;
        }
    } while (cell != start || out != up);
    path.closeSubpath();
}

} // namespace

QPainterPath outlineOf(const QSet<QPoint> &cells, double inset, double radius)
{
    QSet<QPoint> tops;
    for (const QPoint cell : cells) {
        if (!cells.contains(cell - QPoint(0, 1)))
            tops.insert(cell);
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QPoint cell : cells) {
        if (tops.contains(cell))
            traceEdge(path, cells, tops, cell, inset, radius);
    }
    return path;
}

} // namespace qsnake
