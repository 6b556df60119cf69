#pragma once

#include "ui/board/board_picture.h"

class QPainter;

namespace qsnake {

// A crate of any shape, seen from the side. These draw in cells, from the board's top left.

/// One frame runs round all cells that touch, and each crate has a colour of its own.
void paintWideCrate(QPainter &painter, const std::vector<Cell> &cells, int number);

/// The thin struts that join the parts of a crate which do not touch.
void paintStruts(QPainter &painter, const std::vector<Cell> &cells, int number);

} // namespace qsnake
