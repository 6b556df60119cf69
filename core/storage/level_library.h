#pragma once

#include "core/board/problem.h"
#include "core/result.h"
#include "core/storage/user_folders.h"

namespace qsnake {

/// "*.snake" and the other names that level files usually have.
QStringList levelNamePatterns();

/// The files with such names in a folder, sorted as people count: 2 comes before 10.
QStringList levelsIn(const QString &folder);

struct ImportedLevel
{
    QString path;
    Problems changes; ///< Where it plays differently than in the game that it is from.
};

// These two add a `.snake` file to the user's levels. They never replace or change a file.

/// A level in that format already is copied byte for byte.
Result<ImportedLevel> importLevel(const UserFolders &folders, const QString &path);
/// Gives the copy's path. Its name says that it is a copy.
Result<QString> duplicateLevel(const UserFolders &folders, const QString &path);

/// Where there is no trash, the file stays.
[[nodiscard]] std::optional<Error> moveLevelToTrash(const QString &path);

} // namespace qsnake
