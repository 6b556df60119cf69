#pragma once

#include "ui/board/board_picture.h"
#include "ui/board/landscape.h"

class QPainter;

namespace qsnake {

/// How many cells away a wall or a spike can change the look of the land.
inline constexpr int landReach = 3;

/// The walls and spikes of a side view, at least within `area`. All is in cells, from the board's
/// top left. Land in the bottom row goes on into the sea.
void paintLand(QPainter &painter, const Landscape &landscape, const Grid<TileKey> &tiles,
               const QRectF &area, double pixel);

/// A row of teeth that point up, in the square from −0.5 to 0.5.
void paintSpikeTeeth(QPainter &painter, const QColor &color = Landscape().spike);

} // namespace qsnake
