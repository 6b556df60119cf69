#include "ui/board/snake_portrait.h"

#include "ui/board/board_painter.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {

void paintSnake(QPainter &painter, const QRectF &area, const std::vector<Cell> &cells,
                const SnakeLook &look, Mood mood)
{
    const QRect bounds = boundsOfCells(cells);
    if (bounds.isEmpty())
        return;

    // Cells are a whole number of device pixels wide, as on a board.
    const QLineF unit = painter.deviceTransform().map(QLineF(0, 0, 1, 0));
    const double fitting = std::min(area.width() / bounds.width(), area.height() / bounds.height());
    const int cellSize = std::max(1, qFloor(fitting * unit.length()));

    const Body body = bodyThrough(cells);
    std::vector<SnakeSlice> slices = slicesOf(body, 0, mood, body.length());
    for (SnakeSlice &slice : slices)
        slice.cell = {slice.cell.x - bounds.x(), slice.cell.y - bounds.y()};
    Theme theme{.snakeShape = SnakeShape::Living, .snakeWidth = 0.76};
    theme.snakes.front() = look.color;
    theme.skins.front() = look.skin;

    QImage image(bounds.size() * cellSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter own(&image);
    BoardPainter(theme, cellSize).paintSlices(own, slices, image.rect());
    own.end();

    QRectF target({}, image.size().toSizeF() / unit.length());
    target.moveCenter(area.center());
    painter.drawImage(target, image);
}

} // namespace qsnake
