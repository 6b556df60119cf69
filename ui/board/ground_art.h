#pragma once

#include "ui/board/board_picture.h"

class QPainter;

namespace qsnake {

// These draw in device pixels, and all but the frame into the square from 0 to `size`.

void paintFloor(QPainter &painter, const Theme &theme, int size, int shade);
void paintWall(QPainter &painter, const Theme &theme, int size, Sides joined);
void paintPortal(QPainter &painter, const Theme &theme, int size, int pair);

/// Around `board`: solid where an edge kills, and dotted where it wraps.
void paintFrame(QPainter &painter, const Theme &theme, const QRect &board, int thickness,
                Wrap wrap);

} // namespace qsnake
