#include "ui/board/ground_art.h"

#include "core/random.h"
#include "ui/board/snake_art.h"

#include <QPainter>
#include <QPainterPath>
#include <QRadialGradient>

namespace qsnake {
namespace {

// Floor details are thin lines away from the cell's middle, so that nobody takes one for food.

QPainterPath tuftsOf(int /*variety*/)
{
    QPainterPath path;
    for (const double lean : {-0.11, 0.0, 0.11}) {
        path.moveTo(lean / 2, 0.08);
        path.lineTo(lean * 1.2, lean == 0 ? -0.1 : -0.04);
    }
    return path;
}

QPainterPath ripplesOf(int /*variety*/)
{
    QPainterPath path({-0.2, 0});
    path.cubicTo({-0.08, -0.1}, {0.06, 0.07}, {0.2, -0.04});
    path.addPath(path.translated(0.04, 0.12));
    return path;
}

QPainterPath leavesOf(int variety)
{
    if (variety == 1)
        return tuftsOf(variety);
    QPainterPath path({-0.1, 0.07});
    path.quadTo({-0.08, -0.08}, {0.1, -0.07});
    path.quadTo({0.08, 0.08}, {-0.1, 0.07});
    return path;
}

QPainterPath driftsOf(int /*variety*/)
{
    QPainterPath path({-0.2, 0.05});
    path.quadTo({-0.07, -0.13}, {0.06, 0.05});
    path.quadTo({0.13, -0.03}, {0.2, 0.05});
    return path;
}

QPainterPath gritOf(int variety)
{
    QPainterPath path({-0.12, 0.04});
    path.lineTo(-0.07, -0.04);
    path.lineTo(0.02, -0.04);
    path.lineTo(0.06, 0.04);
    path.moveTo(0.13, variety == 1 ? 0.04 : -0.08);
    path.lineTo(0.17, variety == 1 ? 0.04 : -0.08);
    return path;
}

QPainterPath flagstonesOf(int /*variety*/)
{
    QPainterPath path;
    path.addRoundedRect(0, 0, 1, 1, 0.08, 0.08);
    return path;
}

QPainterPath planksOf(int variety)
{
    QPainterPath path;
    for (const double y : {0.0, 0.5, 1.0})
        path.addPolygon(QPolygonF(QList{QPointF(0, y), QPointF(1, y)}));
    if (variety < CellLook::plainFloor) {
        const QPointF joint(0.25 + 0.25 * variety, variety == 1 ? 0.5 : 0);
        path.addPolygon(QPolygonF(QList{joint, joint + QPointF(0, 0.5)}));
    }
    return path;
}

struct FloorArt
{
    QStringView name;
    QPainterPath (*linesOf)(int variety);
    bool coversCell = false; ///< Otherwise it is drawn round 0,0, and then moved about.
};

constexpr std::array<FloorArt, 7> floorArt{{
    {u"tufts", tuftsOf},
    {u"ripples", ripplesOf},
    {u"leaves", leavesOf},
    {u"drifts", driftsOf},
    {u"grit", gritOf},
    {u"flagstones", flagstonesOf, true},
    {u"planks", planksOf, true},
}};

/// A scenery's faint marks on a cell of floor, in the square from 0 to 1. Most varieties have none.
void paintFloorDetail(QPainter &painter, const Scenery &scenery, int variety)
{
    constexpr std::array<QPointF, 2> scatter{{{0.3, 0.7}, {0.68, 0.28}}};
    const auto art = std::ranges::find(floorArt, scenery.details, &FloorArt::name);
    Q_ASSERT(art != floorArt.end());
    if (!art->coversCell && variety >= std::ssize(scatter))
        return;
    painter.strokePath(
        art->linesOf(variety).translated(art->coversCell ? QPointF() : scatter.at(variety)),
        roundPen(scenery.floorDetail, art->coversCell ? 0.03 : 0.045));
}

/// The depth of the face that a wall shows towards the viewer.
constexpr double faceDepth = 0.2;

/// One cell of wall, with the drawing steps that all kinds of wall share.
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

    /// The wall's outline, `inset` inside its open sides, and a further `face` at the bottom. It
    /// reaches past the joined sides, so that it meets its neighbours without a seam.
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
    for (const QPointF roughly : {QPointF(0.3, 0.3), {0.68, 0.4}, {0.42, 0.64}}) {
        const QPointF place = roughly + QPointF(cell.any(-0.08, 0.08), cell.any(-0.05, 0.05));
        cell.painter.drawArc(QRectF(place.x() - 0.1, place.y() - 0.07, 0.2, 0.18), 25 * 16,
                             130 * 16);
    }
}

/// The scenery's accent colours the rim, and the theme's wall shadow the deep middle.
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
    cell.painter.strokePath(wave, roundPen(blend(cell.shadow, Qt::white, 0.55F), 0.05));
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
    cell.painter.setPen(roundPen(cell.top, 0.045));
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
    for (const QPointF roughly : {QPointF(0.32, 0.3), {0.68, 0.32}, {0.52, 0.58}})
        cell.disc(roughly + QPointF(cell.any(-0.1, 0.1), cell.any(-0.08, 0.08)), 0.04, cell.accent);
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
    for (const QPointF roughly : {QPointF(0.3, 0.28), {0.7, 0.56}}) {
        const QPointF at = roughly + QPointF(cell.any(-0.06, 0.06), cell.any(-0.06, 0.06));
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

/// A scenery's wall, in the square from 0 to 1.
void paintSceneryWall(QPainter &painter, const Theme &theme, Sides joined, int variety)
{
    const auto art = std::ranges::find(wallArt, theme.scenery->walls, &WallArt::name);
    Q_ASSERT(art != wallArt.end());
    WallCell cell{
        painter, joined, variety, theme.wall, *theme.wallShadow, theme.scenery->wallAccent};
    art->paint(cell);
}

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

void paintFloor(QPainter &painter, const Theme &theme, int size, CellLook look)
{
    painter.fillRect(0, 0, size, size, theme.floor.at(look.shade));
    if (theme.scenery && size >= 2 * smallestDetailedCell) {
        painter.save();
        painter.scale(size, size);
        paintFloorDetail(painter, *theme.scenery, look.variety);
        painter.restore();
    }
    if (theme.grid && size >= smallestDetailedCell) {
        painter.fillRect(size - 1, 0, 1, size, *theme.grid);
        painter.fillRect(0, size - 1, size, 1, *theme.grid);
    }
}

void paintWall(QPainter &painter, const Theme &theme, int size, Sides joined, CellLook look)
{
    const bool detailed = size >= smallestDetailedCell;
    if (theme.scenery && detailed) {
        painter.save();
        painter.scale(size, size);
        paintSceneryWall(painter, theme, joined, look.variety);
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
    measureInCells(painter, size);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(), 0.5, 0.5);
    QRadialGradient depth({}, 0.41);
    depth.setStops({{0.3, QColor(8, 6, 16)}, {1, color.darker(260)}});
    painter.setBrush(depth);
    const double opening = size < smallestDetailedCell ? 0.26 : 0.41;
    painter.drawEllipse(QPointF(), opening, opening);

    // Besides its hue, each pair has a swirl with its own number of arms and way of turning.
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
