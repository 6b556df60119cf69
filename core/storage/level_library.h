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

/// A level or a pack on its way into the user's own.
struct Arrival
{
    QString baseName; ///< For its file.
    QByteArray bytes; ///< As they came, unless they had to be converted.
    bool isPack = false;
    LevelPack content; ///< A single level is a pack of one, under its own name.
    Problems notes;    ///< What an import changed, or a pack's own errors.

    static Result<Arrival> ofFile(const QString &path, const ImportChoices &choices = {});
    /// From the clipboard.
    static Result<Arrival> ofText(const QString &text, const ImportChoices &choices = {});
    /// Its name says that it is a copy.
    static Result<Arrival> copyOf(const QString &levelPath);
};

/// A free path among the user's levels.
QString freeLibraryPath(const UserFolders &folders, const QString &baseName, bool isPack);

/// The user's levels and packs by their names, as of its making.
class LibraryIndex
{
public:
    struct Namesake
    {
        QString path;
        bool isSame; ///< Otherwise the arrival may be a revision of it.
    };

    explicit LibraryIndex(const UserFolders &folders);

    std::optional<Namesake> namesakeOf(const Arrival &arrival) const;
    void add(const Arrival &arrival, const QString &path);

private:
    QMultiHash<std::pair<bool, QString>, QString> m_paths;
};

/// A level's or a pack's text in a code block, which a chat leaves as it is.
QString sharingText(const QByteArray &bytes);

/// Where there is no trash, the file stays.
[[nodiscard]] std::optional<Error> moveLevelToTrash(const QString &path);

} // namespace qsnake
