#pragma once

#include "ui/board/board_picture.h"
#include "ui/board/cell_sprites.h"

namespace qsnake {

/// Draws snakes from the side. They have the faces and skins of SnakeShape::Living, but fill their
/// cells, since any cell may carry something.
class SideSnakeArt
{
public:
    /// The theme has to outlive it.
    SideSnakeArt(const Theme &theme, int cellSize);

    /// Draws at least what lies in `area`. All is in cells, from the board's top left, and the
    /// caller has applied the pose's offset, squash and scale.
    void paint(QPainter &painter, const BodyPose &pose, const QRectF &area);

private:
    QRectF beadAt(QPointF corner, double inset, double belly = 0) const;
    void paintTube(QPainter &painter, const BodyPose &pose, double from, double to, double inset,
                   double belly, const QRectF &area) const;
    void paintMark(QPainter &painter, const BodyPose &pose, double at);
    void paintFace(QPainter &painter, const BodyPose &pose);
    double inWholePixels(double length) const;

    const Theme &m_theme;
    int m_cellSize;
    double m_outline;
    CellSprites m_marks;
    CellSprites m_heads;
};

} // namespace qsnake
