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
};

} // namespace qsnake
