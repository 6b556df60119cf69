#pragma once

#include "core/board/level_check.h"

#include <QByteArray>
#include <QStringList>

namespace qsnake {

enum class LevelFormat : std::uint8_t {
    Snake,
    Snakefall,
    Nsnake,
    Nibbles,
    Sokoban,
    Drawing,
    Picture,
};

/// The user's answers on how to read a text grid or a picture.
struct ImportChoices
{
    /// The symbols or colours that are wall. All others but the start are floor.
    std::optional<QStringList> walls;
    std::optional<QString> start; ///< In place of "@".
    std::optional<QSize> size;    ///< What a picture is scaled to.
    /// A pixel that is less light than this is wall, whatever colours the picture has.
    std::optional<int> threshold;
    bool inverted = false; ///< With a threshold: the lighter pixels are wall instead.

    bool nameSymbols() const { return walls || start; }
};

struct GridSymbol
{
    enum class Meaning : std::uint8_t { Floor, Wall, Start };

    QString text; ///< Empty for a blank, and such as "50a0ff" for a colour.
    int count = 0;
    Meaning meaning = Meaning::Floor;
};

struct LevelReading
{
    /// Present whenever the file could be read, also if the level has errors and needs editing.
    std::optional<Level> level;
    Problems problems;
    LevelFormat format = LevelFormat::Snake;
    SourceLines lines;
    std::vector<GridSymbol> symbols;  ///< Of a text grid, or a picture of a few colours.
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

/// For pasted text: the code block alone, if that holds the levels. The rest of the message would
/// otherwise be kept as their notes.
QString withoutChatMessage(const QString &text);

} // namespace qsnake
