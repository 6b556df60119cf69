#pragma once

#include <QPainterPath>
#include <QSet>

namespace qsnake {

/// The edge round a set of cells, holes too, drawn in by `inset` and with rounded corners. Cells
/// that meet only at a corner stay apart.
QPainterPath outlineOf(const QSet<QPoint> &cells, double inset, double radius);

} // namespace qsnake
