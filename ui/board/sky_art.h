#pragma once

#include "ui/board/landscape.h"

class QPainter;

namespace qsnake {

// The sky and the sea of a side view. They have no end, so these draw at least `area`. All is in
// cells, from the board's top left.

/// All that lies behind the land, with a faint grid that shows how far the board reaches.
void paintSky(QPainter &painter, const Landscape &landscape, QSize board, const QRectF &area,
              double pixel);

/// Hides the foot of the land.
void paintDepths(QPainter &painter, const Landscape &landscape, QSize board, const QRectF &area);

/// The water before the land and the bodies, which show through it.
struct Surf
{
    /// The wave of one cell fills so much below the board, and plain color() the rest.
    static constexpr double depth = 0.5;

    static QColor color(const Landscape &landscape) { return translucent(landscape.water, 0.6); }
    /// What is seen from SideView::seaDepth on, where the water hides all.
    static QColor deepColor(const Landscape &landscape);
    /// Round 0,0, which is on the board's lower edge.
    static void paintWave(QPainter &painter, const Landscape &landscape);
};

} // namespace qsnake
