#include "ui/board/land_art.h"

#include "ui/board/cell_outline.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {
namespace {

constexpr QColor spikeInk(0x35, 0x33, 0x4d);

/// One point, lit from the left, on a base of this width at 0,0.
void paintTooth(QPainter &painter, const QColor &color, double width, double height)
{
    const QPolygonF tooth({{-width / 2, 0}, {0, -height}, {width / 2, 0}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(tooth);
    painter.setBrush(blend(color, spikeInk, 0.28F));
    painter.drawPolygon(QPolygonF({{0.01, 0}, {0, -height}, {width / 2, 0}}));
    painter.setPen(roundPen(spikeInk, 0.035));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(tooth);
}

void paintSpikeBall(QPainter &painter, const QColor &color)
{
    for (int tooth = 0; tooth < 8; ++tooth) {
        painter.save();
        painter.rotate(45 * tooth);
        painter.translate(0, -0.17);
        paintTooth(painter, color, 0.22, 0.32);
        painter.restore();
    }
    painter.setBrush(blend(color, spikeInk, 0.6F));
    painter.drawEllipse(QPointF(), 0.22, 0.22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(color, 0.7));
    painter.drawEllipse(QPointF(-0.07, -0.07), 0.055, 0.055);
}

/// The land within some cells, with the steps that draw it.
class LandPatch
{
public:
    LandPatch(QPainter &painter, const Landscape &landscape, const Grid<TileKey> &tiles,
              const QRect &cells)
        : m_painter(painter)
        , m_landscape(landscape)
        , m_tiles(tiles)
        , m_cells(cells)
    {
    }

    /// For cells of a few pixels.
    void paintBlocks() const
    {
        forEachCell([this](QPoint cell) {
            const QRectF block(cell, QSizeF(1, 1));
            if (isSpike(cell))
                m_painter.fillRect(block, blend(m_landscape.spike, spikeInk, 0.5F));
            if (isLand(cell))
                m_painter.fillRect(block, m_landscape.earth);
            if (isTop(cell))
                m_painter.fillRect(block.adjusted(0, 0, 0, -0.6), m_landscape.top);
        });
    }

    void paintEarth() const
    {
        QSet<QPoint> land;
        QSet<QPoint> core;
        forEachCell([&](QPoint cell) {
            if (isLand(cell))
                land.insert(cell);
            if (isBuried(cell))
                core.insert(cell);
        });
        if (m_landscape.isPlain()) {
            m_painter.fillPath(outlineOf(land, 0, 0.12), m_landscape.earth);
            return;
        }
        const double round = m_landscape.soil == Landscape::Soil::Bricks ? 0.12 : 0.3;
        m_painter.fillPath(outlineOf(land, 0, round), shaded(m_landscape.earth, 0.45F));
        m_painter.fillPath(outlineOf(land, 0.04, round - 0.02), shaded(m_landscape.earth, 0.13F));
        m_painter.fillPath(outlineOf(land, 0.1, round - 0.04).translated(-0.03, -0.05),
                           m_landscape.earth);
        m_painter.fillPath(outlineOf(core, -0.2, 0.5), shaded(m_landscape.earth, 0.1F));
    }

    void paintSoil() const
    {
        forEachCell([this](QPoint cell) {
            if (!isLand(cell))
                return;
            m_painter.save();
            m_painter.translate(cell);
            if (m_landscape.soil == Landscape::Soil::Pebbles)
                paintPebbles(cell);
            else if (m_landscape.soil == Landscape::Soil::Strata)
                paintStrata(cell);
            else if (m_landscape.soil == Landscape::Soil::Bricks)
                paintBrickwork(cell);
            m_painter.restore();
        });
    }

    void paintCovers() const
    {
        forEachCell([this](QPoint cell) {
            if (!isTop(cell) || (cell.x() > m_cells.left() && isTop(cell - QPoint(1, 0))))
                return;
            int length = 1;
            while (cell.x() + length <= m_cells.right() && isTop(cell + QPoint(length, 0)))
                ++length;
            paintCover(cell, length);
        });
    }

    void paintPlants() const
    {
        forEachCell([this](QPoint cell) {
            if (isTop(cell) && !isSpike(cell - QPoint(0, 1)))
                paintPlant(cell);
        });
    }

    /// A spike that no floor or ceiling carries is a ball, with rods to all that is beside it.
    void paintRods() const
    {
        forEachCell([this](QPoint cell) {
            if (!isBall(cell))
                return;
            const QPointF centre = cell + QPointF(0.5, 0.5);
            for (const Direction side : allDirections) {
                const QPoint way = vectorOf(side).toPoint();
                const bool standsInSea = cell.y() + way.y() == m_tiles.height();
                if (!isLand(cell + way) && !isSpike(cell + way) && !standsInSea)
                    continue;
                const QLineF rod(centre, centre + QPointF(way) * (standsInSea ? 2.2 : 1));
                m_painter.setPen(roundPen(spikeInk, 0.15));
                m_painter.drawLine(rod);
                m_painter.setPen(roundPen(blend(m_landscape.spike, spikeInk, 0.45F), 0.08));
                m_painter.drawLine(rod);
            }
        });
        m_painter.setPen(Qt::NoPen);
    }

    void paintSpikes() const
    {
        forEachCell([this](QPoint cell) {
            if (!isSpike(cell))
                return;
            m_painter.save();
            m_painter.translate(cell + QPointF(0.5, 0.5));
            if (isBall(cell)) {
                paintSpikeBall(m_painter, m_landscape.spike);
            } else {
                m_painter.scale(1, isLand(cell + QPoint(0, 1)) ? 1 : -1);
                paintSpikeTeeth(m_painter, m_landscape.spike);
            }
            m_painter.restore();
        });
    }

private:
    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (const Cell offset : CellRange(m_cells.size()))
            visit(m_cells.topLeft() + QPoint(offset.x, offset.y));
    }

    bool isLand(QPoint place) const
    {
        const Cell cell{place.x(), std::min(place.y(), m_tiles.height() - 1)};
        return m_tiles.contains(cell) && m_tiles[cell].kind == TileKey::Kind::Wall;
    }
    bool isSpike(QPoint place) const
    {
        const Cell cell{place.x(), place.y()};
        return m_tiles.contains(cell) && m_tiles[cell].decor.contents.tile() == Tile::Spike;
    }
    bool isBall(QPoint cell) const
    {
        return isSpike(cell) && !isLand(cell + QPoint(0, 1)) && !isLand(cell - QPoint(0, 1));
    }
    bool isTop(QPoint cell) const { return isLand(cell) && !isLand(cell - QPoint(0, 1)); }
    bool isBuried(QPoint cell) const
    {
        for (const Cell offset : CellRange({3, 3})) {
            if (!isLand(cell + QPoint(offset.x - 1, offset.y - 1)))
                return false;
        }
        return true;
    }

    static QColor shaded(const QColor &color, float share)
    {
        return blend(color, QColor(0x24, 0x12, 0x30), share);
    }
    static double any(QPoint cell, int salt, double from = 0, double to = 1)
    {
        return std::lerp(from, to, scatter(cell.x(), cell.y(), salt));
    }

    void paintPebbles(QPoint cell) const
    {
        for (int pebble = 0; pebble < 2; ++pebble) {
            if (any(cell, pebble) > 0.62)
                continue;
            const double radius = any(cell, 2 + pebble, 0.05, pebble == 0 ? 0.14 : 0.08);
            const QPointF centre(any(cell, 4 + pebble, 0.26, 0.74), pebble == 0 ? 0.64 : 0.3);
            m_painter.setBrush(shaded(m_landscape.earth, 0.26F));
            m_painter.drawEllipse(centre + QPointF(0, 0.025), radius, 0.72 * radius);
            m_painter.setBrush(blend(m_landscape.earth, Qt::white, 0.2F));
            if (any(cell, 6 + pebble) < 0.5)
                m_painter.drawEllipse(centre, radius, 0.72 * radius);
        }
    }

    void paintStrata(QPoint cell) const
    {
        for (int band = 0; band < 2; ++band) {
            const double left = any(cell, band, 0.18, 0.45);
            const double y = 0.32 + 0.36 * band;
            m_painter.setPen(roundPen(any(cell, 2 + band) < 0.5
                                          ? shaded(m_landscape.earth, 0.22F)
                                          : blend(m_landscape.earth, Qt::white, 0.18F),
                                      0.075));
            if (any(cell, 4 + band) < 0.7)
                m_painter.drawLine(QLineF(left, y, left + any(cell, 6 + band, 0.12, 0.38), y));
        }
    }

    void paintBrickwork(QPoint cell) const
    {
        const auto paintBrick = [&](int salt, double left, double right, double top) {
            m_painter.setBrush(translucent(Qt::white, any(cell, salt, 0.04, 0.2)));
            m_painter.drawRoundedRect(QRectF(left, top, right - left, 0.4), 0.06, 0.06);
        };
        paintBrick(0, 0.06, 0.94, 0.06);
        if (!isLand(cell - QPoint(1, 0)))
            paintBrick(1, 0.06, 0.45, 0.54);
        paintBrick(2, 0.55, isLand(cell + QPoint(1, 0)) ? 1.45 : 0.94, 0.54);
    }

    /// Along the top of `length` cells. Its lower edge has the same lobes in each cell, by which
    /// cells can be counted.
    QPainterPath coverShape(QPoint first, int length) const
    {
        const bool isSlabs = m_landscape.cover == Landscape::Cover::Slabs;
        const double left = isLand(first - QPoint(1, 0)) ? 0 : -0.035;
        const double right = length + (isLand(first + QPoint(length, 0)) ? 0 : 0.035);
        const double round = isSlabs ? 0.06 : 0.22;
        constexpr double hem = 0.22;
        QPainterPath shape({left, hem});
        shape.lineTo(left, round);
        shape.quadTo(left, 0, left == 0 ? 0 : left + round, 0);
        shape.lineTo(right == length ? right : right - round, 0);
        shape.quadTo(right, 0, right, round);
        shape.lineTo(right, hem);
        const int lobes = m_landscape.cover == Landscape::Cover::Grass ? 3 : 2;
        for (int lobe = length * lobes - 1; lobe >= 0 && !isSlabs; --lobe) {
            const double from = shape.currentPosition().x();
            const double to = lobe == 0 ? left : double(lobe) / lobes;
            const double sag = lobe % lobes == 1 ? 0.26 : 0.14;
            shape.cubicTo(from - 0.02, hem + sag, to + 0.02, hem + sag, to, hem);
        }
        shape.closeSubpath();
        return shape.translated(first);
    }

    void paintCover(QPoint first, int length) const
    {
        const QPainterPath shape = coverShape(first, length);
        m_painter.fillPath(shape.translated(0, 0.07), QColor(0x24, 0x12, 0x30, 50));
        m_painter.setPen(roundPen(shaded(m_landscape.top, 0.42F), 0.035));
        m_painter.setBrush(m_landscape.top);
        m_painter.drawPath(shape);
        m_painter.setPen(roundPen(blend(m_landscape.top, QColor(0xff, 0xff, 0xe8), 0.4F), 0.065));
        for (int x = first.x(); x < first.x() + length; ++x)
            m_painter.drawLine(QLineF(x + 0.17, first.y() + 0.1, x + 0.83, first.y() + 0.1));
        m_painter.setPen(Qt::NoPen);
    }

    /// Too low to be taken for food.
    void paintPlant(QPoint cell) const
    {
        const double kind = any(cell, 10);
        m_painter.save();
        m_painter.translate(cell + QPointF(any(cell, 11, 0.25, 0.75), 0));
        m_painter.setPen(roundPen(shaded(m_landscape.top, 0.22F), 0.045));
        if (kind < 0.35) {
            m_painter.drawLines({QLineF(-0.05, 0, -0.1, -0.11), QLineF(0, 0, 0, -0.16),
                                 QLineF(0.05, 0, 0.11, -0.1)});
        } else if (kind < 0.6) {
            m_painter.drawLine(QLineF(0, 0, 0, -0.15));
            m_painter.setPen(Qt::NoPen);
            m_painter.translate(0, -0.18);
            m_painter.setBrush(m_landscape.bloom);
            for (int petal = 0; petal < 5; ++petal, m_painter.rotate(72))
                m_painter.drawEllipse(QPointF(0, -0.055), 0.042, 0.042);
            m_painter.setBrush(QColor(0xff, 0xc1, 0x2e));
            m_painter.drawEllipse(QPointF(), 0.035, 0.035);
        }
        m_painter.restore();
    }

    QPainter &m_painter;
    const Landscape &m_landscape;
    const Grid<TileKey> &m_tiles;
    QRect m_cells;
};

} // namespace

void paintLand(QPainter &painter, const Landscape &landscape, const Grid<TileKey> &tiles,
               const QRectF &area, double pixel)
{
    const auto patchWithin = [&](int margin) {
        const QRect cells = (area.toAlignedRect() + (QMargins() + margin))
                            & QRect(0, 0, tiles.width(), tiles.height() + landReach - 1);
        return LandPatch(painter, landscape, tiles, cells);
    };
    if (pixel > 1.0 / 7) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        patchWithin(0).paintBlocks();
        painter.restore();
        return;
    }
    const bool hasDetails = pixel < 1.0 / 12;
    const LandPatch wide = patchWithin(2);
    const LandPatch narrow = patchWithin(1);
    wide.paintRods();
    if (hasDetails && landscape.cover == Landscape::Cover::Grass)
        narrow.paintPlants();
    wide.paintEarth();
    if (hasDetails)
        narrow.paintSoil();
    if (landscape.cover != Landscape::Cover::None)
        wide.paintCovers();
    narrow.paintSpikes();
}

void paintSpikeTeeth(QPainter &painter, const QColor &color)
{
    for (const double x : {-0.31, 0.31, 0.0}) {
        painter.save();
        painter.translate(x, 0.44);
        paintTooth(painter, color, 0.34, x == 0 ? 0.9 : 0.76);
        painter.restore();
    }
    painter.setPen(roundPen(spikeInk, 0.035));
    painter.setBrush(blend(color, spikeInk, 0.6F));
    painter.drawRoundedRect(QRectF(-0.48, 0.39, 0.96, 0.11), 0.04, 0.04);
}

} // namespace qsnake
