#include "ui/editor/cell_badge.h"

#include "core/text.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

QColor badgeColorOf(CellBadge::Kind kind)
{
    constexpr std::array<QRgb, 4> colors{0xd9860a, 0x5b6478, 0xd63c3c, 0x7a3fd0};
    return QColor::fromRgb(colors.at(static_cast<std::size_t>(kind)));
}

/// A frame round the cell, with the gain on a band at its foot.
void paintSuggestion(QPainter &painter, int moreMoves)
{
    const QColor color = badgeColorOf(CellBadge::Kind::Harder);
    const QRectF frame(0.06, 0.06, 0.88, 0.88);
    const QRectF band(0.06, 0.52, 0.88, 0.42);
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(Qt::white, 0.12), QPen(color, 0.07)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, 0.1, 0.1);
    }
    painter.fillRect(band.adjusted(0, 0, 0, -0.02), color);

    // As an outline, since a font cannot be a fraction of a unit high.
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(40);
    QPainterPath text;
    text.addText(QPointF(), font, u"+%1"_s.arg(moreMoves));
    const QRectF bounds = text.boundingRect();
    const qreal scale = std::min(0.76 / bounds.width(), 0.32 / bounds.height());
    painter.translate(band.center());
    painter.scale(scale, scale);
    painter.fillPath(text.translated(-bounds.center()), Qt::white);
}

} // namespace

void paintCellBadge(QPainter &painter, const CellBadge &badge)
{
    constexpr qreal side = 0.52;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(badge.cell.x, badge.cell.y);
    if (badge.kind == CellBadge::Kind::Harder) {
        paintSuggestion(painter, badge.moreMoves);
    } else { // each kind has its own corner, since one cell may have several
        painter.translate(badge.kind == CellBadge::Kind::Breaks ? 0 : 1 - side,
                          badge.kind == CellBadge::Kind::Floats ? 1 - side : 0);
        painter.scale(side, side);
        paintBadgeSign(painter, badge.kind);
    }
    painter.restore();
}

void paintBadgeSign(QPainter &painter, CellBadge::Kind kind)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 0.07));
    painter.setBrush(badgeColorOf(kind));
    painter.drawEllipse(QPointF(0.5, 0.5), 0.45, 0.45);
    painter.setPen(QPen(Qt::white, 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (kind) {
    case CellBadge::Kind::Floats:
        painter.drawLine(QLineF(0.5, 0.26, 0.5, 0.72));
        painter.drawPolyline(QPolygonF({{0.31, 0.54}, {0.5, 0.73}, {0.69, 0.54}}));
        break;
    case CellBadge::Kind::Idle:
        painter.drawLine(QLineF(0.28, 0.5, 0.72, 0.5));
        break;
    case CellBadge::Kind::Breaks:
        painter.drawLines(QList<QLineF>{{0.34, 0.34, 0.66, 0.66}, {0.34, 0.66, 0.66, 0.34}});
        break;
    case CellBadge::Kind::Harder:
        painter.drawLines(QList<QLineF>{{0.28, 0.5, 0.72, 0.5}, {0.5, 0.28, 0.5, 0.72}});
        break;
    }
}

} // namespace qsnake
