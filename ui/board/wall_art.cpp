#include "ui/board/wall_art.h"

#include "core/random.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

/// The depth of the face that a wall shows towards the viewer.
constexpr double faceDepth = 0.2;

/// One cell of wall, with the strokes that its painters share.
struct WallCell
{
    QPainter &painter;
    Sides joined;
    int variety;
    QColor top;
    QColor shadow;
    QColor accent;
    Random random{static_cast<std::uint64_t>(variety) + 7};

    bool isOpen(Direction side) const { return (joined & sideOf(side)) == 0; }
    double any(double from, double to) { return from + (to - from) * random.below(100) / 99; }

    /// The wall drawn in by `inset` from the floor, and by `face` more from below. It reaches past
    /// the joined sides, so that it meets its neighbours without a seam.
    QPainterPath outline(double inset, double radius, double face = 0) const
    {
        const auto edge = [&](Direction side, double more = 0) {
            return isOpen(side) ? inset + more : -1.0;
        };
        QPainterPath path;
        path.addRoundedRect(
            QRectF(QPointF(edge(Direction::Left), edge(Direction::Up)),
                   QPointF(1 - edge(Direction::Right), 1 - edge(Direction::Down, face))),
            radius, radius);
        constexpr std::array<QPointF, 4> corners{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
        for (const Direction side : allDirections) {
            if (inset == 0 || isOpen(side) || isOpen(rightOf(side)) || (joined & cornerAfter(side)))
                continue;
            const QPointF corner = corners.at(static_cast<std::size_t>(side));
            QPainterPath notch;
            notch.addRoundedRect(QRectF(corner.x() - inset, corner.y() - inset - face * corner.y(),
                                        2 * inset, 2 * inset + face),
                                 inset, inset);
            // Qt subtracts paths too coarsely at this scale.
            const QTransform larger = QTransform::fromScale(100, 100);
            path = larger.inverted().map(larger.map(path) - larger.map(notch));
        }
        return path;
    }

    /// A block with a top and a face. What is painted next stays on its top.
    void raise(double radius) const
    {
        painter.fillPath(outline(0, radius), shadow);
        const QPainterPath upper = outline(0.04, radius, faceDepth - 0.04);
        painter.fillPath(upper, top);
        painter.setClipPath(upper);
    }

    void disc(QPointF centre, double radius, const QColor &color) const
    {
        painter.setBrush(color);
        painter.drawEllipse(centre, radius, radius);
    }

    void polygon(const QList<QPointF> &corners, const QColor &color) const
    {
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF(corners));
    }
};

void paintHedge(WallCell &cell)
{
    const QPainterPath crown = cell.outline(0.14, 0.3, faceDepth - 0.06);
    cell.painter.fillPath(cell.outline(0.02, 0.3), cell.shadow);
    cell.painter.fillPath(crown, cell.top);
    // Leaves bulge over each open side.
    for (const double along : {1 / 6.0, 0.5, 5 / 6.0}) {
        const auto drawnIn = [&](Direction before, Direction after) {
            return std::clamp(along, cell.isOpen(before) ? 0.26 : 0.0,
                              cell.isOpen(after) ? 0.7 : 1.0);
        };
        const double x = drawnIn(Direction::Left, Direction::Right);
        const double y =
            drawnIn(Direction::Up, Direction::Down) * (cell.isOpen(Direction::Down) ? 0.9 : 1);
        const std::array<QPointF, 4> places{{{x, 0.19}, {0.81, y}, {x, 0.68}, {0.19, y}}};
        for (const Direction side : allDirections) {
            if (cell.isOpen(side))
                cell.disc(places.at(static_cast<std::size_t>(side)), 0.165, cell.top);
        }
    }
    cell.painter.setBrush(Qt::NoBrush);
    cell.painter.setPen(QPen(cell.accent, 0.055, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF near : {QPointF(0.3, 0.3), {0.68, 0.4}, {0.42, 0.64}}) {
        const QPointF place = near + QPointF(cell.any(-0.08, 0.08), cell.any(-0.05, 0.05));
        cell.painter.drawArc(QRectF(place.x() - 0.1, place.y() - 0.07, 0.2, 0.18), 25 * 16,
                             130 * 16);
    }
}

/// The accent is its rim, and the shadow its depths.
void paintWater(WallCell &cell)
{
    cell.painter.fillPath(cell.outline(0.001, 0.36), cell.accent);
    cell.painter.fillPath(cell.outline(0.08, 0.3), cell.top);
    cell.painter.fillPath(cell.outline(0.27, 0.2), cell.shadow);
    if (cell.variety % 2 == 1 && cell.joined != 0)
        return;
    QPainterPath wave({cell.any(0.2, 0.32), cell.any(0.38, 0.62)});
    for (int crest = 0; crest < 2; ++crest) {
        const QPointF from = wave.currentPosition();
        wave.quadTo(from + QPointF(0.12, 0.13), from + QPointF(0.24, 0));
    }
    cell.painter.strokePath(wave, QPen(blend(cell.shadow, Qt::white, 0.55F), 0.05, Qt::SolidLine,
                                       Qt::RoundCap, Qt::RoundJoin));
}

void paintMesa(WallCell &cell)
{
    cell.painter.fillPath(cell.outline(0, 0.2), cell.shadow);
    cell.painter.fillPath(cell.outline(0.04, 0.2, 0.08), blend(cell.shadow, cell.top, 0.5F));
    cell.painter.fillPath(cell.outline(0.09, 0.18, 0.15), cell.top);
    cell.painter.fillPath(cell.outline(0.24, 0.14, 0.14), blend(cell.top, cell.accent, 0.6F));
    if (cell.variety % 2 == 1)
        return;
    const QPointF from(cell.any(0.3, 0.4), cell.any(0.34, 0.48));
    cell.painter.setPen(QPen(cell.top, 0.045, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    cell.painter.drawPolyline(
        QPolygonF({from, from + QPointF(0.13, 0.06), from + QPointF(0.28, 0)}));
}

void paintTrees(WallCell &cell)
{
    cell.painter.fillPath(cell.outline(0.05, 0.42), cell.shadow);
    cell.painter.fillRect(QRectF(0.42, 0.7, 0.16, 0.26), QColor(0x6b, 0x47, 0x2b));
    const QColor sunlit = cell.top.lighter(120);
    for (const QPointF lobe :
         {QPointF(0.27, 0.5), {0.73, 0.5}, {0.5, 0.56}, {0.37, 0.28}, {0.63, 0.28}})
        cell.disc(lobe, 0.245, cell.top);
    cell.disc({0.4, 0.29}, 0.17, sunlit);
    cell.disc({0.27, 0.44}, 0.11, sunlit);
    for (const QPointF near : {QPointF(0.32, 0.3), {0.68, 0.32}, {0.52, 0.58}})
        cell.disc(near + QPointF(cell.any(-0.1, 0.1), cell.any(-0.08, 0.08)), 0.04, cell.accent);
}

void paintFirs(WallCell &cell)
{
    cell.painter.fillPath(cell.outline(0.03, 0.3), cell.shadow);
    const double x = cell.any(0.47, 0.53);
    for (const auto &[tip, half, foot] : {std::tuple(0.3, 0.4, 0.88), {0.06, 0.29, 0.56}}) {
        const double snow = tip + (foot - tip) * 0.5;
        cell.polygon({{x, tip}, {x + half, foot}, {x - half, foot}}, cell.top);
        cell.polygon({{x, tip},
                      {x + half / 2, snow},
                      {x + half / 6, snow - 0.06},
                      {x, snow + 0.02},
                      {x - half / 6, snow - 0.06},
                      {x - half / 2, snow}},
                     tip < 0.1 ? cell.accent : cell.top.darker(120));
    }
    cell.painter.setPen(QPen(cell.accent, 0.05, Qt::SolidLine, Qt::RoundCap));
    cell.painter.drawLines(
        {QLineF(x - 0.3, 0.8, x - 0.16, 0.8), QLineF(x + 0.1, 0.74, x + 0.24, 0.74)});
}

void paintBricks(WallCell &cell)
{
    cell.raise(0.08);
    cell.painter.fillRect(QRectF(0, 0, 1, 1), blend(cell.top, cell.shadow, 0.6F));
    constexpr double course = 1 / 3.0;
    for (int row = 0; row < 3; ++row) {
        for (int column = row % 2 == 0 ? 0 : -1; column < 2; ++column) {
            const double left = 0.5 * column + (row % 2 == 0 ? 0 : 0.25);
            // A stone that lies in two cells has one colour in both.
            const bool isWhole = left >= 0 && left <= 0.5;
            cell.painter.setBrush(isWhole && cell.random.below(3) == 0 ? cell.accent : cell.top);
            cell.painter.drawRoundedRect(
                QRectF(left + 0.022, row * course + 0.022, 0.456, course - 0.044), 0.04, 0.04);
        }
    }
}

void paintShelves(WallCell &cell)
{
    constexpr std::array<QRgb, 5> bindings{0xa8473d, 0x3f6d8c, 0x5d7f4a, 0xc0923f, 0x77507e};
    cell.painter.fillPath(cell.outline(0, 0.06), cell.top);
    cell.painter.setClipPath(cell.outline(0.09, 0.02));
    for (const double shelf : {0.45, 0.95}) {
        cell.painter.fillRect(QRectF(0, shelf - 0.4, 1, 0.4), cell.shadow);
        for (int book = 0; book < 6; ++book) {
            const double height = cell.any(0.24, 0.36);
            const QRectF spine(book / 6.0 + 0.012, shelf - height, 0.142, height);
            cell.painter.fillRect(
                spine, blend(bindings.at(cell.random.below(bindings.size())), cell.top, 0.25F));
            if (book % 2 == cell.variety % 2)
                cell.painter.fillRect(spine.adjusted(0.025, 0.06, -0.025, 0.09 - height),
                                      cell.accent);
        }
    }
}

void paintRocks(WallCell &cell)
{
    cell.raise(0.24);
    for (const QPointF near : {QPointF(0.3, 0.28), {0.7, 0.56}}) {
        const QPointF at = near + QPointF(cell.any(-0.06, 0.06), cell.any(-0.06, 0.06));
        cell.polygon({at + QPointF(-0.2, 0.12), at + QPointF(-0.1, -0.13),
                      at + QPointF(0.12, -0.15), at + QPointF(0.21, 0.1)},
                     cell.top.lighter(118));
        cell.polygon({at + QPointF(-0.2, 0.12), at + QPointF(0.21, 0.1), at + QPointF(0.1, 0.2),
                      at + QPointF(-0.1, 0.2)},
                     cell.top.darker(122));
    }
    if (cell.variety == 1) {
        cell.polygon({{0.3, 0.72}, {0.24, 0.48}, {0.33, 0.32}, {0.42, 0.48}, {0.4, 0.72}},
                     cell.accent);
        cell.polygon({{0.42, 0.72}, {0.46, 0.54}, {0.57, 0.47}, {0.58, 0.6}, {0.5, 0.72}},
                     cell.accent.darker(125));
    }
}

struct WallArt
{
    QStringView name;
    void (*paint)(WallCell &cell);
};

constexpr std::array<WallArt, 8> wallArt{{
    {u"hedge", paintHedge},
    {u"water", paintWater},
    {u"mesa", paintMesa},
    {u"trees", paintTrees},
    {u"firs", paintFirs},
    {u"bricks", paintBricks},
    {u"shelves", paintShelves},
    {u"rocks", paintRocks},
}};

} // namespace

void paintSceneryWall(QPainter &painter, const Theme &theme, Sides joined, int variety)
{
    const auto art = std::ranges::find(wallArt, theme.scenery->walls, &WallArt::name);
    Q_ASSERT(art != wallArt.end());
    WallCell cell{
        painter, joined, variety, theme.wall, *theme.wallShadow, theme.scenery->wallAccent};
    art->paint(cell);
}

} // namespace qsnake
