#pragma once

#include "core/game/game.h"

#include <QByteArray>

namespace qsnake {

// Inputs at the limits, for the tests that they are handled and the benchmarks of how fast.

/// 256×256: a room of four cells, and a winding dead end of 32,892.
Level longestDeadEnd();

/// Snakes that run straight on for ever, each along a row of its own, and never meet a food.
GameSetup endlessSetup(int side, int snakes, const Rules &rules = {});

/// A small replay of `setup` without a press, whose checksum is that of the start.
QByteArray replayClaiming(const GameSetup &setup, Millis end);

/// Just under 16 MiB of nested arrays, none of them deeper than Qt allows.
QByteArray deepAndWideJson();

} // namespace qsnake
