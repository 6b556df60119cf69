#pragma once

#include "core/formats/level_reader.h"
#include "core/rules/presets.h"

namespace qsnake {

// A path to load may name a level in a pack too: see LevelAddress.

/// A level's bytes, and the result of reading them.
struct LevelSource
{
    std::optional<QByteArray> bytes; ///< Nothing if there is no such file or level.
    LevelReading reading;
};

LevelSource loadLevelSource(const QString &path, const ImportChoices &choices = {});

/// Reads and checks a level file. One that cannot be opened comes back as a problem too.
LevelReading loadLevel(const QString &path, const ImportChoices &choices = {});

/// A level that can be played, or one line for each of its errors.
Result<Level> loadPlayableLevel(const QString &path);

Level presetLevel(Preset preset);

/// For a new file: the name of the level's own file without its suffix, or else the level's name.
QString baseNameOf(const QString &path, const Level &level);

/// The name without what a file's name cannot hold on some system, since files travel.
QString baseNameFor(const QString &name);

/// Whether the path names a level inside the program.
bool isBuiltIn(const QString &path);

} // namespace qsnake
