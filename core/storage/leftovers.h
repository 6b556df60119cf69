#pragma once

#include "core/storage/user_folders.h"

class QLockFile;

namespace qsnake {

// What a program leaves behind when it is killed, or the power fails, in the middle of a save.

/// QLockFile::tryLock(), which also takes over a lock whose owner died before it had written its
/// name. Qt alone would respect that for ever.
/// Returns true as well if this object holds the lock already.
bool takeLock(QLockFile &lock, int waitMs = 0);

/// Removes the temporary files of saves that never ended, once they are a day old, and the locks
/// of drafts that were never written. It looks in the program's own folders alone.
void removeLeftovers(const UserFolders &folders);

} // namespace qsnake
