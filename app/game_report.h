#pragma once

#include "core/game/game.h"

namespace qsnake {

/// How a game stands, in one line of text or of JSON.
QString gameReport(const Game &game, bool asJson);

} // namespace qsnake
