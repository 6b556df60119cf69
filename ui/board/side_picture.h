#pragma once

#include "ui/board/board_picture.h"

#include <QRegion>

namespace qsnake {

// What pictureOf() gives under gravity.

BoardPicture sidePictureOf(const Level &level);
BoardPicture sidePictureOf(const Game &game);

/// The bodies at rest. All snakes but the one that is `awake` doze.
SideView sideViewOf(const Game &game, int awake);

/// At least the cells in which the two look different. Some may be off the board.
QRegion cellsThatDiffer(const SideView &one, const SideView &other);

/// Of the snakes that are on the board. Before any move it is the first.
int lastMoverOf(const Game &game);

} // namespace qsnake
