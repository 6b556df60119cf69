#include "ui/editor/cell_badge.h"

#include <QPainter>

namespace qsnake {

void paintBadge(QPainter &painter, const CellBadge &badge)
{
    constexpr qreal side = 0.52;
    painter.save();
    // Each kind has its own corner, since one thing may have both.
    painter.translate(badge.cell.x + 1 - side,
                      badge.cell.y + (badge.kind == CellBadge::Kind::Floats ? 1 - side : 0));
    painter.scale(side, side);
    paintBadgeSign(painter, badge.kind);
    painter.restore();
}

void paintBadgeSign(QPainter &painter, CellBadge::Kind kind)
{
    const bool floats = kind == CellBadge::Kind::Floats;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 0.07));
    painter.setBrush(QColor(floats ? 0xd9860a : 0x5b6478));
    painter.drawEllipse(QPointF(0.5, 0.5), 0.45, 0.45);
    painter.setPen(QPen(Qt::white, 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (floats) {
        painter.drawLine(QLineF(0.5, 0.26, 0.5, 0.72));
        painter.drawPolyline(QPolygonF({{0.31, 0.54}, {0.5, 0.73}, {0.69, 0.54}}));
    } else { // the Z of a sleeper
        painter.drawPolyline(QPolygonF({{0.34, 0.32}, {0.66, 0.32}, {0.34, 0.68}, {0.66, 0.68}}));
    }
}

} // namespace qsnake
