#pragma once

#include "core/model/profile.h"

#include <QMenu>

namespace qsnake {

/// For a file dialog that opens levels, in any of the formats.
QString levelFileFilter();

/// Asks for a level to open, starting beside `currentPath`. Empty if the user cancels.
QString askForLevelToOpen(QWidget *parent, const Profile &profile, const QString &currentPath);

/// Where a file dialog starts: the folder of `currentPath`, or else the user's own levels.
QString startingFolder(const Profile &profile, const QString &currentPath);

/// The levels that were last opened or saved in any window, newest first.
class RecentLevelsMenu : public QMenu
{
    Q_OBJECT

public:
    explicit RecentLevelsMenu(Profile &profile, QWidget *parent = nullptr);

signals:
    void chosen(const QString &path);

private:
    void refill();

    Profile &m_profile;
};

void rememberRecentLevel(Profile &profile, const QString &path);

} // namespace qsnake
