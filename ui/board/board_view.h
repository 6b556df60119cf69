#pragma once

#include "ui/board/board_painter.h"

#include <QGraphicsView>

namespace qsnake {

/// Shows a board in square cells. In its scene a cell is one unit wide, and 0,0 is the board's top
/// left. The board itself is the view's background; items in the scene are drawn over it.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    const Theme &theme() const { return m_theme; }
    /// Takes one of themeIds().
    void setTheme(const QString &id);

    /// Which of the theme's snake colours each snake has.
    void setSnakeColors(const std::array<int, limits::maxStarts> &order);
    /// The first snake's.
    void setSkin(Skin skin);

    const BoardPicture &picture() const { return m_picture; }
    /// Repaints only what differs.
    void setPicture(BoardPicture picture);

    /// In device pixels.
    int cellSize() const { return m_painter->cellSize(); }
    /// Without a size, the board fits the view.
    void setCellSize(std::optional<int> devicePixels);

    /// The cell size at which the board and its margins would fit the view.
    int fittingCellSize() const;

    /// The cell under a point of the viewport. It may be off the board.
    Cell cellAt(QPointF point) const;
    /// In the viewport's coordinates.
    QRectF cellRect(Cell cell) const;
    /// What the viewport shows, in cells.
    QRectF visibleArea() const;
    /// The same while it looks at a place, and otherwise the whole board without its margins.
    QRectF areaInSight() const
    {
        return m_lookedAt ? visibleArea() : QRectF({}, m_picture.tiles.size());
    }

    /// Puts a place in the middle of the view. Along the axes in `repeats`, the board is shown
    /// again beyond its edges. Without a place, the view shows the whole board.
    void lookAt(std::optional<QPointF> place, Wrap repeats = Wrap::None);
    Wrap repeats() const { return m_repeats; }

signals:
    /// A picture depends on the theme's snake shape, so the view's owner has to set a new one.
    void themeChanged();
    void cellSizeChanged();
    /// These cells of picture() look different.
    void cellsChanged(const QRect &cells);
    void visibleAreaChanged();

protected:
    void setTile(Cell cell, TileKey tile);
    void setMovingParts(std::vector<SnakeSlice> slices, std::vector<BoardOverlay> overlays);

    /// The picture has to have a side view already.
    void setSideView(SideView side);
    /// Whether the sky beyond a side view's board is dimmed, as it is at first.
    void setDimsSurroundings(bool dims) { m_dimsSurroundings = dims; }

    /// Changes are gathered from now on, and painted only after showChanges().
    void holdChanges() { m_held = m_held.value_or(QRegion()); }
    void showChanges();

    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;

private:
    void applyTheme();
    void layOutBoard();
    void updateCells(const QRect &cells);
    void updateArea(const QRectF &area);
    void paintBoards(QPainter &painter, const QRegion &exposed);
    void paintSideView(QPainter &painter, const QRegion &exposed);
    /// In cells, with the sea of a side view.
    QSizeF pictureSize() const;

    QString m_themeId;
    std::array<int, limits::maxStarts> m_snakeColors{0, 1, 2, 3, 4, 5};
    Skin m_skin = Skin::Diamonds;
    Theme m_theme; ///< A copy, so that references to it outlast a change of painter.
    std::unique_ptr<BoardPainter> m_painter;
    BoardPicture m_picture;
    std::optional<int> m_fixedCellSize;
    std::optional<QPointF> m_lookedAt;
    Wrap m_repeats = Wrap::None;
    std::optional<QRegion> m_held;
    bool m_dimsSurroundings = true;
    qreal m_pixelRatio = 1;
    std::optional<QRegion> m_exposed; ///< The paint event's region. Qt passes on only its bounds.
};

} // namespace qsnake
