#pragma once

#include "core/result.h"
#include "core/storage/pack_file.h"
#include "core/storage/user_folders.h"

#include <QHash>

namespace qsnake {

/// "*.snake" and the other names that level files usually have.
QStringList levelNamePatterns();

/// The files with such names in a folder, sorted as people count: 2 comes before 10.
QStringList levelsIn(const QString &folder);
QStringList packsIn(const QString &folder);

/// A level or a pack that has been read, ready to be written to the user's levels folder.
struct LevelImport
{
    QString baseName; ///< For the new file, without a suffix.
    QByteArray bytes; ///< The original bytes, unless they had to be converted.
    bool isPack = false;
    LevelPack content; ///< A single level is a pack of one, under its own name.
    Problems notes;    ///< What an import changed, or a pack's own errors.

    static Result<LevelImport> ofFile(const QString &path, const ImportChoices &choices = {});
    /// From the clipboard.
    static Result<LevelImport> ofText(const QString &text, const ImportChoices &choices = {});
    /// A duplicate of a level, with "(copy)" after its name.
    static Result<LevelImport> copyOf(const QString &levelPath);
    /// The same for a level that has no file.
    static Result<LevelImport> copyOf(const Level &level);

    /// The notes, for a message.
    QStringList noteLines() const;
};

/// How one version of a pack differs from another, by the names of its levels. A level that has
/// only moved is in none of these.
struct PackChanges
{
    QStringList changed;
    QStringList added;
    QStringList removed;

    static PackChanges between(const LevelPack &before, const LevelPack &after);
};

/// A free path among the user's levels.
QString freeLibraryPath(const UserFolders &folders, const QString &baseName, bool isPack);

/// Copies one of the user's levels or packs into the subfolder "replaced", where nothing is ever
/// overwritten. It may be their own work, and an undo lasts only until they quit.
[[nodiscard]] std::optional<Error> keepBeforeReplacing(const UserFolders &folders,
                                                       const QString &path);

/// The user's levels and packs by their names, to find what an import would duplicate.
class LibraryNames
{
public:
    /// From the least to the most alike.
    enum class Likeness : std::uint8_t {
        SameName,
        Update, ///< An undamaged pack by the same author, who has to be named. It should replace.
        Same,
    };

    struct Match
    {
        QString path;
        Likeness likeness = Likeness::SameName;
        LevelPack content;
    };

    void add(const QString &name, bool isPack, const QString &path);
    /// Of the levels or packs with the import's name, the one that is most like it.
    std::optional<Match> find(const LevelImport &imported) const;

private:
    QMultiHash<std::pair<bool, QString>, QString> m_paths;
};

/// A level's or a pack's text in a code block, which a chat leaves as it is.
QString sharingText(const QByteArray &bytes);

/// On a system without a trash this fails, and the file stays.
[[nodiscard]] std::optional<Error> moveLevelToTrash(const QString &path);

} // namespace qsnake
