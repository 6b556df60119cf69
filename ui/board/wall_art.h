#pragma once

#include "ui/board/board_picture.h"

class QPainter;

namespace qsnake {

/// A scenery's wall, in the square from 0 to 1. `variety` is from 0 to varietyCount − 1.
void paintSceneryWall(QPainter &painter, const Theme &theme, Sides joined, int variety);

} // namespace qsnake
