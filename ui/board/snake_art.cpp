#include "ui/board/snake_art.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

/// Half of the body's width, chosen so that its sides lie on whole pixels.
double bodyRadius(const Theme &theme, int size)
{
    return size / 2.0 - std::round((1 - theme.snakeWidth) / 2 * size);
}

double taperedRadius(const Theme &theme, int size, double fromTail)
{
    constexpr double tipShare = 0.5;
    const double share = isSmooth(theme.snakeShape) ? fromTail / taperLength : 1;
    return bodyRadius(theme, size) * std::lerp(tipShare, 1.0, std::min(share, 1.0));
}

/// The band between two discs, without the discs.
void paintBand(QPainter &painter, QPointF from, double fromRadius, QPointF to, double toRadius,
               Direction direction)
{
    const QPointF side = vectorOf(rightOf(direction));
    if (fromRadius == toRadius) {
        painter.fillRect(QRectF(from - side * toRadius, to + side * toRadius).normalized().toRect(),
                         painter.brush().color());
        return;
    }
    const std::array corners{from - side * fromRadius, to - side * toRadius, to + side * toRadius,
                             from + side * fromRadius};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

/// Every snake but the first has a pattern, so that they differ without colour.
void paintPattern(QPainter &painter, const QColor &body, int size, int snake)
{
    if (snake == 0)
        return;
    const QColor color = blend(body, contrastingColor(body), 0.7F);
    const QPen line(color, 0.08, Qt::SolidLine, Qt::RoundCap);
    painter.save();
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    painter.setBrush(color);
    switch (snake) {
    case 1:
        painter.drawEllipse(QPointF(), 0.11, 0.11);
        break;
    case 2:
        painter.setPen(line);
        painter.drawLines({QLineF(-0.13, -0.13, 0.13, 0.13), QLineF(-0.13, 0.13, 0.13, -0.13)});
        break;
    case 3:
        painter.setPen(line);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 0.15, 0.15);
        break;
    case 4:
        painter.drawPolygon(QPolygonF({{0, -0.19}, {0.19, 0.14}, {-0.19, 0.14}}));
        break;
    default:
        painter.setPen(line);
        painter.drawLine(QLineF(-0.15, 0.15, 0.15, -0.15));
    }
    painter.restore();
}

/// A living snake is painted twice: first its flank, which shows below it, and then its back.
template <typename Paint>
void paintWithFlank(QPainter &painter, const Theme &theme, int size, const QColor &color,
                    Paint paint)
{
    const int drop = theme.snakeShape == SnakeShape::Living ? size / 11 : 0;
    if (drop > 0) {
        painter.setBrush(color.darker(140));
        painter.translate(0, drop);
        paint();
        painter.translate(0, -drop);
    }
    painter.setBrush(color);
    paint();
}

/// For a head that faces right, in the square from -0.5 to 0.5.
void paintEye(QPainter &painter, const Theme &theme, Mood mood, double side)
{
    const QPointF eye(0.1, 0.2 * side);
    if (theme.snakeShape != SnakeShape::Smooth) {
        painter.setBrush(Qt::black);
        painter.drawEllipse(eye, 0.09, 0.09);
        return;
    }

    const QColor pupil(0x14, 0x1c, 0x22);
    painter.setBrush(mood == Mood::Boosted ? theme.food(FoodKind::Speed).lighter(125) : Qt::white);
    painter.drawEllipse(eye, 0.165, 0.165);
    if (mood == Mood::Crashed) {
        QPainterPath cross(eye + QPointF(-0.07, -0.07));
        cross.lineTo(eye + QPointF(0.07, 0.07));
        cross.moveTo(eye + QPointF(-0.07, 0.07));
        cross.lineTo(eye + QPointF(0.07, -0.07));
        painter.strokePath(cross, QPen(pupil, 0.055, Qt::SolidLine, Qt::RoundCap));
        return;
    }
    painter.setBrush(pupil);
    painter.drawEllipse(eye + QPointF(0.05, 0), 0.095, mood == Mood::Boosted ? 0.055 : 0.095);
}

constexpr QColor pupilColor(0x14, 0x1c, 0x22);

QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPointF towards(double degrees, double length)
{
    return QLineF::fromPolar(length, -degrees).p2();
}

void paintMouth(QPainter &painter, const QColor &skin, int gape)
{
    if (gape == 0) {
        painter.setBrush(skin.darker(170));
        for (const double side : {-0.1, 0.1})
            painter.drawEllipse(QPointF(0.33, side), 0.028, 0.034);
        return;
    }
    const double wide = gape == 2 ? 0.29 : 0.22;
    const double deep = gape == 2 ? 0.17 : 0.1;
    painter.setBrush(skin);
    painter.drawEllipse(QPointF(0.44 - deep, 0), deep + 0.05, wide + 0.07);
    painter.setBrush(QColor(0x5c, 0x12, 0x26));
    painter.drawEllipse(QPointF(0.44 - deep, 0), deep, wide);
    painter.setBrush(Qt::white);
    for (const double side : {-0.45 * wide, 0.45 * wide}) {
        const double root = 0.45 - 1.95 * deep;
        painter.drawPolygon(
            QPolygonF({{root, side - 0.05}, {root + 0.8 * deep, side}, {root, side + 0.05}}));
    }
}

void paintLivingEye(QPainter &painter, const Theme &theme, const SnakeSlice &slice, QPointF eye)
{
    const bool isBoosted = slice.mood == Mood::Boosted;
    painter.setBrush(isBoosted ? blend(theme.food(FoodKind::Speed), Qt::white, 0.55F) : Qt::white);
    painter.drawEllipse(eye, 0.18, 0.18);
    if (slice.mood == Mood::Crashed) {
        QPainterPath spiral(eye);
        for (int degrees = 30; degrees <= 630; degrees += 30)
            spiral.lineTo(eye + towards(eye.y() > 0 ? degrees : -degrees, 0.14 * degrees / 630));
        painter.strokePath(spiral, roundPen(pupilColor, 0.036));
        return;
    }
    const QPointF pupil = eye + towards(360.0 * slice.face.gaze / Face::gazeSteps, 0.072);
    const double radius = isBoosted ? 0.075 : slice.face.gape > 0 ? 0.115 : 0.1;
    painter.setBrush(pupilColor);
    painter.drawEllipse(pupil, radius, radius);
    painter.setBrush(Qt::white);
    painter.drawEllipse(pupil + QPointF(-0.03, -0.035), 0.03, 0.03);
}

void paintTongue(QPainter &painter, double share)
{
    const double fork = 0.26 * share;
    QPainterPath tongue({0, 0});
    tongue.lineTo(fork, 0);
    for (const double side : {-0.09, 0.09}) {
        tongue.moveTo(fork, 0);
        tongue.lineTo(fork + 0.13 * share, side * share);
    }
    painter.strokePath(tongue, roundPen(QColor(0xe0, 0x30, 0x48), 0.065));
}

void paintStars(QPainter &painter, double share)
{
    constexpr int stars = 3;
    painter.setPen(roundPen(QColor(0x8a, 0x5a, 0), 0.03));
    painter.setBrush(QColor(0xff, 0xd8, 0x3d));
    for (int star = 0; star < stars; ++star) {
        const QPointF centre = towards(360 * (star + share) / stars, 0.72);
        QPolygonF corners;
        for (int corner = 0; corner < 10; ++corner)
            corners << centre + towards(36 * corner - 90, corner % 2 == 0 ? 0.17 : 0.08);
        painter.drawPolygon(corners);
    }
}

} // namespace

QPointF vectorOf(Direction direction)
{
    const Cell step = adjacent({0, 0}, direction);
    return QPoint(step.x, step.y);
}

double degreesOf(Direction direction)
{
    return 90.0 * (static_cast<int>(direction) - static_cast<int>(Direction::Right));
}

QColor snakeColor(const Theme &theme, int snake, bool crashed)
{
    return crashed && theme.crashedSnake ? *theme.crashedSnake : theme.snakes.at(snake);
}

QPointF offsetAlong(const SnakeSlice &slice, double at)
{
    return vectorOf(at < 0 ? slice.entered : slice.left) * at;
}

void paintBodyTile(QPainter &painter, const Theme &theme, int size, TileKey tile)
{
    const QColor color = snakeColor(theme, tile.variant, tile.kind == TileKey::Kind::CrashedBody);
    const double radius = bodyRadius(theme, size);
    const QPointF centre(size / 2.0, size / 2.0);
    const QRectF core(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    paintWithFlank(painter, theme, size, color, [&] {
        if (isSmooth(theme.snakeShape))
            painter.drawEllipse(core);
        else
            painter.drawRect(core);
        for (const Direction side : allDirections) {
            if (tile.joined & sideOf(side))
                paintBand(painter, centre, radius, centre + vectorOf(side) * size, radius, side);
        }
    });
    paintPattern(painter, color, size, tile.variant);
}

void paintSliceBody(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice)
{
    const QColor color = snakeColor(theme, slice.snake, slice.mood == Mood::Crashed);
    const QPointF centre(size / 2.0, size / 2.0);
    const auto pointAt = [&](double at) { return centre + offsetAlong(slice, at) * size; };
    const auto radiusAt = [&](double at) { return taperedRadius(theme, size, at - slice.tailAt); };
    const auto paintDisc = [&](double at) {
        painter.drawEllipse(pointAt(at), radiusAt(at), radiusAt(at));
    };
    const auto paintStretch = [&](double from, double to, Direction direction) {
        from = std::max(from, slice.tailAt);
        to = std::min(to, slice.headAt);
        if (from < to)
            paintBand(painter, pointAt(from), radiusAt(from), pointAt(to), radiusAt(to), direction);
    };

    const bool coversCentre = slice.tailAt < 0 && slice.headAt > 0;
    paintWithFlank(painter, theme, size, color, [&] {
        // The flank lies a little lower, so some of it comes from the cell above.
        paintStretch(-0.6, -0.5, slice.entered);
        paintStretch(0.5, 0.6, slice.left);
        if (slice.entered == slice.left) {
            paintStretch(-0.5, 0.5, slice.left);
        } else {
            paintStretch(-0.5, 0, slice.entered);
            paintStretch(0, 0.5, slice.left);
            if (coversCentre)
                paintDisc(0);
        }
        if (std::abs(slice.tailAt) < 0.5 + radiusAt(slice.tailAt) / size)
            paintDisc(slice.tailAt);
    });
    if (coversCentre && slice.tailAt < -0.75)
        paintPattern(painter, color, size, slice.snake);
}

void paintHead(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice)
{
    const double radius = theme.snakeShape == SnakeShape::Smooth ? 0.47 : 0.5;
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    painter.rotate(degreesOf(slice.facing));
    if (theme.snakeShape == SnakeShape::Living) {
        paintLivingHead(painter, theme, slice);
        return;
    }
    painter.setBrush(snakeColor(theme, slice.snake, slice.mood == Mood::Crashed));
    painter.drawEllipse(QPointF(), radius, radius);
    paintEye(painter, theme, slice.mood, -1);
    paintEye(painter, theme, slice.mood, 1);
}

void paintGhost(QPainter &painter, const Theme &theme, int size, TileKey::Ghost part)
{
    // A ghost is a row of faint beads, so that nobody takes it for an obstacle.
    const bool isHead = part == TileKey::Ghost::Head;
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    painter.setOpacity(0.25);
    painter.setBrush(theme.text);
    painter.drawEllipse(QPointF(), isHead ? 0.4 : 0.27, isHead ? 0.4 : 0.27);
    if (isHead) {
        painter.setOpacity(0.9);
        painter.setBrush(theme.surround);
        for (const double side : {-0.14, 0.14})
            painter.drawEllipse(QPointF(side, -0.05), 0.08, 0.11);
    }
}

void paintLivingHead(QPainter &painter, const Theme &theme, const SnakeSlice &slice)
{
    const QColor skin = theme.snakes.at(slice.snake);
    const double eyesAt = slice.face.gape > 0 ? -0.14 : -0.06;
    const std::array eyes{QPointF(eyesAt, -0.25), QPointF(eyesAt, 0.25)};
    painter.setBrush(skin);
    painter.drawEllipse(QPointF(0.02, 0), 0.47, 0.42);
    paintMouth(painter, skin, slice.face.gape);
    painter.setBrush(skin);
    for (const QPointF eye : eyes)
        painter.drawEllipse(eye, 0.24, 0.24);
    for (const QPointF eye : eyes)
        paintLivingEye(painter, theme, slice, eye);
}

void paintOverlay(QPainter &painter, const Theme &theme, const SnakeOverlay &overlay)
{
    const double share = double(overlay.step) / SnakeOverlay::steps;
    painter.rotate(degreesOf(overlay.facing));
    switch (overlay.kind) {
    case SnakeOverlay::Kind::Bulge: {
        const double radius = std::lerp(0.3, 0.54, share);
        painter.setBrush(theme.snakes.at(overlay.snake));
        painter.drawEllipse(QPointF(), radius, radius);
        break;
    }
    case SnakeOverlay::Kind::Streak:
        painter.setOpacity(share);
        painter.setPen(roundPen(theme.food(FoodKind::Speed), 0.07));
        painter.drawLines({QLineF(-0.4, -0.56, 0.25, -0.56), QLineF(-0.25, 0.56, 0.4, 0.56)});
        break;
    case SnakeOverlay::Kind::Tongue:
        paintTongue(painter, share);
        break;
    case SnakeOverlay::Kind::Stars:
        paintStars(painter, share);
        break;
    }
}

} // namespace qsnake
