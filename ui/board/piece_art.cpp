#include "ui/board/piece_art.h"

#include "core/table.h"
#include "ui/board/land_art.h"
#include "ui/board/snake_art.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

constexpr QRectF wholeCell(-0.5, -0.5, 1, 1);

/// A colour of the floor's own family that stands out from it, in light and dark themes alike.
QColor floorInk(const Theme &theme, float strength)
{
    return blend(theme.floor.front(), contrastingColor(theme.floor.front()), strength);
}

void paintBlock(QPainter &painter, const Theme &theme, double half, const QColor &fill,
                const QPen &pen)
{
    const double radius = std::min(theme.wallRounding, 0.1);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(centredSquare(half), radius, radius);
}

/// Each colour has a shape too: a disc, a triangle, a square and a diamond.
QPainterPath emblemOf(Colour colour, double radius)
{
    QPainterPath path;
    switch (colour) {
    case Colour::Red:
        path.addEllipse(QPointF(), 1, 1);
        break;
    case Colour::Green:
        path.addPolygon(QPolygonF({{0, -1.15}, {1.15, 0.85}, {-1.15, 0.85}}));
        break;
    case Colour::Blue:
        path.addRect(centredSquare(0.88));
        break;
    case Colour::Yellow:
        path.addPolygon(QPolygonF({{0, -1.25}, {1.1, 0}, {0, 1.25}, {-1.1, 0}}));
        break;
    }
    path.closeSubpath();
    return QTransform::fromScale(radius, radius).map(path);
}

void paintKey(QPainter &painter, const Theme & /*theme*/, const Decor &decor)
{
    const QColor color = pieceColor(decor.contents.colour());
    QPainterPath blade({-0.05, 0});
    blade.lineTo(0.38, 0);
    blade.lineTo(0.38, 0.18);
    blade.moveTo(0.21, 0);
    blade.lineTo(0.21, 0.15);
    painter.strokePath(blade, roundPen(color.darker(190), 0.17));
    painter.strokePath(blade, roundPen(color, 0.09));
    painter.translate(-0.2, 0);
    painter.setPen(roundPen(color.darker(190), 0.045));
    painter.setBrush(color);
    painter.drawPath(emblemOf(decor.contents.colour(), 0.22));
    painter.fillPath(emblemOf(decor.contents.colour(), 0.08), Qt::white);
}

/// A doorway's opening, with a round top.
QPainterPath archOf(double half, double foot)
{
    QPainterPath arch({-half, foot});
    arch.arcTo(centredSquare(half), 180, -180);
    arch.lineTo(half, foot);
    arch.closeSubpath();
    return arch;
}

void paintDoorAtRest(QPainter &painter, const Theme & /*theme*/, const Decor &decor)
{
    paintDoor(painter, decor.contents.colour(), decor.isActive ? 1 : 0);
}

/// A low, round button. Pressed, it lights up round what lies on it.
void paintPlate(QPainter &painter, const Theme &theme, const Decor &decor)
{
    const QColor color = pieceColor(decor.contents.colour());
    const QColor rim = color.darker(theme.isDark() ? 100 : 125);
    if (decor.isActive) {
        painter.setPen(roundPen(rim, 0.05));
        painter.setBrush(blend(color, Qt::white, 0.45F));
        painter.drawEllipse(QPointF(), 0.475, 0.475);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(rim);
        painter.drawEllipse(QPointF(0, 0.035), 0.35, 0.33);
        painter.setPen(roundPen(rim, 0.045));
        painter.setBrush(blend(QColor(0xe4, 0xe7, 0xec), color, 0.1F));
        painter.drawEllipse(QPointF(0, -0.025), 0.325, 0.295);
        painter.translate(0, -0.025);
    }
    painter.fillPath(emblemOf(decor.contents.colour(), 0.125), rim);
}

void paintCrate(QPainter &painter, const Theme &theme, const Decor &decor)
{
    const QColor edge = crateColor.darker(260);
    const QColor batten = crateColor.lighter(122);
    painter.translate(0, 0.06);
    paintBlock(painter, theme, 0.4, QColor(0, 0, 0, 40), Qt::NoPen);
    painter.translate(0, -0.06);
    paintBlock(painter, theme, 0.39, batten, roundPen(edge, 0.05));
    painter.setPen(roundPen(crateColor.darker(180), 0.03));
    painter.setBrush(crateColor.darker(128));
    painter.drawRect(centredSquare(0.25));
    for (const double y : {-0.085, 0.085})
        painter.drawLine(QLineF(-0.25, y, 0.25, y));
    painter.setBrush(batten);
    for (int brace = 0; brace < 2; ++brace, painter.rotate(90))
        painter.drawPolygon(QPolygonF({{-0.25, -0.25},
                                       {-0.15, -0.25},
                                       {0.25, 0.15},
                                       {0.25, 0.25},
                                       {0.15, 0.25},
                                       {-0.25, -0.15}}));
    painter.rotate(180);
    painter.setPen(roundPen(edge, 0.045));
    painter.drawPoints(QPolygonF({{-0.31, -0.31}, {0.31, -0.31}, {0.31, 0.31}, {-0.31, 0.31}}));
    if (decor.contents.fixture() == PieceKind::Plate) {
        painter.setPen(roundPen(Qt::white, 0.05));
        painter.setBrush(pieceColor(decor.contents.colour()));
        painter.drawPath(emblemOf(decor.contents.colour(), 0.16));
    }
}

/// A chequered flag, which hangs limp until the goal is met.
void paintExit(QPainter &painter, const Theme &theme, const Decor &decor)
{
    painter.setPen(decor.isActive ? roundPen(QColor(0xe0, 0x9a, 0), 0.06)
                                  : QPen(floorInk(theme, 0.75F), 0.05, Qt::DotLine));
    painter.setBrush(decor.isActive ? QColor(0xff, 0xe6, 0x80)
                                    : blend(theme.floor.front(), QColor(0xff, 0xe6, 0x80), 0.25F));
    painter.drawEllipse(QPointF(), 0.45, 0.45);
    const QColor dark = decor.isActive ? QColor(0x22, 0x22, 0x22) : floorInk(theme, 0.85F);
    painter.setPen(roundPen(dark, 0.05));
    painter.drawLine(QLineF(-0.19, -0.27, -0.19, 0.3));
    painter.translate(-0.19, -0.27);
    if (!decor.isActive)
        painter.shear(0, 0.55);
    constexpr double square = 0.11;
    painter.setPen(roundPen(dark, 0.02));
    for (const Cell cell : CellRange({decor.isActive ? 4 : 3, 3})) {
        painter.setBrush((cell.x + cell.y) % 2 == 0 ? dark
                         : decor.isActive           ? QColor(Qt::white)
                                                    : theme.floor.front());
        painter.drawRect(QRectF(cell.x * square, cell.y * square, square, square));
    }
}

struct PieceArt
{
    PieceKind kind;
    void (*paint)(QPainter &painter, const Theme &theme, const Decor &decor);
};

constexpr std::array<PieceArt, pieceKindCount> pieceArt{{
    {PieceKind::Key, paintKey},
    {PieceKind::Door, paintDoorAtRest},
    {PieceKind::Plate, paintPlate},
    {PieceKind::Crate, paintCrate},
    {PieceKind::Exit, paintExit},
}};
static_assert(isInOrderOf(pieceArt, &PieceArt::kind));

void paintCracks(QPainter &painter, const Theme &theme)
{
    paintBlock(painter, theme, 0.46, blend(theme.floor.front(), QColor(0xbf, 0xe3, 0xf5), 0.6F),
               roundPen(floorInk(theme, 0.3F), 0.03));
    painter.setPen(roundPen(QColor(0x3d, 0x5a, 0x6c), 0.035));
    painter.drawPolyline(
        QPolygonF({{-0.44, -0.2}, {-0.16, -0.1}, {0.02, 0.04}, {0.2, 0}, {0.44, 0.18}}));
    painter.drawPolyline(
        QPolygonF({{0.14, -0.44}, {0.12, -0.2}, {0.02, 0.04}, {-0.04, 0.24}, {-0.2, 0.44}}));
}

void paintGround(QPainter &painter, const Theme &theme, Tile tile)
{
    switch (tile) {
    case Tile::Floor:
    case Tile::Wall:
        break;
    case Tile::Spike:
        paintSpikeTeeth(painter);
        break;
    case Tile::Bare:
        painter.fillRect(wholeCell, QColor(0xb9, 0x9a, 0x62, 90));
        painter.setPen(roundPen(floorInk(theme, 0.3F), 0.07));
        painter.drawPoints(
            QPolygonF({{-0.25, -0.2}, {0.22, -0.28}, {0.05, 0.08}, {-0.2, 0.3}, {0.3, 0.25}}));
        break;
    case Tile::Fragile:
        paintCracks(painter, theme);
        break;
    case Tile::ArrowUp:
    case Tile::ArrowRight:
    case Tile::ArrowDown:
    case Tile::ArrowLeft:
        painter.fillRect(wholeCell, floorInk(theme, 0.1F));
        painter.rotate(90 * static_cast<int>(*arrowOf(tile)));
        painter.setPen(roundPen(floorInk(theme, 0.6F), 0.1));
        for (const double y : {-0.3, 0.04})
            painter.drawPolyline(QPolygonF({{-0.28, y + 0.26}, {0, y}, {0.28, y + 0.26}}));
        break;
    case Tile::Hole:
        paintBlock(painter, theme, 0.45, QColor(0x10, 0x14, 0x18),
                   roundPen(floorInk(theme, 0.5F), 0.06));
        painter.fillRect(QRectF(-0.41, -0.41, 0.82, 0.17), QColor(0x4d, 0x44, 0x3a));
        break;
    }
}

} // namespace

QColor pieceColor(Colour colour)
{
    constexpr std::array<QRgb, allColours.size()> colors{0xe0453a, 0x2e9e4f, 0x3576e6, 0xe8b10c};
    return colors.at(static_cast<std::size_t>(colour));
}

void paintDoor(QPainter &painter, Colour colour, double openness)
{
    const QColor color = pieceColor(colour);
    const QColor edge = color.darker(230);
    if (openness < 1) {
        painter.save();
        painter.setClipPath(archOf(0.4, 0.48), Qt::IntersectClip);
        painter.translate(0, -0.9 * openness);
        painter.fillRect(wholeCell, blend(color, Qt::black, 0.78F));
        painter.setPen(roundPen(blend(color, Qt::white, 0.65F), 0.115));
        for (const double x : {-0.22, 0.0, 0.22})
            painter.drawLine(QLineF(x, -0.5, x, 0.41));
        painter.drawLine(QLineF(-0.5, 0.1, 0.5, 0.1));
        painter.setPen(roundPen(edge, 0.04));
        painter.setBrush(Qt::white);
        painter.translate(0, 0.1);
        painter.drawPath(emblemOf(colour, 0.175));
        painter.fillPath(emblemOf(colour, 0.095), color);
        painter.restore();
    }

    QPainterPath frame({-0.48, 0.48});
    frame.arcTo(QRectF(-0.48, -0.48, 0.6, 0.6), 180, -90);
    frame.arcTo(QRectF(-0.12, -0.48, 0.6, 0.6), 90, -90);
    frame.lineTo(0.48, 0.48);
    frame.lineTo(0.34, 0.48);
    frame.arcTo(centredSquare(0.34), 0, 180);
    frame.lineTo(-0.34, 0.48);
    frame.closeSubpath();
    painter.setPen(roundPen(edge, 0.035));
    painter.setBrush(color);
    painter.drawPath(frame);
    if (openness >= 1) { // it still has to tell its colour by shape
        painter.translate(0, -0.36);
        painter.setBrush(Qt::white);
        painter.drawPath(emblemOf(colour, 0.1));
    }
}

void paintDecor(QPainter &painter, const Theme &theme, const Decor &decor)
{
    const auto paintPiece = [&](PieceKind kind) {
        painter.save();
        pieceArt.at(static_cast<std::size_t>(kind)).paint(painter, theme, decor);
        painter.restore();
    };
    painter.save();
    paintGround(painter, theme, decor.contents.tile());
    painter.restore();
    if (decor.contents.fixture())
        paintPiece(*decor.contents.fixture());
    if (decor.contents.loosePiece())
        paintPiece(*decor.contents.loosePiece());
}

QPixmap decorPixmap(const Theme &theme, const Decor &decor, int size, qreal pixelRatio)
{
    const int pixels = qRound(size * pixelRatio);
    QPixmap pixmap(pixels, pixels);
    pixmap.fill(theme.floor.front());
    {
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setWindow(-1, -1, 2, 2);
        painter.scale(2, 2);
        paintDecor(painter, theme, decor);
    }
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace qsnake
