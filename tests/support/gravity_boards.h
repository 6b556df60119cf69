#pragma once

#include "core/game/game.h"

namespace qsnake {

/// A gravity level from a drawing whose rows are parted by blanks.
///   # wall   * spike   . space   X exit   O portal   k D a red key and door
///   f r m plain, reverse and shrink food   a…e the cells of a crate
///   1…6 a snake's head   ^ > v < its body, each cell pointing to the one before it
/// A drawing without an exit gets one on its first space.
Level gravityLevel(const QString &drawing);

Game gravityGame(const Level &level);

/// The board in the same letters. Exits are left out, and a body hides a portal.
QString gravityDrawingOf(const Game &game);

/// A small level with all that works under gravity. It has no error, but may have no solution.
Level randomGravityLevel(std::uint64_t seed);

} // namespace qsnake
