#include "ui/board/ground_art.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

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

void paintFloor(QPainter &painter, const Theme &theme, int size, int shade)
{
    painter.fillRect(0, 0, size, size, theme.floor.at(shade));
    if (theme.grid && size >= smallestDetailedCell) {
        painter.fillRect(size - 1, 0, 1, size, *theme.grid);
        painter.fillRect(0, size - 1, size, 1, *theme.grid);
    }
}

void paintWall(QPainter &painter, const Theme &theme, int size, Sides joined)
{
    const bool detailed = size >= smallestDetailedCell;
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

void paintPortal(QPainter &painter, const Theme &theme, int size, int pair)
{
    // Each pair has a letter, and its own hue for those who can use that.
    constexpr float hueStep = 0.382F;
    const QColor base = theme.portal;
    const QColor color =
        QColor::fromHsvF(std::fmod(base.hsvHueF() + static_cast<float>(pair) * hueStep, 1.0F),
                         base.hsvSaturationF(), base.valueF());
    const QRectF cell(0, 0, size, size);
    painter.setBrush(color);
    painter.drawRoundedRect(cell, size * 0.22, size * 0.22);
    if (size < smallestDetailedCell)
        return;

    painter.setBrush(color.darker(330));
    painter.drawEllipse(cell.center(), size * 0.41, size * 0.41);

    constexpr QStringView letters = u"ABCDEHJKLMNSTVXZ"; // none that looks like another
    QFont font;
    font.setBold(true);
    font.setPixelSize(qRound(size * 0.6));
    QPainterPath letter;
    letter.addText(0, 0, font, letters.at(pair));
    painter.fillPath(letter.translated(cell.center() - letter.boundingRect().center()), Qt::white);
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
