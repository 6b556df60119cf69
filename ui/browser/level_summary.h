#pragma once

#include "core/formats/level_reader.h"

#include <QImage>

namespace qsnake {

struct Theme;

/// What the browser tells of a level file. It is small enough to keep for every file.
struct LevelSummary
{
    QString name;
    QString author;
    QString comment;
    QSize size; ///< Invalid if the file could not be read.
    QString goal;
    QString fixedRules;
    QString key; ///< Its levelKey(), if it can be played.
    std::optional<int> par;
    Problems firstProblems; ///< A few, errors first.
    int problemCount = 0;

    bool isReadable() const { return size.isValid(); }
    bool isBroken() const { return hasErrors(firstProblems); }
};

// Both work on any thread.

LevelSummary summarizeLevel(const LevelReading &reading);

/// A picture of the level that fills `room` in one direction, in device pixels.
QImage renderThumbnail(const Level &level, const Theme &theme, QSize room);

} // namespace qsnake
