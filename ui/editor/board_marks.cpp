#include "ui/editor/board_marks.h"

#include "core/editing/things.h"
#include "ui/board/board_view.h"
#include "ui/board/piece_art.h"
#include "ui/board/side_picture.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QPixmap>

namespace qsnake {
namespace {

constexpr QRgb guideColor = qRgb(0x2f, 0x8f, 0xff);

QRgb tintOf(Reach reach)
{
    if (reach == Reach::Sealed)
        return qRgba(0xe0, 0x40, 0x40, 0x50);
    return reach == Reach::DeadEnd ? qRgba(0xf0, 0xa0, 0x10, 0x58) : 0;
}

/// Tells the two kinds of shading apart without colour: a slash or a dot.
void paintShadingSign(QPainter &painter, Reach reach, Cell cell)
{
    if (tintOf(reach) == 0)
        return;
    const QColor color = QColor::fromRgb(tintOf(reach)).darker(125);
    if (reach == Reach::Sealed) {
        painter.setPen(QPen(color, 0));
        painter.drawLine(QLineF(cell.x + 0.25, cell.y + 0.75, cell.x + 0.75, cell.y + 0.25));
    } else {
        painter.fillRect(QRectF(cell.x + 0.42, cell.y + 0.42, 0.16, 0.16), color);
    }
}

QRect areaOf(Cell cell)
{
    return {cell.x, cell.y, 1, 1};
}

/// A cross on violet, with a rim that can be seen however small the cell is.
void paintCrash(QPainter &painter, Cell cell)
{
    const QRectF area = areaOf(cell);
    const QRectF cross = area.adjusted(0.3, 0.3, -0.3, -0.3);
    QPen rim(QColor(0xb0, 0x40, 0xe0), 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    rim.setCosmetic(true);
    painter.setPen(rim);
    painter.setBrush(QColor(0x98, 0x30, 0xc8, 0xb0));
    painter.drawRect(area);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.bottomLeft(), cross.topRight());
    painter.restore();
}

void paintUnfillable(QPainter &painter, Cell cell)
{
    painter.fillRect(QRectF(cell.x + 0.24, cell.y + 0.24, 0.52, 0.52), Qt::white);
    painter.fillRect(QRectF(cell.x + 0.31, cell.y + 0.31, 0.38, 0.38), QColor(0x20, 0x40, 0xc0));
}

/// A tint that deepens with `share`, from 0 to 1. What lies on the cell shows through it.
void paintHeat(QPainter &painter, QPoint cell, float share)
{
    QColor color = blend(QColor(0xff, 0x90, 0x00), QColor(0xe0, 0x10, 0x10), share);
    color.setAlphaF(0.18F + 0.47F * share);
    painter.fillRect(QRectF(cell, QSizeF(1, 1)).adjusted(0.04, 0.04, -0.04, -0.04), color);
}

/// One cell for a legend, which `paint` draws as the cell 0,0.
template <typename Paint>
QPixmap legendPixmap(int size, qreal pixelRatio, QRgb ground, Paint paint)
{
    QPixmap pixmap(QSize(size, size) * pixelRatio);
    pixmap.fill(QColor::fromRgba(ground));
    QPainter painter(&pixmap);
    painter.scale(pixmap.width(), pixmap.height());
    paint(painter);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

/// The cells in which two grids of one size differ, or their bounds if they are many.
template <typename T>
QRegion differences(const Grid<T> &one, const Grid<T> &other)
{
    constexpr int mostSingleCells = 64;
    QRegion region;
    Cell least{one.width(), one.height()};
    Cell most;
    int count = 0;
    for (const Cell cell : one.cells()) {
        if (one[cell] == other[cell])
            continue;
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), cell.y};
        if (++count <= mostSingleCells)
            region += areaOf(cell);
    }
    return count <= mostSingleCells ? region : areaBetween(least, most);
}

/// A line that shows on light and dark ground alike.
void paintOutline(QPainter &painter, const QRectF &rect, Qt::PenStyle style)
{
    QPen pen(Qt::white, 4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.drawRect(rect);
    pen.setColor(guideColor);
    pen.setWidth(2);
    pen.setStyle(style);
    painter.setPen(pen);
    painter.drawRect(rect);
}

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

QRegion BoardMarks::setReach(const Grid<Reach> &reach)
{
    const Grid<Reach> former = std::exchange(m_reach, reach);
    if (former.size() != reach.size())
        return QRect(QPoint(), former.size().expandedTo(reach.size()));
    return differences(former, reach);
}

QRegion BoardMarks::setCrashes(const Cells &cells)
{
    QRegion changed;
    for (const Cells &side : {std::exchange(m_crashes, cells), cells}) {
        for (const Cell cell : side)
            changed += areaOf(cell);
    }
    return changed;
}

QRegion BoardMarks::setUnfillable(const Cells &cells)
{
    return std::exchange(m_unfillable, cells) == cells ? QRect() : m_guides.board;
}

QRegion BoardMarks::setBadges(const std::vector<CellBadge> &badges)
{
    return std::exchange(m_badges, badges) == badges ? QRect() : m_guides.board;
}

QRegion BoardMarks::setHeat(const Cells &cells)
{
    QHash<QPoint, int> heat;
    for (const Cell cell : cells)
        ++heat[{cell.x, cell.y}];
    QRegion changed;
    if (heat != m_heat) {
        for (const QPoint cell : heat.keys() + m_heat.keys())
            changed += QRect(cell, cell);
    }
    m_heat = heat;
    return changed;
}

QRegion BoardMarks::setPreview(BoardPicture preview, const BoardPicture &current)
{
    QRegion cells;
    if (!preview.tiles.size().isEmpty()) {
        cells = differences(preview.tiles, current.tiles);
        if (preview.side && current.side)
            cells += cellsThatDiffer(*preview.side, *current.side);
        if (preview.slices != current.slices) {
            for (const SnakeSlice &slice : preview.slices)
                cells += areaOf(slice.cell);
            for (const SnakeSlice &slice : current.slices)
                cells += areaOf(slice.cell);
        }
    }
    if (cells == m_previewCells && preview == m_preview)
        return {};
    m_preview = std::move(preview);
    return std::exchange(m_previewCells, cells) + cells;
}

QRegion BoardMarks::setGuides(const Guides &guides)
{
    const Guides former = std::exchange(m_guides, guides);
    if (former.symmetry != guides.symmetry)
        return guides.board;

    QRegion cells;
    for (const Guides &side : {former, guides}) {
        for (const QRect &part : side.selection)
            cells += former.selection != guides.selection ? part : QRect();
        if (former.cursor != guides.cursor && side.cursor)
            cells += areaOf(*side.cursor);
    }
    return cells;
}

void BoardMarks::paint(QPainter &painter, const QRectF &exposed, const BoardView &view)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintShading(painter, exposed.toAlignedRect() & QRect(QPoint(), m_reach.size()), view);
    constexpr int hottest = 5;
    for (const auto &[cell, count] : m_heat.asKeyValueRange())
        paintHeat(painter, cell, static_cast<float>(std::min(count, hottest) - 1) / (hottest - 1));
    for (const Cell cell : m_unfillable) {
        if (exposed.intersects(areaOf(cell)))
            paintUnfillable(painter, cell);
    }
    for (const Cell cell : m_crashes)
        paintCrash(painter, cell);
    paintPreview(painter, exposed.toAlignedRect(), view.theme(), view.cellSize());
    for (const CellBadge &badge : m_badges) {
        if (exposed.intersects(areaOf(badge.cell)))
            paintCellBadge(painter, badge);
    }
    paintGuides(painter, view.theme());
    painter.restore();
}

void BoardMarks::paintShading(QPainter &painter, const QRect &cells, const BoardView &view) const
{
    constexpr int smallestWithSigns = 12;
    if (cells.isEmpty())
        return;

    const Grid<TileKey> &tiles = view.picture().tiles;
    const auto shadeOf = [&](Cell cell) {
        const bool hasThing =
            tiles.contains(cell)
            && (tiles[cell].kind == TileKey::Kind::Food || tiles[cell].decor.contents.hasPiece());
        return hasThing ? Reach::Fair : m_reach[cell];
    };

    // One pixel for each cell, so that the cost does not grow with the number of shaded ones.
    QImage tints(cells.size(), QImage::Format_ARGB32);
    for (int y = 0; y < cells.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(tints.scanLine(y));
        for (int x = 0; x < cells.width(); ++x)
            row[x] = tintOf(shadeOf({cells.left() + x, cells.top() + y}));
    }
    painter.drawImage(QRectF(cells), tints.convertToFormat(QImage::Format_ARGB32_Premultiplied));

    if (view.cellSize() >= smallestWithSigns) {
        for (const Cell cell : areaCells(cells))
            paintShadingSign(painter, shadeOf(cell), cell);
    }
}

void BoardMarks::paintPreview(QPainter &painter, const QRect &cells, const Theme &theme,
                              int cellSize)
{
    const QRegion shown = m_previewCells & cells;
    if (shown.isEmpty())
        return;
    if (!m_previewPainter || m_previewPainter->cellSize() != cellSize
        || m_previewPainter->theme().id != theme.id
        || m_previewPainter->theme().sceneryId() != theme.sceneryId()) {
        m_previewPainter.emplace(theme, cellSize);
    }

    painter.save();
    painter.setOpacity(0.55);
    painter.scale(1.0 / cellSize, 1.0 / cellSize);
    m_previewPainter->paint(painter, m_preview,
                            QTransform::fromScale(cellSize, cellSize).map(shown));
    painter.restore();
}

void BoardMarks::paintGuides(QPainter &painter, const Theme &theme) const
{
    const QRectF board(m_guides.board);
    const Symmetry symmetry = m_guides.symmetry;
    const QRectF square(turningSquareOf(m_guides.board.size()));
    const QPointF middle = (symmetry == Symmetry::QuarterTurn ? square : board).center();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(blend(guideColor, theme.text, 0.2F), 0, Qt::DashLine));
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::Both)
        painter.drawLine(QLineF(middle.x(), board.top(), middle.x(), board.bottom()));
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::Both)
        painter.drawLine(QLineF(board.left(), middle.y(), board.right(), middle.y()));
    if (symmetry == Symmetry::QuarterTurn)
        painter.drawRect(square);
    if (symmetry == Symmetry::HalfTurn || symmetry == Symmetry::QuarterTurn) {
        painter.drawLine(middle - QPointF(1, 0), middle + QPointF(1, 0));
        painter.drawLine(middle - QPointF(0, 1), middle + QPointF(0, 1));
    }

    for (const QRect &part : m_guides.selection) {
        QColor wash(guideColor);
        wash.setAlpha(0x30);
        painter.fillRect(part, wash);
        paintOutline(painter, part, Qt::DashLine);
    }
    if (m_guides.cursor)
        paintOutline(painter, areaOf(*m_guides.cursor), Qt::SolidLine);
}

QPixmap shadingPixmap(Reach reach, int size, qreal pixelRatio)
{
    return legendPixmap(size, pixelRatio, tintOf(reach),
                        [reach](QPainter &painter) { paintShadingSign(painter, reach, {}); });
}

QPixmap unfillablePixmap(int size, qreal pixelRatio)
{
    return legendPixmap(size, pixelRatio, 0,
                        [](QPainter &painter) { paintUnfillable(painter, {}); });
}

QPixmap heatPixmap(int size, qreal pixelRatio)
{
    return legendPixmap(size, pixelRatio, 0,
                        [](QPainter &painter) { paintHeat(painter, {}, 0.8F); });
}

QPixmap crashPixmap(int size, qreal pixelRatio)
{
    return legendPixmap(size, pixelRatio, 0, [](QPainter &painter) { paintCrash(painter, {}); });
}

QPixmap badgeSignPixmap(CellBadge::Kind kind, int size, qreal pixelRatio)
{
    return legendPixmap(size, pixelRatio, 0,
                        [kind](QPainter &painter) { paintBadgeSign(painter, kind); });
}

BoardLines::BoardLines(QGraphicsScene &scene, const Theme &theme)
    : m_scene(scene)
    , m_theme(theme)
{
}

void BoardLines::setLinks(const Level &level)
{
    const auto linked = std::tie(level.portals, level.pieces, m_theme.portal);
    if (m_linked == linked)
        return;
    m_linked = linked;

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

void BoardLines::setTrace(const PlayTrace &trace)
{
    m_trace.clear();
    for (std::size_t snake = 0; snake < trace.heads.size(); ++snake) {
        QPainterPath path;
        std::optional<Cell> last;
        for (const Cell cell : trace.heads[snake]) {
            // A wrap, a portal or a swap of head and tail leaves a gap.
            if (last && std::abs(cell.x - last->x) + std::abs(cell.y - last->y) == 1)
                path.lineTo(middleOf(cell));
            else
                path.moveTo(middleOf(cell));
            last = cell;
        }
        add(m_trace, path, hairPen(m_theme.snakes.at(snake), 170, 3));
    }
    QPainterPath crosses;
    for (const Cell cell : trace.crashes) {
        for (const QPointF arm : {QPointF(0.3, 0.3), QPointF(0.3, -0.3)})
            crosses.addPolygon(QPolygonF({middleOf(cell) - arm, middleOf(cell) + arm}));
    }
    if (!trace.crashes.empty()) {
        add(m_trace, crosses, hairPen(Qt::white, 255, 7));
        add(m_trace, crosses, hairPen(m_theme.danger, 255, 4));
    }
}

void BoardLines::add(Items &items, const QPainterPath &path, const QPen &pen)
{
    items.emplace_back(m_scene.addPath(path, pen));
}

} // namespace qsnake
