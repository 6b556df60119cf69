#pragma once

#include "ui/board/theme.h"

class QPainter;

namespace qsnake {

/// A scenery's quiet marks on a cell of floor, in the square from 0 to 1.
/// `variety` is from 0 to varietyCount − 1, and most have none.
void paintFloorDetail(QPainter &painter, const Scenery &scenery, int variety);

} // namespace qsnake
