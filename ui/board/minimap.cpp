#include "ui/board/minimap.h"

#include "ui/board/board_view.h"
#include "ui/board/piece_art.h"

#include <QMouseEvent>
#include <QPainter>

namespace qsnake {
namespace {

constexpr int minimapBorder = 2;

bool isThing(TileKey tile)
{
    return tile.kind == TileKey::Kind::Food || tile.kind == TileKey::Kind::Portal
           || tile.decor.contents.hasPiece();
}

QColor dotColorOf(TileKey tile, const Theme &theme)
{
    switch (tile.kind) {
    case TileKey::Kind::Wall:
        return theme.wall;
    case TileKey::Kind::Portal:
        return theme.portal;
    case TileKey::Kind::Food:
        return theme.food(static_cast<FoodKind>(tile.variant));
    case TileKey::Kind::Body:
    case TileKey::Kind::CrashedBody:
        return theme.snakes.at(tile.variant);
    case TileKey::Kind::Floor:
        break;
    }
    if (tile.decor.contents.tile() == Tile::Spike)
        return theme.danger;
    if (tile.decor.contents.loosePiece())
        return crateColor;
    return tile.decor.contents.fixture() ? pieceColor(tile.decor.contents.colour())
                                         : theme.floor.front();
}

} // namespace

Minimap::Minimap(BoardView &view)
    : QWidget(&view)
    , m_view(view)
{
    setAccessibleName(tr("Map of the whole board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(&view, &BoardView::visibleAreaChanged, this, &Minimap::place);
    connect(&view, &BoardView::cellsChanged, this, &Minimap::noteChange);
    connect(&view, &BoardView::themeChanged, this, [this] { m_cells = {}; });
    hide();
}

void Minimap::setCorner(Qt::Corner corner)
{
    if (std::exchange(m_corner, corner) != corner)
        place();
}

void Minimap::place()
{
    constexpr int gap = 8;
    const QSize board = m_view.picture().tiles.size();
    const QRect room = m_view.viewport()->geometry().adjusted(gap, gap, -gap, -gap);
    const QSizeF area = m_view.visibleArea().size();
    if (area.width() >= board.width() && area.height() >= board.height()) {
        hide();
        m_cells = {};
        return;
    }
    const int side = std::clamp(std::min(room.width(), room.height()) / 4, 60, 200);
    QRect own({}, board.scaled(side, side, Qt::KeepAspectRatio)
                      .expandedTo({8, 8})
                      .grownBy(QMargins() + minimapBorder));
    const bool isLeft = m_corner == Qt::TopLeftCorner || m_corner == Qt::BottomLeftCorner;
    const bool isTop = m_corner == Qt::TopLeftCorner || m_corner == Qt::TopRightCorner;
    own.moveTo(isLeft ? room.left() : room.right() - own.width(),
               isTop ? room.top() : room.bottom() - own.height());
    setGeometry(own);
    show();
    update();
}

void Minimap::noteChange(const QRect &cells)
{
    constexpr int mostParts = 64;
    if (isHidden())
        return;
    m_stale = m_stale.rectCount() < mostParts ? m_stale + cells : m_stale.boundingRect() | cells;
    update();
}

void Minimap::refreshCells()
{
    const Grid<TileKey> &tiles = m_view.picture().tiles;
    if (m_cells.size() != tiles.size()) {
        m_cells = QImage(tiles.size(), QImage::Format_RGB32);
        m_stale = m_cells.rect();
        m_things.clear();
    }
    const QRegion stale = std::exchange(m_stale, {}) & m_cells.rect();
    std::erase_if(m_things, [&stale](QPoint cell) { return stale.contains(cell); });
    for (const QRect &part : stale) {
        for (const Cell offset : CellRange(part.size())) {
            const Cell cell{part.left() + offset.x, part.top() + offset.y};
            m_cells.setPixel(cell.x, cell.y, dotColorOf(tiles[cell], m_view.theme()).rgb());
            if (isThing(tiles[cell]))
                m_things.emplace_back(cell.x, cell.y);
        }
    }
}

QTransform Minimap::cellsToPixels() const
{
    const QSizeF inner = size().shrunkBy(QMargins() + minimapBorder);
    const QSize board = m_view.picture().tiles.size();
    return QTransform::fromTranslate(minimapBorder, minimapBorder)
        .scale(inner.width() / board.width(), inner.height() / board.height());
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    refreshCells();
    const Theme &theme = m_view.theme();
    const QTransform toPixels = cellsToPixels();
    QPainter painter(this);
    painter.fillRect(rect(), theme.text);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toPixels.m11() < 1);
    painter.drawImage(toPixels.mapRect(QRectF(m_cells.rect())), m_cells);

    const auto paintDot = [&](QPoint cell, const QColor &color) {
        const qreal side = std::max(toPixels.m11(), 4.0);
        const QPointF middle = toPixels.map(cell + QPointF(0.5, 0.5));
        painter.fillRect(QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side), color);
    };
    for (const QPoint cell : m_things)
        paintDot(cell, m_cells.pixelColor(cell));
    for (const SnakeSlice &slice : m_view.picture().slices)
        paintDot({slice.cell.x, slice.cell.y}, theme.snakes.at(slice.snake));
    if (const std::optional<SideView> &side = m_view.picture().side) {
        for (const BodyPose &body : side->bodies) {
            for (const Cell cell : body.cells)
                paintDot(QPoint(cell.x, cell.y) + body.offset.toPoint(),
                         body.isSnake ? theme.snakes.at(body.number) : crateColor);
        }
    }
    painter.setPen(contrastingColor(theme.floor.front()));
    // Where the view reaches across a wrap, its frame is drawn in parts.
    const QSize board = m_cells.size();
    for (const Cell copy : CellRange({3, 3})) {
        const QPoint shift((copy.x - 1) * board.width(), (copy.y - 1) * board.height());
        const QRectF part = m_view.visibleArea().translated(shift) & QRectF(m_cells.rect());
        if (!part.isEmpty() && (shift.x() == 0 || wraps(m_view.repeats(), Direction::Right))
            && (shift.y() == 0 || wraps(m_view.repeats(), Direction::Down)))
            painter.drawRect(toPixels.mapRect(part));
    }
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    emit placeChosen(cellsToPixels().inverted().map(event->position()));
}

} // namespace qsnake
