#include "ui/board/side_painter.h"

#include "ui/board/cell_outline.h"
#include "ui/board/crate_art.h"
#include "ui/board/food_art.h"
#include "ui/board/ground_art.h"
#include "ui/board/land_art.h"
#include "ui/board/piece_art.h"
#include "ui/board/skin_art.h"
#include "ui/board/sky_art.h"
#include "ui/board/snake_art.h"

namespace qsnake {
namespace {

constexpr int patchSide = 256;
constexpr int mostPatches = 170; ///< They cover a screen of 3840×2160.
constexpr QColor exitGold(0xff, 0xd2, 0x3f);

std::size_t landHashOf(const Grid<TileKey> &tiles, const QRectF &area)
{
    const QRect cells =
        (area.toAlignedRect() + (QMargins() + landReach)) & QRect(QPoint(), tiles.size());
    std::size_t hash = qHash(tiles.size());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const TileKey &tile = tiles[{x, y}];
            hash = hash * 1'000'003 + std::size_t{tile.kind == TileKey::Kind::Wall}
                   + 2 * std::size_t{tile.decor.contents.tile() == Tile::Spike};
        }
    }
    return hash;
}

void paintHalo(QPainter &painter, const QColor &color, double radius)
{
    QRadialGradient glow({}, radius);
    glow.setStops({{0.45, color}, {1, translucent(color, 0)}});
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), radius, radius);
}

/// What floats is shown in a bubble, which is as large as the cell that it holds things up with.
void paintBubble(QPainter &painter, const Landscape &landscape)
{
    if (landscape.isPlain())
        return;
    painter.setPen(QPen(translucent(Qt::white, landscape.isNight ? 0.35 : 0.85), 0.03));
    painter.setBrush(translucent(Qt::white, landscape.isNight ? 0.1 : 0.35));
    painter.drawEllipse(QPointF(), 0.485, 0.485);
    painter.setPen(Qt::NoPen);
    painter.scale(0.86, 0.86);
}

/// Round an exit that is open.
void paintRainbow(QPainter &painter)
{
    constexpr std::array<QRgb, 5> bands{0xffffff, 0xff5d73, 0xffc93c, 0x5fd46a, 0x8a7bff};
    paintHalo(painter, translucent(Qt::white, 0.7), 0.95);
    double radius = 0.66;
    for (const QRgb band : bands) {
        painter.setBrush(QColor(band));
        painter.drawEllipse(QPointF(), radius, radius);
        radius -= band == bands.front() ? 0.035 : 0.062;
    }
    painter.setBrush(Qt::white);
    for (const auto &[centre, size] :
         {std::pair(QPointF(0.64, -0.6), 0.15), {{-0.7, -0.45}, 0.1}, {{-0.58, 0.62}, 0.12}})
        painter.drawPolygon(starShape(centre, size));
    painter.scale(0.85, 0.85);
}

/// Round 0,0, which is on the water.
void paintLifebuoy(QPainter &painter)
{
    constexpr QColor red(0xf0, 0x45, 0x3a);
    const QRectF ring(-0.66, -0.13, 1.32, 0.34);
    painter.setPen(QPen(red.darker(190), 0.04));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(ring, 0.17, 0.17);
    for (const double left : {-0.46, 0.16})
        painter.fillRect(QRectF(left, ring.top() + 0.02, 0.3, ring.height() - 0.04), red);
}

/// A snake that has lost comes to no harm: it floats in a lifebuoy, or sees stars.
void paintMishap(QPainter &painter, const BodyPose &pose, const Theme &theme)
{
    const QPointF head = centreOf(pose.cells.front()) + pose.offset;
    const QPointF place = centreOf(pose.crash->cell);
    painter.save();
    if (pose.crash->cause == CrashCause::Fall) {
        painter.translate(place - QPointF(0, 0.5));
        paintLifebuoy(painter);
        painter.restore();
        return;
    }
    painter.setPen(roundPen(Qt::white, 0.05));
    painter.setBrush(theme.danger);
    if (pose.crash->cause == CrashCause::Spike)
        painter.drawPolygon(starShape(place - QPointF(0, 0.1), 0.3));
    painter.setPen(roundPen(QColor(0x8a, 0x5a, 0), 0.03));
    painter.setBrush(exitGold);
    for (const double x : {-0.4, 0.0, 0.4})
        painter.drawPolygon(starShape(head + QPointF(x, x == 0 ? -0.86 : -0.74), 0.15));
    painter.restore();
}

/// Streaks beside a snake that will never stop falling.
void paintEndlessFall(QPainter &painter, const BodyPose &pose, const Theme &theme)
{
    painter.setPen(QPen(translucent(theme.text, 0.55), 0.06, Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : pose.cells) {
        for (const double side : {-0.62, 0.62})
            painter.drawLine(centreOf(cell) + QPointF(side, -0.6),
                             centreOf(cell) + QPointF(side, 0.1));
    }
    painter.setPen(Qt::NoPen);
}

void paintArrival(QPainter &painter, const Arrival &arrival, const Theme &theme)
{
    QSet<QPoint> cells;
    for (const Cell cell : arrival.cells)
        cells.insert({cell.x, cell.y});
    const QColor color = arrival.blocked.empty() ? theme.portal : theme.danger;
    painter.save();
    painter.setOpacity(painter.opacity() * arrival.opacity);
    painter.setPen(QPen(color, 0.06));
    painter.setBrush(translucent(blend(color, Qt::white, 0.55F), 0.5));
    painter.drawPath(outlineOf(cells, 0.06, 0.36));
    for (const auto &[ink, width] : {std::pair(QColor(Qt::white), 0.22), {color, 0.12}}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
        for (const Cell cell : arrival.blocked) {
            for (const double side : {-0.19, 0.19})
                painter.drawLine(centreOf(cell) + QPointF(-0.19, side),
                                 centreOf(cell) + QPointF(0.19, -side));
        }
    }
    painter.restore();
}

Theme withSkyForFloor(Theme theme, const Landscape &landscape)
{
    theme.floor.fill(blend(landscape.air(), Qt::white, landscape.isNight ? 0 : 0.8F));
    return theme;
}

} // namespace

SidePainter::SidePainter(const Theme &theme, int cellSize)
    : m_landscape(landscapeOf(theme))
    , m_theme(withSkyForFloor(theme, m_landscape))
    , m_cellSize(cellSize)
    , m_patches(mostPatches)
    , m_things(cellSize)
    , m_snakes(m_theme, cellSize)
{
}

void SidePainter::paint(QPainter &painter, const BoardPicture &picture, const QRegion &exposed)
{
    painter.save();
    painter.setClipRegion(exposed, Qt::IntersectClip);
    const QRect bounds = exposed.boundingRect();
    const auto patchOf = [](int pixel) { return qFloor(double(pixel) / patchSide); };
    for (int row = patchOf(bounds.top()); row <= patchOf(bounds.bottom()); ++row) {
        for (int column = patchOf(bounds.left()); column <= patchOf(bounds.right()); ++column) {
            const QRect pixels(column * patchSide, row * patchSide, patchSide, patchSide);
            if (exposed.intersects(pixels))
                paintPatch(painter, picture.tiles, pixels);
        }
    }

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.scale(m_cellSize, m_cellSize);
    const QRect cells = (inCells(bounds).toAlignedRect() + (QMargins() + 1))
                        & QRect(QPoint(), picture.tiles.size());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x)
            paintThing(painter, {x, y}, picture.tiles[{x, y}]);
    }
    const auto paintArrivals = [&](bool areBlocked) {
        for (const Arrival &arrival : picture.side->arrivals) {
            if (arrival.blocked.empty() != areBlocked)
                paintArrival(painter, arrival, m_theme);
        }
    };
    paintArrivals(false);
    paintBodies(painter, picture, exposed);
    paintArrivals(true);
    painter.restore();
    paintSurf(painter, picture.tiles.height() * m_cellSize, bounds);
    painter.restore();
}

void SidePainter::paintPatch(QPainter &painter, const Grid<TileKey> &tiles, const QRect &pixels)
{
    const QRectF area = inCells(pixels);
    const std::size_t land = landHashOf(tiles, area);
    if (const Patch *known = m_patches.object(pixels.topLeft()); known && known->land == land) {
        painter.drawImage(pixels.topLeft(), known->image);
        return;
    }
    QImage image(pixels.size(), QImage::Format_RGB32);
    QPainter own(&image);
    own.setRenderHint(QPainter::Antialiasing);
    own.setPen(Qt::NoPen);
    own.translate(-pixels.topLeft());
    own.scale(m_cellSize, m_cellSize);
    paintSky(own, m_landscape, tiles.size(), area, 1.0 / m_cellSize);
    paintLand(own, m_landscape, tiles, area, 1.0 / m_cellSize);
    paintDepths(own, m_landscape, tiles.size(), area);
    own.end();
    painter.drawImage(pixels.topLeft(), image);
    m_patches.insert(pixels.topLeft(), new Patch{image.copy(), land}); // without the paint engine
}

/// Food, a portal or a fixture.
void SidePainter::paintThing(QPainter &painter, Cell cell, TileKey tile)
{
    Decor decor = tile.decor;
    if (decor.contents.tile() == Tile::Spike) // it is part of the land
        decor.contents = decor.contents.withTile(Tile::Floor);
    const bool isFood = tile.kind == TileKey::Kind::Food;
    const bool isPortal = tile.kind == TileKey::Kind::Portal;
    if (!isFood && !isPortal && decor.contents == Contents())
        return;
    const quint64 key = quint64{decor.contents.bits()} << 16U | quint64{tile.variant} << 8U
                        | quint64(tile.kind) << 1U | quint64{decor.isActive};
    m_things.paint(painter, QPointF(cell.x, cell.y), key, [&](QPainter &own) {
        if (isFood || decor.contents.fixture() == PieceKind::Key)
            paintBubble(own, m_landscape);
        if (decor.contents.fixture() == PieceKind::Exit && decor.isActive)
            paintRainbow(own);
        else if (decor.contents.fixture() == PieceKind::Exit && !m_landscape.isNight)
            paintHalo(own, translucent(Qt::white, 0.8), 0.7);
        paintDecor(own, m_theme, decor);
        if (isFood)
            paintFood(own, m_theme, static_cast<FoodKind>(tile.variant));
        if (isPortal) {
            paintHalo(own, translucent(portalColor(m_theme, tile.variant), 0.5), 0.8);
            own.scale(1.0 / m_cellSize, 1.0 / m_cellSize);
            own.translate(-m_cellSize / 2.0, -m_cellSize / 2.0);
            paintPortal(own, m_theme, m_cellSize, tile.variant);
        }
    });
}

void SidePainter::paintBodies(QPainter &painter, const BoardPicture &picture,
                              const QRegion &exposed)
{
    std::vector<const BodyPose *> shown;
    for (const BodyPose &pose : picture.side->bodies) {
        if (!pose.cells.empty() && pose.scale > 0 && exposed.intersects(inPixels(pose.area())))
            shown.push_back(&pose);
    }
    // A head reaches a little past its cell, and the one that is awake should not be hidden.
    std::ranges::stable_sort(shown, {}, [](const BodyPose *pose) {
        return int{pose->isSnake} + int{pose->isSnake && pose->mood != Mood::Asleep};
    });
    for (const BodyPose *pose : shown) {
        if (pose->isSnake)
            break;
        painter.save();
        painter.setTransform(pose->transform(), true);
        painter.setOpacity(painter.opacity() * pose->opacity);
        paintStruts(painter, pose->cells, pose->number);
        painter.restore();
    }
    for (const BodyPose *pose : shown)
        paintBody(painter, *pose, inCells(exposed.boundingRect()));
    for (const BodyPose *pose : shown) {
        paintCoveredOpenings(painter, picture.tiles, *pose);
        if (pose->crash)
            paintMishap(painter, *pose, m_theme);
    }
}

void SidePainter::paintBody(QPainter &painter, const BodyPose &pose, const QRectF &area)
{
    painter.save();
    // On whole pixels, sprites are copied as they are.
    painter.translate(QPointF((pose.offset * m_cellSize).toPoint()) / m_cellSize - pose.offset);
    painter.setTransform(pose.transform(), true);
    painter.setOpacity(painter.opacity() * pose.opacity);
    if (pose.crash && pose.crash->cause == CrashCause::Endless)
        paintEndlessFall(painter, pose, m_theme);
    if (pose.isSnake)
        m_snakes.paint(painter, pose, pose.transform().inverted().mapRect(area));
    else
        paintWideCrate(painter, pose.cells, pose.number);
    painter.restore();
}

/// Arcs round a body that rests on a portal or an exit, so that the player does not forget it.
void SidePainter::paintCoveredOpenings(QPainter &painter, const Grid<TileKey> &tiles,
                                       const BodyPose &pose) const
{
    if (!pose.transform().isIdentity() || pose.lag != 0)
        return;
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : pose.cells) {
        const TileKey tile = tiles.contains(cell) ? tiles[cell] : TileKey();
        const bool isPortal = tile.kind == TileKey::Kind::Portal;
        if (!isPortal && tile.decor.contents.fixture() != PieceKind::Exit)
            continue;
        const QRectF ring = QRectF(cell.x, cell.y, 1, 1) + (QMarginsF() + 0.14);
        const QColor color = isPortal ? m_theme.portal : exitGold.darker(115);
        for (const auto &[ink, width] : {std::pair(QColor(Qt::white), 0.15), {color, 0.09}}) {
            painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
            for (int degrees = 25; degrees < 360; degrees += 90)
                painter.drawArc(ring, 16 * degrees, 16 * 40);
        }
    }
    painter.setPen(Qt::NoPen);
}

void SidePainter::paintSurf(QPainter &painter, int seaLevel, const QRect &pixels)
{
    if (pixels.bottom() < seaLevel)
        return;
    if (m_wave.isNull()) {
        m_wave = QImage(m_cellSize, qCeil(Surf::depth * m_cellSize),
                        QImage::Format_ARGB32_Premultiplied);
        m_wave.fill(Qt::transparent);
        QPainter own(&m_wave);
        own.setRenderHint(QPainter::Antialiasing);
        own.setPen(Qt::NoPen);
        own.scale(m_cellSize, m_cellSize);
        Surf::paintWave(own, m_landscape);
    }
    const QRect cells = inCells(pixels).toAlignedRect();
    for (int x = cells.left(); x <= cells.right(); ++x)
        painter.drawImage(x * m_cellSize, seaLevel, m_wave);
    QRect below = pixels;
    below.setTop(std::max(below.top(), seaLevel + m_wave.height()));
    if (below.isValid())
        painter.fillRect(below, Surf::color(m_landscape));
}

QRectF SidePainter::inCells(const QRect &pixels) const
{
    return QTransform::fromScale(1.0 / m_cellSize, 1.0 / m_cellSize).mapRect(QRectF(pixels));
}

QRect SidePainter::inPixels(const QRectF &cells) const
{
    return QTransform::fromScale(m_cellSize, m_cellSize).mapRect(cells).toAlignedRect();
}

} // namespace qsnake
