#pragma once

#include "core/board/level.h"

namespace qsnake {

inline constexpr int latestLevelVersion = 2;

/// The lowest rules version that can play its board. Its `rule` lines do not count.
int boardVersion(const Level &level);

/// The lowest version of the file format that holds it.
int formatVersion(const Level &level);

/// Whether a key means something in format 2 that it did not in format 1. Takes any letter case.
bool isKeyOfFormat2(const QString &key);

bool hasPiecesOrNewGround(const Level &level);

} // namespace qsnake
