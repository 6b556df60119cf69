#pragma once

#include "core/formats/pack_text.h"

#include <memory>

namespace qsnake {

/// A level of the pack that is being edited. Copies are cheap.
struct EditedLevel
{
    /// What a save writes. Until the level is edited, these are the bytes that were read.
    QByteArray text;
    /// Null if `text` says it all. Reading the text would fill in what is unfinished, such as a
    /// missing start.
    std::shared_ptr<const Level> level;
    bool isEdited = false;
    /// The designer's own, as movesText(), which is no part of the level. It is empty if there is
    /// none, and missing until it has been looked for.
    std::optional<QString> solution;

    static EditedLevel of(Level level, bool isEdited = true);

    /// Lines count from the top of `text`. It works on any thread.
    LevelReading read() const;

    friend bool operator==(const EditedLevel &one, const EditedLevel &other)
    {
        return one.text.isSharedWith(other.text) || one.text == other.text;
    }
};

/// A pack whose levels are read only when they are needed, so that its size costs little.
struct EditedPack
{
    QString name;
    QString author;
    QString comment;
    QStringList notes;
    std::vector<UnknownKey> unknownKeys;
    std::vector<EditedLevel> levels;

    /// A damaged level, which may look whole, gains a line that keeps it from being read.
    static EditedPack of(const LevelPack &pack);
    LevelPack toPack() const;

    int size() const { return static_cast<int>(levels.size()); }
    /// Of the levels with this text, the one at `likely` or else the first.
    std::optional<int> indexOf(const QByteArray &text, int likely) const;

    friend bool operator==(const EditedPack &, const EditedPack &) = default;
};

// Indices count from 0, and have to be in range.

/// Refuses more levels than a pack may hold.
Result<EditedPack> withLevelsInserted(EditedPack pack, int index,
                                      const std::vector<EditedLevel> &levels);
EditedPack withLevelRemoved(EditedPack pack, int index);
/// The level is at `to` afterwards.
EditedPack withLevelMoved(EditedPack pack, int from, int to);

} // namespace qsnake
