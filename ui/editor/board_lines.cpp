#include "ui/editor/board_lines.h"

#include "ui/board/piece_art.h"

#include <QGraphicsScene>

namespace qsnake {
namespace {

QPointF middleOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Its width is in pixels, whatever the zoom.
QPen hairPen(QColor color, int alpha, qreal width, Qt::PenStyle style = Qt::SolidLine)
{
    color.setAlpha(alpha);
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

} // namespace

BoardLines::BoardLines(QGraphicsScene &scene, const Theme &theme)
    : m_scene(scene)
    , m_theme(theme)
{
}

void BoardLines::setLinks(const Level &level)
{
    if (m_linked.first == level.portals && m_linked.second == level.pieces)
        return;
    m_linked = {level.portals, level.pieces};
    std::map<std::optional<Colour>, QPainterPath> paths;
    for (const Link &link : linksOf(level)) {
        // From rim to rim, so that it covers neither of the two.
        const QLineF line(middleOf(link.from), middleOf(link.to));
        const qreal rim = 0.45 / std::max(line.length(), 1.0);
        paths[link.colour].addPolygon(QPolygonF({line.pointAt(rim), line.pointAt(1 - rim)}));
    }
    m_links.clear();
    for (const auto &[colour, path] : paths)
        add(m_links, path, hairPen(colour ? pieceColor(*colour) : m_theme.portal, 150, 1.5));
}

void BoardLines::setTrail(const Trail &trail)
{
    m_trail.clear();
    for (std::size_t snake = 0; snake < trail.heads.size(); ++snake) {
        QPainterPath path;
        std::optional<Cell> last;
        for (const Cell cell : trail.heads[snake]) {
            // A wrap, a portal or a swap of head and tail leaves a gap.
            if (last && std::abs(cell.x - last->x) + std::abs(cell.y - last->y) == 1)
                path.lineTo(middleOf(cell));
            else
                path.moveTo(middleOf(cell));
            last = cell;
        }
        add(m_trail, path, hairPen(m_theme.snakes.at(snake), 170, 3));
    }
    QPainterPath crosses;
    for (const Cell cell : trail.crashes) {
        for (const QPointF arm : {QPointF(0.3, 0.3), QPointF(0.3, -0.3)})
            crosses.addPolygon(QPolygonF({middleOf(cell) - arm, middleOf(cell) + arm}));
    }
    if (!trail.crashes.empty()) {
        add(m_trail, crosses, hairPen(Qt::white, 255, 7));
        add(m_trail, crosses, hairPen(m_theme.danger, 255, 4));
    }
}

void BoardLines::setSolution(const QList<QLine> &steps)
{
    // Each move is a small arrow on the right-hand side, so that a way back does not hide the way
    // there.
    QPainterPath arrows;
    for (const QLine &step : steps) {
        const QPointF ahead(step.dx(), step.dy());
        const QPointF right(-ahead.y(), ahead.x());
        const QPointF from = middleOf({step.x1(), step.y1()}) + right * 0.13;
        const QPointF tip = from + ahead * 0.78;
        arrows.addPolygon(QPolygonF({from + ahead * 0.2, tip}));
        arrows.addPolygon(
            QPolygonF({tip - ahead * 0.13 - right * 0.09, tip, tip - ahead * 0.13 + right * 0.09}));
    }
    m_solution.clear();
    if (!steps.isEmpty())
        add(m_solution, arrows, {m_theme.text, 0.045, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
}

void BoardLines::add(Items &items, const QPainterPath &path, const QPen &pen)
{
    items.emplace_back(m_scene.addPath(path, pen));
}

} // namespace qsnake
