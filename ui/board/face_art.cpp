#include "ui/board/face_art.h"

#include "ui/board/snake_art.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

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

void paintLivingEye(QPainter &painter, const Theme &theme, const SnakePiece &piece, QPointF eye)
{
    const bool isBoosted = piece.mood == Mood::Boosted;
    painter.setBrush(isBoosted ? blend(theme.food(FoodKind::Speed), Qt::white, 0.55F) : Qt::white);
    painter.drawEllipse(eye, 0.18, 0.18);
    if (piece.mood == Mood::Crashed) {
        QPainterPath spiral(eye);
        for (int degrees = 30; degrees <= 630; degrees += 30)
            spiral.lineTo(eye + towards(eye.y() > 0 ? degrees : -degrees, 0.14 * degrees / 630));
        painter.strokePath(spiral, roundPen(pupilColor, 0.036));
        return;
    }
    const QPointF pupil = eye + towards(360.0 * piece.face.gaze / Face::gazeSteps, 0.072);
    const double radius = isBoosted ? 0.075 : piece.face.gape > 0 ? 0.115 : 0.1;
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

void paintLivingHead(QPainter &painter, const Theme &theme, const SnakePiece &piece)
{
    const QColor skin = theme.snakes.at(piece.snake);
    const double eyesAt = piece.face.gape > 0 ? -0.14 : -0.06;
    const std::array eyes{QPointF(eyesAt, -0.25), QPointF(eyesAt, 0.25)};
    painter.setBrush(skin);
    painter.drawEllipse(QPointF(0.02, 0), 0.47, 0.42);
    paintMouth(painter, skin, piece.face.gape);
    painter.setBrush(skin);
    for (const QPointF eye : eyes)
        painter.drawEllipse(eye, 0.24, 0.24);
    for (const QPointF eye : eyes)
        paintLivingEye(painter, theme, piece, eye);
}

void paintFlourish(QPainter &painter, const Theme &theme, const Flourish &flourish)
{
    const double share = double(flourish.step) / Flourish::steps;
    painter.rotate(degreesOf(flourish.facing));
    switch (flourish.kind) {
    case Flourish::Kind::Bulge: {
        const double radius = std::lerp(0.3, 0.54, share);
        painter.setBrush(theme.snakes.at(flourish.snake));
        painter.drawEllipse(QPointF(), radius, radius);
        break;
    }
    case Flourish::Kind::Streak:
        painter.setOpacity(share);
        painter.setPen(roundPen(theme.food(FoodKind::Speed), 0.07));
        painter.drawLines({QLineF(-0.4, -0.56, 0.25, -0.56), QLineF(-0.25, 0.56, 0.4, 0.56)});
        break;
    case Flourish::Kind::Tongue:
        paintTongue(painter, share);
        break;
    case Flourish::Kind::Stars:
        paintStars(painter, share);
        break;
    }
}

} // namespace qsnake
