#pragma once

#include "core/game/game.h"
#include "core/storage/pack_file.h"
#include "core/storage/progress.h"

namespace qsnake {

QStringList pathsIn(const std::vector<SharedPack> &packs);

/// The paths of all the worlds' levels, in the order of play.
QStringList campaignLevels();

/// Stores a win on the level at this path, and returns what there was to tell.
Notices storeWin(const UserFolders &folders, const QString &path,
                 const LevelRecord &record = {true});

std::optional<LevelRecord> storedWin(const UserFolders &folders, const QString &path);

/// A lone snake's game after the autopilot has played it, for at most 20,000 instants.
Game flownToTheEnd(const GameSetup &setup);

/// A pack as it may be typed. Its levels differ, have the names "L1", "L2"…, and are won by going
/// straight on for two moves.
QByteArray typedPack(int levels, const QByteArray &keys = "name: Five\n");

} // namespace qsnake
