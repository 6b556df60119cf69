#include "ui/board/sky_art.h"

#include "ui/board/board_picture.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace qsnake {
namespace {

using Skyline = Landscape::Skyline;

// The far things are drawn for a board that is ten units high, with 0,0 at its bottom left. They
// are pale and soft, so that nobody takes one for something to stand on.

/// Calls `draw` with the number of each slot of this width that could reach into the area.
template <typename Draw>
void forSlotsIn(const QRectF &area, double width, Draw draw)
{
    for (int slot = qFloor(area.left() / width) - 1; slot <= qCeil(area.right() / width); ++slot)
        draw(slot);
}

void paintSunOrMoon(QPainter &painter, const Landscape &landscape, QPointF centre)
{
    const QColor light = landscape.isNight ? QColor(0xdf, 0xe8, 0xff) : QColor(0xff, 0xfb, 0xe0);
    QRadialGradient glow(centre, 4);
    glow.setStops({{0, translucent(light, landscape.isNight ? 0.16 : 0.75)},
                   {0.35, translucent(light, landscape.isNight ? 0.06 : 0.25)},
                   {1, translucent(light, 0)}});
    painter.setBrush(glow);
    painter.drawEllipse(centre, 4, 4);
    if (!landscape.isNight)
        return;
    QPainterPath crescent(centre + QPointF(0.1, -0.5));
    crescent.cubicTo(centre + QPointF(-0.75, -0.4), centre + QPointF(-0.55, 0.8),
                     centre + QPointF(0.42, 0.38));
    crescent.cubicTo(centre + QPointF(-0.15, 0.42), centre + QPointF(-0.3, -0.2),
                     centre + QPointF(0.1, -0.5));
    painter.fillPath(crescent, translucent(light, 0.6));
}

void paintNightStars(QPainter &painter, const QRectF &area)
{
    forSlotsIn(area, 1, [&](int column) {
        for (int row = qFloor(area.top()) - 1; row < std::min(area.bottom(), -3.0); ++row) {
            const double radius = 0.012 + 0.022 * scatter(column, row, 3);
            painter.setBrush(translucent(Qt::white, 0.25 + 0.4 * scatter(column, row, 4)));
            if (scatter(column, row) < 0.4)
                painter.drawEllipse(
                    QPointF(column + scatter(column, row, 1), row + scatter(column, row, 2)),
                    radius, radius);
        }
    });
}

void paintClouds(QPainter &painter, const Landscape &landscape, const QRectF &area)
{
    constexpr double pitch = 4.6;
    forSlotsIn(area, pitch, [&](int slot) {
        QPainterPath cloud;
        cloud.setFillRule(Qt::WindingFill);
        cloud.addRoundedRect(QRectF(-1.25, -0.46, 2.5, 0.46), 0.23, 0.23);
        cloud.addEllipse(QPointF(-0.6, -0.42), 0.4, 0.38);
        cloud.addEllipse(QPointF(0, -0.6), 0.56, 0.54);
        cloud.addEllipse(QPointF(0.62, -0.38), 0.36, 0.33);
        const double size = 0.6 + 0.5 * scatter(slot, 1);
        painter.save();
        painter.translate((slot + 0.2 + 0.5 * scatter(slot, 2)) * pitch,
                          (slot % 2 == 0 ? -8.7 : -6.7) + 1.2 * scatter(slot, 3));
        painter.scale(scatter(slot, 4) < 0.5 ? size : -size, size);
        painter.fillPath(cloud, translucent(Qt::white, landscape.isNight ? 0.06 : 0.55));
        painter.restore();
    });
}

/// Straight slopes between heights that are low and high by turns.
double jaggedAt(double x, int layer)
{
    const auto heightOf = [layer](int knot) {
        return (knot % 2 == 0 ? 0.0 : 0.55) + 0.45 * scatter(knot, layer, 5);
    };
    const int knot = qFloor(x);
    return std::lerp(heightOf(knot), heightOf(knot + 1), x - knot);
}

/// Layer 0 is the farthest of three.
double ridgeHeight(Skyline skyline, int layer, double x)
{
    const double base = 3.3 - 1.2 * layer;
    const double phase = x * (0.42 + 0.11 * layer) + 2.3 * layer;
    const double roll = 0.7 * std::sin(phase + 3.4) + 0.3 * std::sin(2.3 * phase + 1);
    switch (skyline) {
    case Skyline::Peaks:
        return base - 0.9 + (3.6 - 0.9 * layer) * jaggedAt(x / (2.5 - 0.5 * layer), layer);
    case Skyline::Cavern:
        return base - 1.4 + 2.8 * std::pow(jaggedAt(x, layer), 2.5) + 0.5 * roll;
    case Skyline::Mesas:
        return layer == 2 ? base + 0.4 * roll : base + std::tanh(7 * roll - 1.5) + 0.15 * roll;
    case Skyline::Isles:
        return (base + 0.3) * (roll + 0.1) * 0.8;
    default:
        return base + (1.1 - 0.25 * layer) * roll;
    }
}

QPolygonF ridgeOf(Skyline skyline, int layer, const QRectF &area, double foot)
{
    constexpr double step = 0.125;
    QPolygonF ridge;
    forSlotsIn(area, step, [&](int slot) {
        ridge << QPointF(slot * step, -ridgeHeight(skyline, layer, slot * step));
    });
    ridge << QPointF(ridge.back().x(), foot) << QPointF(ridge.front().x(), foot);
    return ridge;
}

void paintFarTree(QPainter &painter, const QColor &color)
{
    painter.fillRect(QRectF(-0.05, -0.5, 0.1, 0.7), color);
    painter.drawEllipse(QPointF(0, -0.8), 0.34, 0.36);
    painter.drawEllipse(QPointF(-0.24, -0.52), 0.26, 0.24);
    painter.drawEllipse(QPointF(0.24, -0.54), 0.27, 0.25);
}

void paintFarTower(QPainter &painter, const QColor &color)
{
    painter.fillRect(QRectF(-0.26, -1.5, 0.52, 2), color);
    painter.fillRect(QRectF(0, -0.6, 0.95, 1.3), color);
    for (const double x : {0.4, 0.77})
        painter.fillRect(QRectF(x, -0.76, 0.18, 0.2), color);
    painter.drawPolygon(QPolygonF({{-0.4, -1.45}, {0, -2.3}, {0.4, -1.45}}));
}

void paintLandmarks(QPainter &painter, Skyline skyline, int layer, const QRectF &area,
                    const QColor &color)
{
    const bool hasTowers = skyline == Skyline::Towers && layer < 2;
    const bool hasTrees =
        (skyline == Skyline::Trees && layer > 0) || (skyline == Skyline::Hills && layer == 1);
    if (!hasTowers && !hasTrees)
        return;
    const double pitch = hasTowers ? 3.1 : 1.2;
    forSlotsIn(area + (QMarginsF() + 1), pitch, [&](int slot) {
        if (scatter(slot, layer, 6) > (skyline == Skyline::Hills ? 0.3 : 0.65))
            return;
        const double x = (slot + 0.6 * scatter(slot, layer, 7)) * pitch;
        const double size = 0.65 + 0.45 * scatter(slot, layer, 8);
        painter.save();
        painter.translate(x, -ridgeHeight(skyline, layer, x));
        painter.scale(size, size);
        (hasTowers ? paintFarTower : paintFarTree)(painter, color);
        painter.restore();
    });
}

void paintRidge(QPainter &painter, const Landscape &landscape, int layer, const QRectF &area)
{
    const QColor color =
        blend(landscape.horizon, landscape.distance, 0.3F + 0.27F * static_cast<float>(layer));
    painter.setBrush(color);
    paintLandmarks(painter, landscape.skyline, layer, area, color);
    if (landscape.skyline == Skyline::Cavern) { // its roof mirrors its floor
        const double roof = std::min(area.top(), -12.0);
        painter.drawPolygon(
            QTransform(1, 0, 0, -1, 7, -11)
                .map(ridgeOf(landscape.skyline, layer, area.translated(-7, 0), -11 - roof + 1)));
    }
    if (landscape.skyline == Skyline::Peaks && layer == 0) {
        QLinearGradient summit(0, -5.6, 0, -3.2);
        summit.setStops({{0, blend(color, landscape.bloom, 0.7F)}, {1, color}});
        painter.setBrush(summit);
    }
    painter.drawPolygon(ridgeOf(landscape.skyline, layer, area, 1));
}

void paintDistance(QPainter &painter, const Landscape &landscape, QSize board, const QRectF &area)
{
    const double unit = std::max(board.height(), 7) / 10.0;
    const QTransform toCells(unit, 0, 0, unit, 0, board.height());
    const QRectF part = toCells.inverted().mapRect(area);
    painter.save();
    painter.setTransform(toCells, true);
    QLinearGradient sky(0, -11, 0, -1.5);
    sky.setStops({{0, landscape.zenith}, {1, landscape.horizon}});
    if (!landscape.isNight) // straight from blue to a warm horizon, it would pass through grey
        sky.setColorAt(0.5,
                       blend(landscape.air(), blend(landscape.zenith, Qt::white, 0.55F), 0.8F));
    painter.fillRect(part + (QMarginsF() + 1), sky);
    if (landscape.skyline != Skyline::Cavern) {
        if (landscape.isNight)
            paintNightStars(painter, part);
        paintSunOrMoon(painter, landscape, {0.16 * board.width() / unit, -8.8});
        paintClouds(painter, landscape, part);
    }
    for (int layer = 0; layer < 3; ++layer)
        paintRidge(painter, landscape, layer, part);
    painter.restore();
}

/// A dot where cells meet, to judge a gap by, and closer dots along the edges that stop a snake.
void paintSkyGrid(QPainter &painter, const Landscape &landscape, QSize board, const QRectF &area,
                  double pixel)
{
    const QColor skyInk = landscape.isNight ? QColor(Qt::white) : QColor(0x1d3f66);
    const QColor ink = landscape.isPlain() ? contrastingColor(landscape.air()) : skyInk;
    const auto paintDot = [&](QPointF place, double opacity) {
        const double side = std::max(1.0, std::round(0.05 / pixel)) * pixel;
        const QPointF corner = QPointF((place / pixel).toPoint()) * pixel;
        if ((area + (QMarginsF() + 0.2)).contains(place))
            painter.fillRect(QRectF(corner, QSizeF(side, side)), translucent(ink, opacity));
    };
    const double strength = landscape.isPlain() ? 2.2 : 1.7;
    const QRect corners =
        (area.toAlignedRect() + (QMargins() + 1)) & QRect({1, 1}, board - QSize(1, 1));
    for (const Cell corner :
         CellRange(pixel < 0.1 && !corners.isEmpty() ? corners.size() : QSize(0, 0)))
        paintDot(corners.topLeft() + QPointF(corner.x, corner.y), 0.13 * strength);

    const int dots = pixel < 0.1 ? 4 : 1;
    for (int dot = 0; dot <= dots * board.width(); ++dot)
        paintDot({double(dot) / dots, 0}, 0.3 * strength);
    for (int dot = 1; dot < dots * board.height(); ++dot) {
        paintDot({0, double(dot) / dots}, 0.3 * strength);
        paintDot({double(board.width()), double(dot) / dots}, 0.3 * strength);
    }
}

/// The water's surface from `left` to `right`, with one wave to a cell.
QPolygonF wavesOf(int left, int right, double level, double phase)
{
    constexpr int steps = 12;
    QPolygonF line;
    for (int step = left * steps; step <= right * steps; ++step) {
        const double x = double(step) / steps;
        line << QPointF(x, level + 0.045 * std::cos(2 * std::numbers::pi * (x + phase)));
    }
    return line;
}

QColor seaBedOf(const Landscape &landscape)
{
    return landscape.water.darker(125);
}

QPolygonF filledDownTo(QPolygonF line, double bottom)
{
    line << QPointF(line.back().x(), bottom) << QPointF(line.front().x(), bottom);
    return line;
}

} // namespace

void paintSky(QPainter &painter, const Landscape &landscape, QSize board, const QRectF &area,
              double pixel)
{
    if (landscape.isPlain())
        painter.fillRect(area + (QMarginsF() + 1), landscape.zenith);
    else
        paintDistance(painter, landscape, board, area);
    paintSkyGrid(painter, landscape, board, area, pixel);
    if (area.bottom() < board.height() - 1)
        return;
    painter.setBrush(blend(landscape.water, landscape.horizon, 0.4F));
    painter.drawPolygon(filledDownTo(
        wavesOf(qFloor(area.left()) - 1, qCeil(area.right()) + 1, board.height() - 0.07, 0.4),
        area.bottom() + 2));
}

void paintDepths(QPainter &painter, const Landscape &landscape, QSize board, const QRectF &area)
{
    const QColor deep = seaBedOf(landscape);
    QLinearGradient depths(0, board.height() + 0.2, 0, board.height() + SideView::seaDepth);
    depths.setStops({{0, translucent(deep, 0)}, {1, deep}});
    QRectF part = area + (QMarginsF() + 1);
    part.setTop(std::max<double>(part.top(), board.height()));
    if (part.isValid())
        painter.fillRect(part, depths);
}

QColor Surf::deepColor(const Landscape &landscape)
{
    return blend(seaBedOf(landscape), landscape.water, color(landscape).alphaF());
}

void Surf::paintWave(QPainter &painter, const Landscape &landscape)
{
    const QPolygonF surface = wavesOf(-1, 2, 0.1, 0);
    painter.setBrush(color(landscape));
    painter.drawPolygon(filledDownTo(surface, 2));
    painter.setPen(QPen(blend(landscape.water, Qt::white, landscape.isNight ? 0.4F : 0.8F), 0.06));
    painter.drawPolyline(surface);
}

} // namespace qsnake
