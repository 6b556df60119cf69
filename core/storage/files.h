#pragma once

#include "core/result.h"

#include <QByteArray>

#include <functional>
#include <optional>

class QFileDevice;
class QLockFile;

namespace qsnake {

/// On Windows, a file that any program has open cannot be replaced, moved or removed, and one that
/// is being replaced cannot be opened. Another copy of qsnake or a virus scanner causes that for a
/// moment. So there this repeats `attempt` for up to two seconds, until it returns true. Elsewhere
/// it makes one attempt. The functions below do this themselves.
bool retryWhileBusy(const std::function<bool()> &attempt);

/// Reads at most one byte more than `limit`, which is enough to tell that a file is too large.
/// The error gives the cause alone, without the file's name.
Result<QByteArray> readFile(const QString &path, qint64 limit);

/// readFile() for a file that the user did not name. It refuses a pipe or a device, which could
/// keep the program waiting for ever.
Result<QByteArray> readOrdinaryFile(const QString &path, qint64 limit);

/// The one function that writes files. Afterwards the old file or the new one is there, whole.
/// It never replaces a pipe or a device. The error names the file and the cause.
[[nodiscard]] std::optional<Error> saveFile(const QString &path, const QByteArray &bytes);

/// saveFile() for the program's own files, whose folder may not exist yet.
[[nodiscard]] std::optional<Error> saveFileWithFolder(const QString &path, const QByteArray &bytes);

/// `stem` and `suffix`, with " 2", " 3" and so on between them until nothing has that name.
QString freePath(const QString &stem, const QString &suffix);

/// Returns whether the file is gone.
bool removeFile(const QString &path);

/// The system's words for what went wrong, without the full stop that Windows adds.
QString causeOf(const QFileDevice &file);

Error saveError(const QString &path, const QString &cause);

/// QLockFile::tryLock(), which also takes over a lock whose owner died before it had written its
/// name. Qt alone would respect that for ever. Returns true as well if `lock` is held already.
bool takeLock(QLockFile &lock, int waitMs = 0);

bool isPipeOrDevice(const QString &path);

/// Qt cannot open a file whose name is not UTF-8. If `path` came from such a name, this gives the
/// cause to show.
std::optional<QString> badNameCause(const QString &path);

} // namespace qsnake
