#include "ui/board/crate_art.h"

#include "ui/board/cell_outline.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {
namespace {

QColor woodOf(int number)
{
    constexpr std::array<QRgb, 5> stains{0xc9705a, 0x7fa6ad, 0xd6bd6a, 0xa088b8, 0x93a561};
    const std::size_t stain = number % (stains.size() + 1);
    return stain == 0 ? crateColor.lighter(108) : QColor(stains.at(stain - 1));
}

/// The gaps in the shortest tree through all cells, by Prim's method.
QList<QLineF> strutsOf(const std::vector<Cell> &cells)
{
    constexpr std::size_t mostCells = 400; // the cost grows with their square
    if (cells.size() > mostCells)
        return {};
    const auto squareOf = [](const QLineF &link) {
        return link.dx() * link.dx() + link.dy() * link.dy();
    };
    std::vector<QLineF> links; // from the tree to each cell that is not in it yet
    links.reserve(cells.size());
    for (const Cell cell : cells)
        links.emplace_back(centreOf(cells.front()), centreOf(cell));
    QList<QLineF> struts;
    while (!links.empty()) {
        const auto shortest = std::ranges::min_element(links, {}, squareOf);
        const QLineF added = *shortest;
        links.erase(shortest);
        if (squareOf(added) > 1.5)
            struts << added;
        for (QLineF &link : links) {
            if (const QLineF other(added.p2(), link.p2()); squareOf(other) < squareOf(link))
                link = other;
        }
    }
    return struts;
}

} // namespace

void paintWideCrate(QPainter &painter, const std::vector<Cell> &cells, int number)
{
    QSet<QPoint> places;
    for (const Cell cell : cells)
        places.insert({cell.x, cell.y});
    const QColor wood = woodOf(number);
    constexpr double frame = 0.19;
    painter.fillPath(outlineOf(places, 0.015, 0.14), wood.darker(270));
    painter.fillPath(outlineOf(places, 0.06, 0.1), wood.lighter(118));
    painter.fillPath(outlineOf(places, frame - 0.03, 0.06), wood.darker(175));
    painter.fillPath(outlineOf(places, frame, 0.04), wood.darker(112));

    for (const Cell cell : cells) {
        const double left = places.contains({cell.x - 1, cell.y}) ? 0 : frame;
        const double right = places.contains({cell.x + 1, cell.y}) ? 1 : 1 - frame;
        for (const double y : {0.37, 0.6})
            painter.fillRect(QRectF(cell.x + left, cell.y + y, right - left, 0.03),
                             wood.darker(145));
        painter.setBrush(wood.darker(240));
        painter.drawEllipse(centreOf(cell), 0.085, 0.085);
        painter.setBrush(wood.lighter(145));
        painter.drawEllipse(centreOf(cell), 0.055, 0.055);
    }
}

void paintStruts(QPainter &painter, const std::vector<Cell> &cells, int number)
{
    const QList<QLineF> struts = strutsOf(cells);
    painter.setPen(QPen(woodOf(number).darker(240), 0.14));
    painter.drawLines(struts);
    painter.setPen(QPen(woodOf(number).lighter(118), 0.075));
    painter.drawLines(struts);
    painter.setPen(Qt::NoPen);
}

} // namespace qsnake
