#pragma once

#include "core/formats/level_reader.h"
#include "core/rules/presets.h"

namespace qsnake {

/// Reads and checks a level file. One that cannot be opened comes back as a problem too.
LevelReading loadLevel(const QString &path);

/// A level that can be played, or one line for each of its errors.
Result<Level> loadPlayableLevel(const QString &path);

Level presetLevel(Preset preset);

/// Saves in the `.snake` format. It refuses a level that would be too large to read back.
[[nodiscard]] std::optional<Error> saveLevel(const QString &path, const Level &level);

/// Whether the path names a level inside the program.
bool isBuiltIn(const QString &path);

} // namespace qsnake
