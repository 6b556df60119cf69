#pragma once

#include <QString>

namespace qsnake {

/// Where one user's files are kept. None of the folders has to exist.
struct UserFolders
{
    QString configFolder;
    QString dataFolder;

    static UserFolders standard();

    QString settingsFile() const;
    QString levelsFolder() const;
    QString draftsFolder() const;
    QString replaysFolder() const;
    QString recordsFolder() const; ///< The replays of the high scores.
    QString savedGameFile() const;
    QString scoresFile() const;

    /// Where a level whose path was stored is now. That differs only for one of the user's own,
    /// after the data folder has been copied to another home or system.
    QString relocated(const QString &levelPath) const;
};

} // namespace qsnake
