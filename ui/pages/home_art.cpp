#include "ui/pages/home_art.h"

#include "core/storage/daily.h"
#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/board/ground_art.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"
#include "ui/board/snake_portrait.h"
#include "ui/pages/page_art.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace qsnake {
namespace {

/// A field on which things are placed by cells. It leaves the painter measuring in those.
class Stage
{
public:
    Stage(QPainter &painter, QSize size, Theme theme, int cellSize)
        : m_painter(painter)
        , m_theme(std::move(theme))
        , m_cellSize(std::max(1, cellSize))
    {
        paintField(painter, size, m_theme, m_cellSize);
        painter.scale(m_cellSize, m_cellSize);
        painter.setPen(Qt::NoPen);
    }

    /// For a card: three cells by three, in the middle.
    Stage(QPainter &painter, QSize size, Theme theme)
        : Stage(painter, size, std::move(theme), std::min(size.width(), size.height()) * 3 / 10)
    {
        painter.translate(QPointF(size.width(), size.height()) / (2.0 * m_cellSize)
                          - QPointF(1.5, 1.5));
    }

    void snake(const std::vector<Cell> &cells, int index = 0, Mood mood = Mood::Calm) const
    {
        paintSnake(m_painter, boundsOfCells(cells), cells, m_theme.snakeLook(index), mood);
    }

    void food(QPointF centre, FoodKind kind, double size = 1) const
    {
        m_painter.save();
        m_painter.translate(centre);
        m_painter.scale(size, size);
        paintFood(m_painter, m_theme, kind);
        m_painter.restore();
    }

    void piece(Cell cell, PieceKind kind) const
    {
        m_painter.save();
        m_painter.translate(cell.x + 0.5, cell.y + 0.5);
        paintDecor(m_painter, m_theme, Decor::of(kind));
        m_painter.restore();
    }

    /// A straight wall from left to right.
    void wall(Cell from, int length) const
    {
        for (int step = 0; step < length; ++step) {
            const Cell cell{from.x + step, from.y};
            const int joined = (step > 0 ? sideOf(Direction::Left) : 0)
                               | (step < length - 1 ? sideOf(Direction::Right) : 0);
            m_painter.save();
            m_painter.translate(cell.x, cell.y);
            m_painter.scale(1.0 / m_cellSize, 1.0 / m_cellSize);
            paintWall(m_painter, m_theme, m_cellSize, static_cast<Sides>(joined),
                      CellLook::at(cell, m_theme));
            m_painter.restore();
        }
    }

private:
    QPainter &m_painter;
    Theme m_theme;
    int m_cellSize;
};

/// A theme with a plain floor in one tint, so that each card has a colour of its own.
Theme tintedTheme(const Settings &settings, const QColor &tint)
{
    Theme theme = pageTheme(settings, {});
    if (!colors().outline) {
        const QColor floor =
            theme.isDark() ? blend(colors().backdrop, tint, 0.34F) : blend(Qt::white, tint, 0.36F);
        theme.floor = {floor, floor};
    }
    return theme;
}

} // namespace

void paintHomeField(QPainter &painter, QSize size, const Settings &settings)
{
    const int rows = std::max(5, 17 * size.height() / size.width());
    const int cellSize = (size.height() + rows - 1) / rows;
    const int columns = size.width() / cellSize;
    const Stage stage(painter, size, pageTheme(settings), cellSize);
    const int top = (rows - 3) / 2;
    const int reach = std::max(6, columns * 3 / 5 - 3);

    std::vector<Cell> body;
    for (int x = reach; x >= 5; --x)
        body.push_back({x, top + 1});
    for (const auto &[x, y] :
         {std::pair(5, 2), {4, 2}, {3, 2}, {3, 1}, {3, 0}, {2, 0}, {1, 0}, {1, 1}, {1, 2}})
        body.push_back({x, top + y});
    stage.snake(body);
    stage.food({reach + 2.5, top + 1.5}, FoodKind::Plain);
}

void paintSettingsField(QPainter &painter, QSize size, const Settings &settings)
{
    constexpr int columns = 14;
    const int cellSize = std::min(size.width() / columns + 1, size.height() / 3);
    const Stage stage(painter, size, pageTheme(settings), cellSize);
    const int top = (size.height() / std::max(1, cellSize) - 1) / 2;
    stage.snake({{6, top},
                 {5, top},
                 {4, top},
                 {4, top + 1},
                 {3, top + 1},
                 {2, top + 1},
                 {2, top},
                 {1, top}});
    stage.food({8.5, top + 0.5}, FoodKind::Plain);
    if (settings.rules.speedFood)
        stage.food({10.5, top + 1.5}, FoodKind::Speed);
    if (settings.rules.reverseFood)
        stage.food({12.5, top + 0.5}, FoodKind::Reverse);
}

void paintCampaignPicture(QPainter &painter, QSize size, const Settings &settings)
{
    const Stage stage(painter, size, tintedTheme(settings, 0x62c32e));
    QPainterPath trail({-0.6, 2.7});
    trail.cubicTo(1, 2.3, 2.6, 2.8, 2.3, 1.9);
    trail.cubicTo(2.1, 1.3, 0.5, 1.8, 0.7, 1.1);
    trail.cubicTo(0.9, 0.6, 1.5, 0.9, 2.1, 0.8);
    painter.strokePath(trail, QPen(QColor(0xfff3cf), 0.36, Qt::SolidLine, Qt::RoundCap));
    painter.setPen(QPen(Qt::white, 0.07));
    painter.setBrush(QColor(0x2f9e55));
    for (const QPointF stop : {QPointF(0.65, 2.52), {2.3, 2.1}, {0.72, 1.2}})
        painter.drawEllipse(stop, 0.3, 0.3);
    paintStar(painter, {1.55, 0.12, 1.25, 1.25}, true);
}

void paintPuzzlesPicture(QPainter &painter, QSize size, const Settings &settings)
{
    const Stage stage(painter, size, tintedTheme(settings, 0x3f9cf5));
    stage.piece({2, 0}, PieceKind::Key);
    stage.piece({2, 2}, PieceKind::Crate);
    stage.snake({{1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}});
}

void paintEndlessPicture(QPainter &painter, QSize size, const Settings &settings)
{
    const Stage stage(painter, size, tintedTheme(settings, 0x9a72f5));
    // A snake that chases its tail round a figure of eight.
    QPolygonF body;
    for (int step = 0; step <= 84; ++step) {
        const double angle = 5.05 + step * 2 * std::numbers::pi / 100;
        body << QPointF(1.5 + 1.3 * std::cos(angle), 1.5 + 0.62 * std::sin(2 * angle));
    }
    const SnakeLook look = pageTheme(settings).snakeLook(0);
    for (const QPolygonF &half : {QPolygonF(body.first(46)), QPolygonF(body.sliced(40))}) {
        painter.setPen(roundPen(look.color.darker(135), 0.44));
        painter.drawPolyline(half.first() == body.first() ? half : QPolygonF(half.sliced(5)));
        painter.setPen(roundPen(look.color, 0.36));
        painter.drawPolyline(half);
    }
    painter.translate(body.back());
    painter.rotate(-QLineF(body[body.size() - 2], body.back()).angle());
    paintSnake(painter, QRectF(-0.33, -0.33, 0.66, 0.66), {{0, 0}}, look);
}

void paintDailyPicture(QPainter &painter, QSize size, const Settings &settings)
{
    const Stage stage(painter, size, tintedTheme(settings, 0xffb627));
    const QRectF leaf(0.4, 0.45, 2.2, 2.2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe2493f));
    painter.drawRoundedRect(leaf.adjusted(0, 0, 0, -0.5), 0.3, 0.3);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(leaf.adjusted(0, 0.6, 0, 0), 0.3, 0.3);
    painter.drawRect(leaf.adjusted(0, 0.6, 0, -1));
    painter.setPen(QPen(QColor(0x5b2320), 0.17, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLineF>{{1, 0.3, 1, 0.66}, {2, 0.3, 2, 0.66}});

    const QRectF number = painter.transform().mapRect(leaf.adjusted(0, 0.55, 0, 0));
    painter.resetTransform();
    painter.setFont(gameFont(qRound(number.height() * 0.78), true));
    painter.drawText(number, Qt::AlignCenter, QString::number(today().day()));
}

void paintModesPicture(QPainter &painter, QSize size, const Settings &settings)
{
    const Stage stage(painter, size, tintedTheme(settings, 0xff7a8a));
    stage.food({0.85, 0.85}, FoodKind::Speed, 1.35);
    stage.food({2.15, 0.85}, FoodKind::Reverse, 1.35);
    stage.food({0.85, 2.15}, FoodKind::Bonus, 1.35);
    stage.food({2.15, 2.15}, FoodKind::Plain, 1.35);
}

void paintMatchPicture(QPainter &painter, QSize size, const Settings &settings)
{
    const Stage stage(painter, size, tintedTheme(settings, 0x9a72f5));
    stage.snake({{1, 0}, {0, 0}, {0, 1}, {0, 2}});
    stage.snake({{1, 2}, {2, 2}, {2, 1}, {2, 0}}, 1);
    stage.food({1.5, 1.5}, FoodKind::Plain);
}

void paintMakePicture(QPainter &painter, QSize size, const Settings &settings)
{
    Theme theme = tintedTheme(settings, 0x22c7b8);
    theme.grid = blend(theme.floor.front(), Qt::white, 0.5F);
    const Stage stage(painter, size, theme);
    stage.wall({0, 2}, 2);
    stage.food({0.5, 0.5}, FoodKind::Plain);

    painter.translate(1.25, 1.85); // the pencil's tip
    painter.rotate(-46);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xf7788a));
    painter.drawRoundedRect(QRectF(1.4, -0.27, 0.65, 0.54), 0.15, 0.15);
    painter.fillRect(QRectF(0.55, -0.27, 1.15, 0.54), QColor(0xffc93c));
    painter.fillRect(QRectF(0.55, 0.09, 1.15, 0.18), QColor(0xe5a416));
    painter.setBrush(QColor(0xfff0d2));
    painter.drawPolygon(QPolygonF({{0, 0}, {0.56, -0.27}, {0.56, 0.27}}));
    painter.setBrush(QColor(0x33404a));
    painter.drawPolygon(QPolygonF({{0, 0}, {0.22, -0.105}, {0.22, 0.105}}));
}

} // namespace qsnake
