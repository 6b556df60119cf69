#pragma once

#include "ui/board/landscape.h"
#include "ui/board/side_snake_art.h"

#include <QCache>

namespace qsnake {

/// BoardPainter's way with a board that is seen from the side. The sky and the land differ from
/// place to place, so it keeps them as large patches, and draws all else over those.
class SidePainter
{
public:
    SidePainter(const Theme &theme, int cellSize);
    Q_DISABLE_COPY_MOVE(SidePainter)
    ~SidePainter() = default;

    /// Fills `exposed`, also beyond the board. The painter works in device pixels, with the
    /// board's top left at 0,0.
    void paint(QPainter &painter, const BoardPicture &picture, const QRegion &exposed);

private:
    struct Patch
    {
        QImage image;
        std::size_t land; ///< A hash of the cells that it shows.
    };

    void paintPatch(QPainter &painter, const Grid<TileKey> &tiles, const QRect &pixels);
    void paintThing(QPainter &painter, Cell cell, TileKey tile);
    void paintBodies(QPainter &painter, const BoardPicture &picture, const QRegion &exposed);
    void paintBody(QPainter &painter, const BodyPose &pose, const QRectF &area);
    void paintCoveredOpenings(QPainter &painter, const Grid<TileKey> &tiles,
                              const BodyPose &pose) const;
    void paintSurf(QPainter &painter, int seaLevel, const QRect &pixels);
    QRectF inCells(const QRect &pixels) const;
    QRect inPixels(const QRectF &cells) const;

    Landscape m_landscape;
    Theme m_theme; ///< With the colour of the air for its floor.
    int m_cellSize;
    QCache<QPoint, Patch> m_patches;
    CellSprites m_things;
    SideSnakeArt m_snakes;
    QImage m_wave;
};

} // namespace qsnake
