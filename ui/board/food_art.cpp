#include "ui/board/food_art.h"

#include "core/table.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace qsnake {
namespace {

void paintApple(QPainter &painter, const QColor &color, const QColor & /*mark*/)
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

QPainterPath starPath(double radius)
{
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = std::numbers::pi * corner / 5;
        corners << QPointF(std::sin(angle), 0.08 - std::cos(angle)) * radius
                       * (corner % 2 == 0 ? 1 : 0.5);
    }
    QPainterPath star;
    star.addPolygon(corners);
    star.closeSubpath();
    return star;
}

void paintOutlined(QPainter &painter, const QPainterPath &shape, const QColor &color)
{
    painter.setPen(roundPen(color.darker(170), 0.06));
    painter.setBrush(color);
    painter.drawPath(shape);
}

/// A mushroom.
void paintShrinkFood(QPainter &painter, const QColor &color, const QColor & /*mark*/)
{
    QPainterPath stem;
    stem.addRoundedRect(QRectF(-0.13, -0.05, 0.26, 0.46), 0.1, 0.1);
    paintOutlined(painter, stem, QColor(0xf6, 0xee, 0xdc));
    QPainterPath cap({-0.42, 0.06});
    cap.cubicTo({-0.42, -0.54}, {0.42, -0.54}, {0.42, 0.06});
    cap.closeSubpath();
    paintOutlined(painter, cap, color);
    painter.fillRect(QRectF(-0.17, -0.19, 0.34, 0.1), Qt::white);
}

struct FoodArt
{
    FoodKind kind;
    QRgb usualColor;
    void (*paintShape)(QPainter &painter, const QColor &color, const QColor &mark);
    /// The symbol on its square, in a theme whose foods are squares.
    void (*paintMark)(QPainter &painter, const QColor &mark);
    /// Its shape in cells that are too small for detail: three rows of three blocks.
    std::string_view blocks;
};

constexpr std::array<FoodArt, foodKindCount> foodArt{{
    {FoodKind::Plain, 0xd92d32, paintApple, paintLetterF, "### ### ###"},
    {FoodKind::Speed, 0xf5a300,
     [](QPainter &painter, const QColor &color, const QColor &) {
         paintOutlined(painter, boltPath(0.9), color);
     },
     [](QPainter &painter, const QColor &mark) { painter.fillPath(boltPath(0.72), mark); },
     ".## .#. ##."},
    {FoodKind::Reverse, 0x2a5fd6,
     [](QPainter &painter, const QColor &color, const QColor &mark) {
         painter.setBrush(color);
         painter.drawEllipse(QPointF(), 0.44, 0.44);
         paintOpposedArrows(painter, mark);
     },
     paintOpposedArrows, "### #.# ###"},
    {FoodKind::Bonus, 0xb02fc9,
     [](QPainter &painter, const QColor &color, const QColor &) {
         paintOutlined(painter, starPath(0.45), color);
     },
     [](QPainter &painter, const QColor &mark) { painter.fillPath(starPath(0.4), mark); },
     "#.# .#. #.#"},
    {FoodKind::Shrink, 0x9a4fd0, paintShrinkFood,
     [](QPainter &painter, const QColor &mark) {
         painter.fillRect(QRectF(-0.28, -0.07, 0.56, 0.14), mark);
     },
     "### .#. .#."},
}};

static_assert(isInOrderOf(foodArt, &FoodArt::kind));

const FoodArt &artOf(FoodKind kind)
{
    return foodArt.at(static_cast<std::size_t>(kind));
}

/// Draws the three rows of blocks, with their edges on whole pixels.
void paintBlocks(QPainter &painter, std::string_view blocks, const QColor &color, int pixels)
{
    const int outer = pixels / 3;
    const std::array edges{0, outer, pixels - outer, pixels};
    const auto edge = [&](int third) { return double(edges.at(third)) / pixels - 0.5; };
    for (const Cell block : CellRange({3, 3})) {
        if (blocks[4 * block.y + block.x] == '#')
            painter.fillRect(QRectF(QPointF(edge(block.x), edge(block.y)),
                                    QPointF(edge(block.x + 1), edge(block.y + 1))),
                             color);
    }
}

} // namespace

void paintFood(QPainter &painter, const Theme &theme, FoodKind kind)
{
    painter.save();
    painter.setPen(Qt::NoPen);
    const int pixels = std::max(qRound(painter.deviceTransform().m11()), 1);
    if (pixels < (theme.foodShape == FoodShape::Square ? 14 : 9)) {
        paintBlocks(painter, artOf(kind).blocks, theme.food(kind), pixels);
    } else if (theme.foodShape == FoodShape::Square) {
        // On whole pixels, like the snake's squares.
        const double pixel = 1 / painter.deviceTransform().m11();
        const double half = 0.5 - std::round((1 - theme.snakeWidth) / 2 / pixel) * pixel;
        painter.fillRect(QRectF(-half, -half, 2 * half, 2 * half), theme.food(kind));
        if (kind != FoodKind::Plain || theme.plainFoodHasLetter)
            artOf(kind).paintMark(painter, theme.foodMark);
    } else {
        artOf(kind).paintShape(painter, theme.food(kind), theme.foodMark);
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

QColor usualFoodColor(FoodKind kind)
{
    return artOf(kind).usualColor;
}

} // namespace qsnake
