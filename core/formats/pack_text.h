#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

namespace limits {
inline constexpr int maxPackLevels = 10'000;
inline constexpr qint64 maxPackBytes = 16 << 20;
} // namespace limits

/// A level of a pack as it was typed. It is read only when it is needed.
struct PackLevel
{
    QByteArray text;                         ///< UTF-8, with any comments right above its header.
    int line = 1;                            ///< Where that text begins in the pack.
    std::optional<Problem> fault;            ///< Damage that its text alone would not show.
    LevelFormat format = LevelFormat::Snake; ///< Of the file. The text is always in ours.

    /// Its problems have their lines in the pack. `number` names a level that has no name.
    LevelReading read(int number) const;
};

struct LevelPack
{
    QString name;
    QString author;
    QString comment;
    QStringList notes; ///< Its comments, and any other text outside its keys and levels.
    std::vector<UnknownKey> unknownKeys;
    std::vector<PackLevel> levels;
    Problems problems; ///< Of the pack as a whole. Its levels play in spite of an error here.

    /// Its file is in another format, and so is never written.
    bool isImported() const
    {
        return !levels.empty() && levels.front().format != LevelFormat::Snake;
    }
    int size() const { return static_cast<int>(levels.size()); }
};

/// Whether a pack's header stands above any level's, or there are several Sokoban levels.
bool holdsPack(const QByteArray &bytes);

/// Gives whatever can be read, even of a damaged pack. `fallbackName` names a pack that has no
/// name.
LevelPack readPack(const QByteArray &bytes, const QString &fallbackName);

/// Refuses a pack that is past a limit, or damaged in a way that writing would hide. The error
/// gives the cause alone.
Result<QByteArray> writePack(const LevelPack &pack);

/// `line` is where the first level past the limit begins.
Problem tooManyLevelsProblem(int line);

} // namespace qsnake
