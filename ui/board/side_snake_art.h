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
    /// A layer of paint, which leaves a rim and a belly of the layers under it.
    struct Coat
    {
        QColor color;
        double inset = 0;
        double belly = 0;
    };

    QRectF beadAt(QPointF corner, double inset, double belly = 0) const;
    void paintTube(QPainter &painter, const BodyPose &pose, double from, double to,
                   const Coat &coat, const QRectF &area);
    void paintMark(QPainter &painter, const BodyPose &pose, double at);
    void paintFace(QPainter &painter, const BodyPose &pose);
    double inWholePixels(double length) const;

    const Theme &m_theme;
    int m_cellSize;
    double m_outline;
    CellSprites m_beads;
    CellSprites m_marks;
    CellSprites m_heads;
};

} // namespace qsnake
