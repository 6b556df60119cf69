#pragma once

#include "core/board/level_check.h"

#include <QByteArray>

namespace qsnake {

enum class LevelFormat : std::uint8_t { Snake, Nsnake, Nibbles, Sokoban, Drawing };

struct LevelReading
{
    /// Present whenever the file could be read, also if the level has errors and needs editing.
    std::optional<Level> level;
    Problems problems;
    LevelFormat format = LevelFormat::Snake;
    bool hasComments = false; ///< The file has text that saving the level would drop.
    SourceLines lines;

    bool isPlayable() const { return level && !hasErrors(problems); }

    /// Whether it is meant as a level, even if a mistake in it keeps it from being read.
    bool isOfKnownFormat() const;

    static LevelReading failure(Problem problem) { return {.problems = {std::move(problem)}}; }
};

/// Reads a level file's bytes, in whichever format they are, and checks the level.
/// `fallbackName` names a level that has no name.
LevelReading readLevel(const QByteArray &bytes, const QString &fallbackName);

} // namespace qsnake
