#include "ui/board/board_view.h"

#include "core/rules/presets.h"
#include "ui/board/ground_art.h"

#include <QApplication>
#include <QPaintEvent>

namespace qsnake {
namespace {

// In device-independent pixels.
constexpr int frameThickness = 6;
constexpr int boardMargin = frameThickness + 7;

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

void BoardView::applyTheme()
{
    Theme loaded = loadTheme(m_themeId, QApplication::palette());
    std::ranges::transform(m_snakeColors, loaded.snakes.begin(),
                           [usual = loaded.snakes](int color) { return usual.at(color); });
    if (loaded.id == theme().id && loaded.snakes == theme().snakes)
        return;
    m_theme = std::move(loaded);
    m_painter = std::make_unique<BoardPainter>(m_theme, cellSize());
    viewport()->update();
    emit themeChanged();
}

void BoardView::setPicture(BoardPicture picture)
{
    if (picture.tiles.size() != m_picture.tiles.size() || picture.wrap != m_picture.wrap) {
        m_picture = std::move(picture);
        layOutBoard();
        viewport()->update();
        emit cellsChanged({{}, m_picture.tiles.size()});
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
    setPieces(std::move(picture.pieces));
}

void BoardView::setTile(Cell cell, TileKey tile)
{
    if (std::exchange(m_picture.tiles[cell], tile) != tile)
        updateCells({cell.x, cell.y, 1, 1});
}

void BoardView::setPieces(std::vector<SnakePiece> pieces)
{
    const auto updateMissing = [this](const auto &these, const auto &among) {
        for (const SnakePiece &piece : these) {
            if (std::ranges::find(among, piece) == among.end())
                updateCells({piece.cell.x, piece.cell.y, 1, 1});
        }
    };
    updateMissing(pieces, m_picture.pieces);
    updateMissing(m_picture.pieces, pieces);
    m_picture.pieces = std::move(pieces);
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
    const QRect board(QPoint(), m_picture.tiles.size() * cellSize());
    if (!board.contains(exposed.boundingRect())) {
        for (const QRect &outside : exposed.subtracted(board))
            painter->fillRect(outside, theme().surround);
        paintFrame(*painter, theme(), board, qRound(frameThickness * m_pixelRatio), m_picture.wrap);
    }
    m_painter->paint(*painter, m_picture, exposed);
    painter->restore();
}

void BoardView::layOutBoard()
{
    const QSize cells = m_picture.tiles.size();
    if (cells.isEmpty())
        return;

    m_pixelRatio = devicePixelRatioF();
    const QSizeF room =
        (maximumViewportSize() - QSize(2, 2) * boardMargin).toSizeF() * m_pixelRatio;
    const int fitting =
        qFloor(std::min(room.width() / cells.width(), room.height() / cells.height()));
    const int size = std::max(1, m_fixedCellSize.value_or(fitting));
    const bool resized = size != cellSize();
    if (resized)
        m_painter = std::make_unique<BoardPainter>(theme(), size);

    const qreal scale = size / m_pixelRatio;
    const qreal margin = (boardMargin - 1) / scale;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(QRectF(QPointF(), cells).adjusted(-margin, -margin, margin, margin));
    if (resized)
        emit cellSizeChanged();
    emit visibleAreaChanged();
}

void BoardView::updateCells(const QRect &cells)
{
    // At a fractional scale the board lies up to half a device pixel off its place in the scene.
    const int slack = m_pixelRatio == std::floor(m_pixelRatio) ? 0 : 1;
    const QRect area = viewportTransform().mapRect(QRectF(cells)).toAlignedRect();
    viewport()->update(area.adjusted(-slack, -slack, slack, slack));
    emit cellsChanged(cells);
}

} // namespace qsnake
