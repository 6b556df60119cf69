#include "ui/board/snake_art.h"

#include "ui/board/living_snake_art.h"
#include "ui/board/skin_art.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

/// Half of the body's width, chosen so that its sides lie on whole pixels.
double bodyRadius(const Theme &theme, int size)
{
    return size / 2.0 - std::round((1 - theme.snakeWidth) / 2 * size);
}

/// A classic wears no skin, but every snake after the first has a mark, so they differ in grey.
void paintClassicMark(QPainter &painter, const QColor &body, int size, int snake)
{
    if (snake == 0)
        return;
    const QColor color = blend(body, contrastingColor(body), 0.7F);
    const QPen line(color, 0.08, Qt::SolidLine, Qt::RoundCap);
    painter.save();
    measureInCells(painter, size);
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

void paintSquare(QPainter &painter, const Theme &theme, int size, int snake, bool crashed)
{
    const QColor color = snakeColor(theme, snake, crashed);
    const double radius = bodyRadius(theme, size);
    painter.setBrush(color);
    painter.drawRect(QRectF(size / 2.0 - radius, size / 2.0 - radius, 2 * radius, 2 * radius));
    paintClassicMark(painter, color, size, snake);
}

/// What lies behind a head that slides.
void paintSlidingNeck(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice)
{
    const QColor color = snakeColor(theme, slice.snake, slice.mood == Mood::Crashed);
    const double radius = bodyRadius(theme, size);
    const auto pointAt = [&](double at) {
        return QPointF(size / 2.0, size / 2.0) + offsetAlong(slice, at) * size;
    };
    const auto paintStretch = [&](double from, double to, Direction direction) {
        from = std::max(from, slice.tailAt);
        to = std::min(to, slice.headAt);
        const QPointF side = vectorOf(rightOf(direction)) * radius;
        if (from < to)
            painter.fillRect(QRectF(pointAt(from) - side, pointAt(to) + side).normalized().toRect(),
                             color);
    };

    const bool coversCentre = slice.tailAt < 0 && slice.headAt > 0;
    painter.setBrush(color);
    if (slice.entered == slice.left) {
        paintStretch(-0.5, 0.5, slice.left);
    } else {
        paintStretch(-0.5, 0, slice.entered);
        paintStretch(0, 0.5, slice.left);
        if (coversCentre)
            painter.drawEllipse(pointAt(0), radius, radius);
    }
    if (std::abs(slice.tailAt) < 0.5 + radius / size)
        painter.drawEllipse(pointAt(slice.tailAt), radius, radius);
    if (coversCentre && slice.tailAt < -0.75)
        paintClassicMark(painter, color, size, slice.snake);
}

} // namespace

QRect boundsOfCells(const std::vector<Cell> &cells)
{
    QRect bounds;
    for (const Cell cell : cells)
        bounds |= QRect(cell.x, cell.y, 1, 1);
    return bounds;
}

void measureInCells(QPainter &painter, int size)
{
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
}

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

void paintSquareBody(QPainter &painter, const Theme &theme, int size, TileKey tile)
{
    paintSquare(painter, theme, size, tile.variant, tile.kind == TileKey::Kind::CrashedBody);
}

void paintSliceBody(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice)
{
    painter.save();
    switch (theme.snakeShape) {
    case SnakeShape::Living:
        measureInCells(painter, size);
        paintLivingBody(painter, theme.snakeLook(slice.snake), slice,
                        2 * bodyRadius(theme, size) / size, 1.0 / size);
        break;
    case SnakeShape::SlidingHead:
        paintSlidingNeck(painter, theme, size, slice);
        break;
    case SnakeShape::Squares:
        paintSquare(painter, theme, size, slice.snake, slice.mood == Mood::Crashed);
        break;
    }
    painter.restore();
}

void paintHead(QPainter &painter, const Theme &theme, int size, const SnakeSlice &slice)
{
    const QColor color = snakeColor(theme, slice.snake, slice.mood == Mood::Crashed);
    measureInCells(painter, size);
    if (theme.snakeShape == SnakeShape::Living) {
        paintLivingHead(painter, color, slice, 1.0 / size);
    } else if (theme.snakeShape == SnakeShape::SlidingHead) {
        painter.rotate(degreesOf(slice.facing));
        painter.setBrush(color);
        painter.drawEllipse(QPointF(), 0.5, 0.5);
        painter.setBrush(Qt::black);
        for (const double side : {-0.2, 0.2})
            painter.drawEllipse(QPointF(0.1, side), 0.09, 0.09);
    }
}

void paintGhostBead(QPainter &painter, const Theme &theme, int size, TileKey::Ghost part)
{
    const bool isHead = part == TileKey::Ghost::Head;
    measureInCells(painter, size);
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

void paintStreak(QPainter &painter, const QColor &color, double strength)
{
    painter.setOpacity(strength);
    painter.setPen(roundPen(color, 0.07));
    painter.drawLines({QLineF(-0.4, -0.56, 0.25, -0.56), QLineF(-0.25, 0.56, 0.4, 0.56)});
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

void paintDazeStars(QPainter &painter, double share)
{
    constexpr int stars = 3;
    painter.setPen(roundPen(QColor(0x8a, 0x5a, 0), 0.03));
    painter.setBrush(QColor(0xff, 0xd8, 0x3d));
    for (int star = 0; star < stars; ++star)
        painter.drawPolygon(
            starShape(QLineF::fromPolar(0.72, -360 * (star + share) / stars).p2(), 0.17));
}

} // namespace qsnake
