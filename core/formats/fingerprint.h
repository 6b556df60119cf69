#pragma once

#include "core/game/game.h"

namespace qsnake {

// Tells whether two levels or games are the same. Stored files hold these hashes, so what goes into
// them for a released version never changes.

/// Names a level and its rules by what affects a lone snake's game, and by nothing else.
QString scoreTableKey(const GameSetup &setup);

/// Names a level by what a lone player meets in it: its board, its own rules and its seed.
QString levelKey(const Level &level);

/// The SHA-256 of how a game stands.
QString checksumOf(const Game &game);

} // namespace qsnake
