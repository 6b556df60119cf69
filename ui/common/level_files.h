#pragma once

#include "core/model/profile.h"

class QWidget;

namespace qsnake {

/// For a file dialog that opens levels, in any of the formats.
QString levelFileFilter();

/// Asks for a level to open, starting beside `currentPath`. Empty if the user cancels.
QString askForLevelToOpen(QWidget *parent, const Profile &profile, const QString &currentPath);

/// Where a file dialog starts: the folder of `currentPath`, or else the user's own levels.
QString startingFolder(const Profile &profile, const QString &currentPath);

} // namespace qsnake
