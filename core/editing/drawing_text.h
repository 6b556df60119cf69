#pragma once

#include "core/board/level.h"
#include "core/result.h"

namespace qsnake {

// A drawing is a level of any size, of which only the map and the things count. As plain text:
//   # wall   . floor   ^ > v < start   f s r plain, speed and reverse food   A…P portal pairs

/// Everything in the drawing has to be on its map.
QString writeDrawing(const Level &drawing);

/// Also takes blanks and `-` for floor, `@` for a start, short rows, and a whole `.snake` file.
/// Letters do not tell how long a snake is, so their starts get `startLength`.
Result<Level> readDrawing(const QString &text, int startLength);

} // namespace qsnake
