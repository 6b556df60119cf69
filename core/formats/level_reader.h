#pragma once

#include "core/board/level_check.h"

#include <QByteArray>
#include <QStringList>

namespace qsnake {

enum class LevelFormat : std::uint8_t { Snake, Nsnake, Nibbles, Sokoban, Drawing, Picture };

/// What a text grid or a picture cannot say for itself.
struct ImportChoices
{
    std::optional<QStringList>
        walls;                    ///< The symbols of a grid. All others but the start are floor.
    std::optional<QString> start; ///< In place of "@".
    std::optional<QSize> size;    ///< What a picture is scaled to.
    int threshold = 128;          ///< A pixel that is less light than this is wall.

    bool areForGrid() const { return walls || start; }
};

struct GridSymbol
{
    enum class Meaning : std::uint8_t { Floor, Wall, Start };

    QString text; ///< Empty for a blank.
    int count = 0;
    Meaning meaning = Meaning::Floor;
};

struct LevelReading
{
    /// Present whenever the file could be read, also if the level has errors and needs editing.
    std::optional<Level> level;
    Problems problems;
    LevelFormat format = LevelFormat::Snake;
    bool hasComments = false; ///< The file has text that saving the level would drop.
    SourceLines lines;
    std::vector<GridSymbol> symbols;  ///< Of a text grid.
    std::optional<QSize> pictureSize; ///< Of a picture that can be scaled.

    /// Whether other ImportChoices would give another level.
    bool takesChoices() const { return !symbols.empty() || pictureSize; }

    bool isPlayable() const { return level && !hasErrors(problems); }

    /// Whether it is meant as a level, even if a mistake in it keeps it from being read.
    bool isOfKnownFormat() const;

    static LevelReading failure(Problem problem) { return {.problems = {std::move(problem)}}; }
};

/// Reads a level file's bytes, in whichever format they are, and checks the level.
/// `fallbackName` names a level that has no name.
LevelReading readLevel(const QByteArray &bytes, const QString &fallbackName,
                       const ImportChoices &choices = {});

} // namespace qsnake
