#include "ui/board/ground_art.h"

#include "ui/board/floor_art.h"
#include "ui/board/wall_art.h"

#include <QPainter>
#include <QPainterPath>
#include <QRadialGradient>

namespace qsnake {
namespace {

/// Below this size a cell has no room for details.
constexpr int smallestDetailedCell = 8;

/// The cell, reaching out past its joined sides, so that only free corners are seen rounded.
QRectF wallShape(int size, Sides joined)
{
    const auto overhang = [&](Direction side) { return joined & sideOf(side) ? size : 0; };
    return QRectF(0, 0, size, size)
        .adjusted(-overhang(Direction::Left), -overhang(Direction::Up), overhang(Direction::Right),
                  overhang(Direction::Down));
}

void paintDottedEdge(QPainter &painter, const QColor &color, const QRect &edge)
{
    const bool level = edge.width() > edge.height();
    const int dot = std::max(1, std::min(edge.width(), edge.height()) / 2);
    const int length = std::max(edge.width(), edge.height());
    const int pitch = 3 * dot;
    for (int along = (length - dot) % pitch / 2; along + dot <= length; along += pitch) {
        const QPoint offset = level ? QPoint(along, dot / 2) : QPoint(dot / 2, along);
        painter.fillRect(QRect(edge.topLeft() + offset, QSize(dot, dot)), color);
    }
}

} // namespace

void paintFloor(QPainter &painter, const Theme &theme, int size, Patch patch)
{
    painter.fillRect(0, 0, size, size, theme.floor.at(patch.shade));
    if (theme.scenery && size >= 2 * smallestDetailedCell) {
        painter.save();
        painter.scale(size, size);
        paintFloorDetail(painter, *theme.scenery, patch.variety);
        painter.restore();
    }
    if (theme.grid && size >= smallestDetailedCell) {
        painter.fillRect(size - 1, 0, 1, size, *theme.grid);
        painter.fillRect(0, size - 1, size, 1, *theme.grid);
    }
}

void paintWall(QPainter &painter, const Theme &theme, int size, Sides joined, Patch patch)
{
    const bool detailed = size >= smallestDetailedCell;
    if (theme.scenery && detailed) {
        painter.save();
        painter.scale(size, size);
        paintSceneryWall(painter, theme, joined, patch.variety);
        painter.restore();
        return;
    }
    const double radius = detailed ? theme.wallRounding * size : 0;
    QRectF shape = wallShape(size, joined);
    if (theme.wallShadow && detailed) {
        painter.setBrush(*theme.wallShadow);
        painter.drawRoundedRect(shape, radius, radius);
        shape.adjust(0, 0, 0, -std::round(size * 0.16));
    }
    painter.setBrush(theme.wall);
    painter.drawRoundedRect(shape, radius, radius);
}

QColor portalColor(const Theme &theme, int pair)
{
    constexpr float hueStep = 0.382F;
    const QColor base = theme.portal;
    return QColor::fromHsvF(std::fmod(base.hsvHueF() + static_cast<float>(pair) * hueStep, 1.0F),
                            base.hsvSaturationF(), base.valueF());
}

void paintPortal(QPainter &painter, const Theme &theme, int size, int pair)
{
    const QColor color = portalColor(theme, pair);
    painter.save();
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(), 0.5, 0.5);
    QRadialGradient depth({}, 0.41);
    depth.setStops({{0.3, QColor(8, 6, 16)}, {1, color.darker(260)}});
    painter.setBrush(depth);
    const double opening = size < smallestDetailedCell ? 0.26 : 0.41;
    painter.drawEllipse(QPointF(), opening, opening);

    // Besides its hue, each pair has its own swirl: so many arms, which turn one way or the other.
    const int arms = size < smallestDetailedCell ? 0 : 2 + pair % 4;
    const double way = pair / 4 % 2 == 0 ? 1 : -1;
    QPainterPath arm({0.37, 0});
    arm.cubicTo({0.36, 0.26 * way}, {0.06, 0.34 * way}, {-0.07, 0.15 * way});
    arm.cubicTo({0.08, 0.22 * way}, {0.25, 0.14 * way}, {0.25, -0.04 * way});
    arm.closeSubpath();
    for (int index = 0; index < arms; ++index, painter.rotate(360.0 / arms))
        painter.fillPath(arm, blend(color, Qt::white, 0.6F));
    if (pair >= 8) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 0.07, 0.07);
    }
    painter.restore();
}

void paintFrame(QPainter &painter, const Theme &theme, const QRect &board, int thickness, Wrap wrap)
{
    const QRect outer = board.adjusted(-thickness, -thickness, thickness, thickness);
    const QRect top(outer.left(), outer.top(), outer.width(), thickness);
    const QRect left(outer.left(), outer.top(), thickness, outer.height());
    const std::array<std::pair<Direction, QRect>, 4> edges{{
        {Direction::Up, top},
        {Direction::Down, top.translated(0, board.height() + thickness)},
        {Direction::Left, left},
        {Direction::Right, left.translated(board.width() + thickness, 0)},
    }};
    for (const auto &[side, edge] : edges) {
        if (wraps(wrap, side))
            paintDottedEdge(painter, theme.frame, edge);
        else
            painter.fillRect(edge, theme.frame);
    }
}

} // namespace qsnake
