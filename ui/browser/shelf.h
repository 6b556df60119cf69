#pragma once

#include "core/model/level_index.h"

namespace qsnake {

/// Levels that belong together: a pack, or a folder of single ones.
struct Shelf
{
    QString id; ///< The path of the pack or the folder.
    QString name;
    SharedPack pack;
    bool isOwn = false; ///< It is the user's to change.
};

/// The campaign's worlds, the other built-in levels, and then the user's own. `guestPack` is the
/// path of a pack that may lie anywhere else.
QList<Shelf> listShelves(LevelIndex &levels, const UserFolders &folders, const QString &guestPack);

} // namespace qsnake
