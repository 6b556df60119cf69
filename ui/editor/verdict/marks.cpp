#include "ui/editor/verdict/marks.h"

#include "ui/editor/board_marks.h"

#include <QPainter>

namespace qsnake {
namespace {

/// White strokes on a coloured disc. The strokes are in a square from -10 to 10.
QPixmap badgePixmap(QColor color, const QList<QLineF> &strokes, int size, qreal pixelRatio)
{
    QPixmap pixmap(QSize(size, size) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / 20.0, size / 20.0);
    painter.translate(10, 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(), 9.5, 9.5);
    painter.setPen(QPen(Qt::white, 2.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokes);
    return pixmap;
}

} // namespace

QPixmap markPixmap(Mark mark, int size, qreal pixelRatio)
{
    switch (mark) {
    case Mark::None:
        break;
    case Mark::Good:
        return badgePixmap(QColor(0x2e9e5b), {{-4.5, 0, -1.5, 3.5}, {-1.5, 3.5, 4.5, -3.5}}, size,
                           pixelRatio);
    case Mark::Unknown:
        return badgePixmap(QColor(0x5b6478),
                           {{-3, -3.5, -1.5, -5.2},
                            {-1.5, -5.2, 1.5, -5.2},
                            {1.5, -5.2, 3, -3},
                            {3, -3, 0, 0},
                            {0, 0, 0, 1.2},
                            {0, 5.1, 0, 5.2}},
                           size, pixelRatio);
    case Mark::Warning:
        return badgePixmap(QColor(0xd9860a), {{0, -5, 0, 1}, {0, 4.9, 0, 5}}, size, pixelRatio);
    case Mark::Error:
        return badgePixmap(QColor(0xd63c3c), {{-3.5, -3.5, 3.5, 3.5}, {-3.5, 3.5, 3.5, -3.5}}, size,
                           pixelRatio);
    case Mark::Sealed:
        return shadingPixmap(Reach::Sealed, size, pixelRatio);
    case Mark::DeadEnd:
        return shadingPixmap(Reach::DeadEnd, size, pixelRatio);
    case Mark::Unfillable:
        return unfillablePixmap(size, pixelRatio);
    case Mark::Crash:
        return crashPixmap(size, pixelRatio);
    case Mark::Heat:
        return heatPixmap(size, pixelRatio);
    case Mark::Floats:
        return badgeSignPixmap(CellBadge::Kind::Floats, size, pixelRatio);
    case Mark::Idle:
        return badgeSignPixmap(CellBadge::Kind::Idle, size, pixelRatio);
    case Mark::Breaks:
        return badgeSignPixmap(CellBadge::Kind::Breaks, size, pixelRatio);
    case Mark::Harder:
        return badgeSignPixmap(CellBadge::Kind::Harder, size, pixelRatio);
    }
    return badgePixmap(Qt::transparent, {}, size, pixelRatio);
}

} // namespace qsnake
