#include "ui/board/food_art.h"

#include "core/text.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

void paintApple(QPainter &painter, const QColor &color)
{
    QPainterPath fruit({0, -0.22});
    fruit.cubicTo({0.2, -0.38}, {0.42, -0.24}, {0.4, 0.04});
    fruit.cubicTo({0.38, 0.3}, {0.2, 0.48}, {0, 0.4});
    fruit.cubicTo({-0.2, 0.48}, {-0.38, 0.3}, {-0.4, 0.04});
    fruit.cubicTo({-0.42, -0.24}, {-0.2, -0.38}, {0, -0.22});
    painter.fillPath(fruit, color);

    QPainterPath leaf({0, -0.24});
    leaf.quadTo({0.02, -0.48}, {0.26, -0.46});
    leaf.quadTo({0.22, -0.26}, {0, -0.24});
    painter.fillPath(leaf, QColor(0x3f, 0x9e, 0x3a));

    QPainterPath shine({-0.27, 0.02});
    shine.quadTo({-0.27, -0.12}, {-0.17, -0.15});
    painter.strokePath(shine, QPen(QColor(255, 255, 255, 150), 0.07, Qt::SolidLine, Qt::RoundCap));
}

QPainterPath boltPath(double size)
{
    QPainterPath bolt;
    bolt.addPolygon(QPolygonF(
        {{0.18, -0.5}, {-0.36, 0.09}, {-0.05, 0.09}, {-0.18, 0.5}, {0.36, -0.13}, {0.05, -0.13}}));
    bolt.closeSubpath();
    return QTransform::fromScale(size, size).map(bolt);
}

void paintOpposedArrows(QPainter &painter, const QColor &color)
{
    const QPolygonF arrow({{-0.24, -0.185},
                           {0.07, -0.185},
                           {0.07, -0.3},
                           {0.3, -0.135},
                           {0.07, 0.03},
                           {0.07, -0.085},
                           {-0.24, -0.085}});
    painter.setBrush(color);
    painter.drawPolygon(arrow);
    painter.drawPolygon(QTransform::fromScale(-1, -1).map(arrow));
}

void paintLetterF(QPainter &painter, const QColor &color)
{
    QPainterPath letter({-0.03, 0.28});
    letter.lineTo(-0.03, -0.13);
    letter.quadTo({-0.03, -0.29}, {0.16, -0.27});
    letter.moveTo(-0.16, -0.05);
    letter.lineTo(0.14, -0.05);
    painter.strokePath(letter, QPen(color, 0.1, Qt::SolidLine, Qt::FlatCap));
}

void paintShapedFood(QPainter &painter, const Theme &theme, FoodKind kind)
{
    const QColor color = theme.food(kind);
    switch (kind) {
    case FoodKind::Plain:
        paintApple(painter, color);
        break;
    case FoodKind::Speed:
        painter.setPen(QPen(color.darker(170), 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color);
        painter.drawPath(boltPath(0.9));
        break;
    case FoodKind::Reverse:
        painter.setBrush(color);
        painter.drawEllipse(QPointF(), 0.44, 0.44);
        paintOpposedArrows(painter, theme.foodMark);
        break;
    }
}

void paintFoodMark(QPainter &painter, const Theme &theme, FoodKind kind)
{
    if (kind == FoodKind::Speed)
        painter.fillPath(boltPath(0.72), theme.foodMark);
    else if (kind == FoodKind::Reverse)
        paintOpposedArrows(painter, theme.foodMark);
    else if (theme.plainFoodHasLetter)
        paintLetterF(painter, theme.foodMark);
}

} // namespace

void paintFood(QPainter &painter, const Theme &theme, FoodKind kind)
{
    painter.save();
    painter.setPen(Qt::NoPen);
    if (theme.foodShape == FoodShape::Square) {
        // On whole pixels, like the snake's squares.
        const double pixel = 1 / painter.deviceTransform().m11();
        const double half = 0.5 - std::round((1 - theme.snakeWidth) / 2 / pixel) * pixel;
        painter.fillRect(QRectF(-half, -half, 2 * half, 2 * half), theme.food(kind));
        paintFoodMark(painter, theme, kind);
    } else {
        paintShapedFood(painter, theme, kind);
    }
    painter.restore();
}

QPixmap foodPixmap(const Theme &theme, FoodKind kind, int size, qreal pixelRatio)
{
    const int pixels = qRound(size * pixelRatio);
    QPixmap pixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(pixels / 2.0, pixels / 2.0);
        painter.scale(pixels, pixels);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.floor.front());
        painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.18, 0.18);
        painter.scale(0.8, 0.8);
        paintFood(painter, theme, kind);
    }
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

QString foodName(FoodKind kind)
{
    switch (kind) {
    case FoodKind::Speed:
        return Text::tr("Speed-up food");
    case FoodKind::Reverse:
        return Text::tr("Reverse food");
    case FoodKind::Plain:
        break;
    }
    return Text::tr("Plain food");
}

} // namespace qsnake
