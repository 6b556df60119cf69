#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>

namespace qsnake {

/// Drawings that may reach half a cell past their own. Each is drawn once, and then copied.
class CellSprites
{
public:
    explicit CellSprites(int cellSize)
        : m_cellSize(cellSize)
    {
    }

    /// The painter works in cells, and `corner` is the cell's top left. If the key is new, `draw`
    /// gets a painter that works in cells round 0,0, on an image that is clear.
    template <typename Draw>
    void paint(QPainter &painter, QPointF corner, quint64 key, Draw draw)
    {
        const int margin = m_cellSize / 2;
        QImage &image = m_images[key];
        if (image.isNull()) {
            const int side = m_cellSize + 2 * margin;
            image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter own(&image);
            own.setRenderHint(QPainter::Antialiasing);
            own.setPen(Qt::NoPen);
            own.translate(side / 2.0, side / 2.0);
            own.scale(m_cellSize, m_cellSize);
            draw(own);
        }
        const QTransform inCells = painter.transform();
        const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
        painter.setRenderHint(QPainter::Antialiasing, false); // its edge is clear anyway
        painter.scale(1.0 / m_cellSize, 1.0 / m_cellSize);
        painter.drawImage((corner * m_cellSize).toPoint() - QPoint(margin, margin), image);
        painter.setTransform(inCells);
        painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
    }

private:
    int m_cellSize;
    QHash<quint64, QImage> m_images;
};

} // namespace qsnake
