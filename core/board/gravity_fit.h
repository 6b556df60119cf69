#pragma once

#include "core/board/level_check.h"

namespace qsnake {

// What a level may have under gravity, and what it may have only there.

bool worksWithGravity(Tile tile);
bool worksWithGravity(PieceKind kind);
/// False for a rule that can have only one value there.
bool worksWithGravity(const RuleInfo &rule);

/// The errors `not-with-gravity` and `needs-gravity`, and that of a gravity level with no exit.
Problems gravityErrors(const Level &level, const Rules &rules, const SourceLines &lines);

/// One for each body that would fall, at its first cell. The level has to be free of errors.
Problems floatingWarnings(const Level &level, const SourceLines &lines);

} // namespace qsnake
