#pragma once

#include <QImage>
#include <QWidget>

namespace qsnake {

class BoardView;

/// The whole board in a corner of its view, for as long as that shows only a part of it.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(BoardView &view);

    void setCorner(Qt::Corner corner);

signals:
    /// By a click or a drag. It is in cells.
    void placeChosen(QPointF place);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void place();
    void noteChange(const QRect &cells);
    void refreshCells();
    QTransform cellsToPixels() const;

    const BoardView &m_view;
    Qt::Corner m_corner = Qt::BottomRightCorner;
    QImage m_cells; ///< A pixel for each.
    QRegion m_stale;
    std::vector<QPoint> m_things; ///< Food, portals and pieces, which get a larger dot.
};

} // namespace qsnake
