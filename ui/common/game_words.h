#pragma once

#include "core/rules/presets.h"

namespace qsnake {

/// "2:05", or "1:02:05".
QString durationText(Millis time);

/// "1.25 s".
QString secondsText(Millis time);

/// "You", "Player 2" or "Rival 1".
QString snakeName(int players, int snake);

QString presetName(Preset preset);

/// The preset that has these rules, or else how they differ from the standard ones.
QString rulesSummary(const Rules &rules);

} // namespace qsnake
