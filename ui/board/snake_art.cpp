#include "ui/board/snake_art.h"

#include "ui/board/face_art.h"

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

QPointF offsetAlong(const SnakePiece &piece, double at)
{
    return vectorOf(at < 0 ? piece.entered : piece.left) * at;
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

void paintPieceBody(QPainter &painter, const Theme &theme, int size, const SnakePiece &piece)
{
    const QColor color = snakeColor(theme, piece.snake, piece.mood == Mood::Crashed);
    const QPointF centre(size / 2.0, size / 2.0);
    const auto pointAt = [&](double at) { return centre + offsetAlong(piece, at) * size; };
    const auto radiusAt = [&](double at) { return taperedRadius(theme, size, at - piece.tailAt); };
    const auto paintDisc = [&](double at) {
        painter.drawEllipse(pointAt(at), radiusAt(at), radiusAt(at));
    };
    const auto paintStretch = [&](double from, double to, Direction direction) {
        from = std::max(from, piece.tailAt);
        to = std::min(to, piece.headAt);
        if (from < to)
            paintBand(painter, pointAt(from), radiusAt(from), pointAt(to), radiusAt(to), direction);
    };

    const bool coversCentre = piece.tailAt < 0 && piece.headAt > 0;
    paintWithFlank(painter, theme, size, color, [&] {
        // The flank lies a little lower, so some of it comes from the cell above.
        paintStretch(-0.6, -0.5, piece.entered);
        paintStretch(0.5, 0.6, piece.left);
        if (piece.entered == piece.left) {
            paintStretch(-0.5, 0.5, piece.left);
        } else {
            paintStretch(-0.5, 0, piece.entered);
            paintStretch(0, 0.5, piece.left);
            if (coversCentre)
                paintDisc(0);
        }
        if (std::abs(piece.tailAt) < 0.5 + radiusAt(piece.tailAt) / size)
            paintDisc(piece.tailAt);
    });
    if (coversCentre && piece.tailAt < -0.75)
        paintPattern(painter, color, size, piece.snake);
}

void paintHead(QPainter &painter, const Theme &theme, int size, const SnakePiece &piece)
{
    const double radius = theme.snakeShape == SnakeShape::Smooth ? 0.47 : 0.5;
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    painter.rotate(degreesOf(piece.facing));
    if (theme.snakeShape == SnakeShape::Living) {
        paintLivingHead(painter, theme, piece);
        return;
    }
    painter.setBrush(snakeColor(theme, piece.snake, piece.mood == Mood::Crashed));
    painter.drawEllipse(QPointF(), radius, radius);
    paintEye(painter, theme, piece.mood, -1);
    paintEye(painter, theme, piece.mood, 1);
}

void paintGhost(QPainter &painter, const Theme &theme, int size, TileKey::Ghost part)
{
    // Faint beads, which nobody takes for something to avoid.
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

} // namespace qsnake
