#pragma once

#include "core/board/level.h"
#include "core/result.h"

namespace qsnake {

// A drawing is a level of any size, of which only the map and the things count. As plain text:
//   # wall   . floor   ^ > v < start   f s r plain, speed and reverse food   A…P portal pairs
//   m shrink food   , bare floor   ~ fragile floor   ↑ → ↓ ← arrows   * spike
// Below that, each piece and bent snake has a line as in a level file, and so has a portal pair
// or ground under another letter, such as "ground: 2,0 ~".

/// Everything in the drawing has to be on its map, except the body of a bent snake.
QString writeDrawing(const Level &drawing);

/// Also takes blanks and `-` for floor, `@` for a start, short rows, and a whole `.snake` file.
/// Letters do not tell how long a snake is, so their starts get `startLength`.
Result<Level> readDrawing(const QString &text, int startLength);

} // namespace qsnake
