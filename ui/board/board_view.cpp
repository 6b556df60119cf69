#include "ui/board/board_view.h"

#include "core/rules/presets.h"
#include "ui/board/ground_art.h"
#include "ui/board/land_art.h"
#include "ui/board/side_picture.h"

#include <QApplication>
#include <QPaintEvent>

namespace qsnake {
namespace {

// In device-independent pixels.
constexpr int frameThickness = 6;
constexpr int boardMargin = frameThickness + 7;

QRectF areaOf(const SnakeSlice &slice)
{
    return QRect(slice.cell.x, slice.cell.y, 1, 1);
}

QRectF areaOf(const BoardOverlay &overlay)
{
    return {overlay.place - QPointF(1, 1), QSizeF(2, 2)};
}

} // namespace

BoardView::BoardView(QWidget *parent)
    : QGraphicsView(parent)
    , m_themeId(presetTheme(Preset::Standard))
    , m_theme(loadTheme(m_themeId, QApplication::palette()))
    , m_painter(std::make_unique<BoardPainter>(m_theme, 1))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false); // dropped files are for the window
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Board"));
}

void BoardView::setTheme(const QString &id)
{
    if (std::exchange(m_themeId, id) != id)
        applyTheme();
}

void BoardView::setSnakeColors(const std::array<int, limits::maxStarts> &order)
{
    if (std::exchange(m_snakeColors, order) != order)
        applyTheme();
}

void BoardView::setSkin(Skin skin)
{
    if (std::exchange(m_skin, skin) != skin)
        applyTheme();
}

void BoardView::applyTheme()
{
    Theme loaded =
        withSnakes(withScenery(loadTheme(m_themeId, QApplication::palette()), m_picture.scenery),
                   m_snakeColors, m_skin);
    if (loaded.id == theme().id && loaded.sceneryId() == theme().sceneryId()
        && loaded.snakes == theme().snakes && loaded.skins == theme().skins)
        return;
    m_theme = std::move(loaded);
    m_painter = std::make_unique<BoardPainter>(m_theme, cellSize());
    viewport()->update();
    emit themeChanged();
}

void BoardView::setPicture(BoardPicture picture)
{
    if (picture.tiles.size() != m_picture.tiles.size() || picture.wrap != m_picture.wrap
        || picture.scenery != m_picture.scenery
        || picture.side.has_value() != m_picture.side.has_value()) {
        m_picture = std::move(picture);
        layOutBoard();
        viewport()->update();
        emit cellsChanged({{}, m_picture.tiles.size()});
        applyTheme();
        return;
    }

    QRect changed;
    for (const Cell cell : picture.tiles.cells()) {
        if (picture.tiles[cell] != m_picture.tiles[cell])
            changed |= QRect(cell.x, cell.y, 1, 1);
    }
    m_picture.tiles = std::move(picture.tiles);
    if (!changed.isEmpty())
        updateCells(changed);
    if (picture.side) {
        if (!changed.isEmpty())
            updateArea(changed + (QMargins() + landReach));
        setSideView(std::move(*picture.side));
    }
    setMovingParts(std::move(picture.slices), std::move(picture.overlays));
}

void BoardView::setTile(Cell cell, TileKey tile)
{
    if (std::exchange(m_picture.tiles[cell], tile) != tile)
        updateCells({cell.x, cell.y, 1, 1});
}

void BoardView::setMovingParts(std::vector<SnakeSlice> slices, std::vector<BoardOverlay> overlays)
{
    // Neighbours are joined first, since each rectangle costs more to repaint than its pixels do.
    QVarLengthArray<QRectF, 16> areas;
    const auto addMissing = [&areas](const auto &these, const auto &among) {
        for (const auto &thing : these) {
            if (std::ranges::find(among, thing) != among.end())
                continue;
            const QRectF area = areaOf(thing);
            const auto touching = std::ranges::find_if(areas, [&area](const QRectF &other) {
                return other.intersects(area + (QMarginsF() + 0.5));
            });
            if (touching == areas.end())
                areas.append(area);
            else
                *touching |= area;
        }
    };
    addMissing(slices, m_picture.slices);
    addMissing(m_picture.slices, slices);
    m_picture.slices = std::move(slices);
    for (const QRectF &area : areas)
        emit cellsChanged(area.toRect());

    addMissing(overlays, m_picture.overlays);
    addMissing(m_picture.overlays, overlays);
    m_picture.overlays = std::move(overlays);
    for (const QRectF &area : areas)
        updateArea(area);
}

void BoardView::setSideView(SideView side)
{
    const QRegion changed = cellsThatDiffer(*m_picture.side, side);
    m_picture.side = std::move(side);
    for (const QRect &cells : changed)
        updateCells(cells);
}

void BoardView::lookAt(std::optional<QPointF> place, Wrap repeats)
{
    if (place == m_lookedAt && repeats == m_repeats)
        return;
    m_lookedAt = place;
    m_repeats = repeats;
    layOutBoard();
    viewport()->update();
}

void BoardView::showChanges()
{
    if (const std::optional<QRegion> held = std::exchange(m_held, std::nullopt))
        viewport()->update(*held);
}

int BoardView::fittingCellSize() const
{
    const QSizeF cells = pictureSize().expandedTo({1, 1});
    const QSizeF pixels =
        (maximumViewportSize() - QSize(2, 2) * boardMargin).toSizeF() * devicePixelRatioF();
    return std::max(
        1, qFloor(std::min(pixels.width() / cells.width(), pixels.height() / cells.height())));
}

void BoardView::setCellSize(std::optional<int> devicePixels)
{
    m_fixedCellSize = devicePixels;
    layOutBoard();
}

Cell BoardView::cellAt(QPointF point) const
{
    const QPointF place = viewportTransform().inverted().map(point);
    return {qFloor(place.x()), qFloor(place.y())};
}

QRectF BoardView::cellRect(Cell cell) const
{
    return viewportTransform().mapRect(QRectF(cell.x, cell.y, 1, 1));
}

QRectF BoardView::visibleArea() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

bool BoardView::event(QEvent *event)
{
    if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::PaletteChange)
        applyTheme();
    return QGraphicsView::event(event);
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    layOutBoard();
    QGraphicsView::resizeEvent(event);
}

void BoardView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    emit visibleAreaChanged();
}

void BoardView::paintEvent(QPaintEvent *event)
{
    if (devicePixelRatioF() != m_pixelRatio) // the window went to another screen
        layOutBoard();
    m_exposed = event->region();
    QGraphicsView::paintEvent(event);
    m_exposed.reset();
}

void BoardView::drawBackground(QPainter *painter, const QRectF &rect)
{
    // Switches to device pixels, with the board's corner on a whole one.
    const QTransform sceneToDevice = painter->deviceTransform();
    const QTransform viewportToDevice = painter->worldTransform().inverted() * sceneToDevice;
    const QPoint corner = sceneToDevice.map(QPointF()).toPoint();
    const QTransform boardToViewport =
        QTransform::fromTranslate(corner.x(), corner.y()) * viewportToDevice.inverted();

    const QTransform viewportToBoard = boardToViewport.inverted();
    QRegion exposed;
    for (const QRect &part :
         m_exposed.value_or(painter->worldTransform().mapRect(rect).toAlignedRect())) {
        exposed += viewportToBoard.mapRect(QRectF(part)).toAlignedRect();
    }

    painter->save();
    painter->setWorldTransform(boardToViewport);
    painter->setRenderHint(QPainter::Antialiasing, false);
    paintBoards(*painter, exposed);
    painter->restore();
}

/// In device pixels.
void BoardView::paintBoards(QPainter &painter, const QRegion &exposed)
{
    if (m_picture.side) {
        paintSideView(painter, exposed);
        return;
    }
    const QRect board(QPoint(), m_picture.tiles.size() * cellSize());
    // It repeats only where it is larger than the view, so one copy on each side is enough.
    const int columns = wraps(m_repeats, Direction::Right) ? 3 : 1;
    const int rows = wraps(m_repeats, Direction::Down) ? 3 : 1;
    const QRect all(-(columns / 2) * board.width(), -(rows / 2) * board.height(),
                    columns * board.width(), rows * board.height());
    if (!all.contains(exposed.boundingRect())) {
        for (const QRect &outside : exposed.subtracted(all))
            painter.fillRect(outside, theme().surround);
        paintFrame(painter, theme(), all, qRound(frameThickness * m_pixelRatio), m_picture.wrap);
    }
    for (const Cell copy : CellRange({columns, rows})) {
        const QPoint corner =
            all.topLeft() + QPoint(copy.x * board.width(), copy.y * board.height());
        painter.translate(corner);
        m_painter->paint(painter, m_picture, exposed.translated(-corner));
        painter.translate(-corner);
    }
}

void BoardView::paintSideView(QPainter &painter, const QRegion &exposed)
{
    m_painter->paint(painter, m_picture, exposed);
    if (!m_dimsSurroundings)
        return;
    const QRect board(QPoint(), m_picture.tiles.size() * cellSize());
    for (const QRect &outside : exposed.subtracted(board))
        painter.fillRect(outside, translucent(theme().surround, 0.6));
    paintFrame(painter, theme(), board, qRound(2 * m_pixelRatio), Wrap::None);
}

QSizeF BoardView::pictureSize() const
{
    return m_picture.tiles.size() + QSizeF(0, m_picture.side ? SideView::seaDepth : 0);
}

void BoardView::layOutBoard()
{
    const QSizeF cells = pictureSize();
    if (cells.isEmpty())
        return;

    m_pixelRatio = devicePixelRatioF();
    const int size = std::max(1, m_fixedCellSize.value_or(fittingCellSize()));
    const bool resized = size != cellSize();
    if (resized)
        m_painter = std::make_unique<BoardPainter>(theme(), size);

    const qreal scale = size / m_pixelRatio;
    const qreal margin = (boardMargin - 1) / scale;
    setTransform(QTransform::fromScale(scale, scale));
    // A scene that is smaller than the view lies in its middle.
    setSceneRect(m_lookedAt ? QRectF(*m_lookedAt, QSizeF(0.001, 0.001))
                            : QRectF(QPointF(), cells).adjusted(-margin, -margin, margin, margin));
    if (resized)
        emit cellSizeChanged();
    emit visibleAreaChanged();
}

void BoardView::updateCells(const QRect &cells)
{
    updateArea(cells);
    emit cellsChanged(cells);
}

void BoardView::updateArea(const QRectF &area)
{
    // At a fractional scale the board lies up to half a device pixel off its place in the scene.
    const int slack = m_pixelRatio == std::floor(m_pixelRatio) ? 0 : 1;
    const QRect pixels = m_repeats != Wrap::None ? viewport()->rect()
                                                 : viewportTransform().mapRect(area).toAlignedRect()
                                                       + (QMargins() + slack);
    if (m_held)
        *m_held += pixels;
    else
        viewport()->update(pixels);
}

} // namespace qsnake
