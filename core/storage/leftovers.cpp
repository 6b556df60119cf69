#include "core/storage/leftovers.h"

#include "core/text.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace qsnake {
namespace {

/// QSaveFile adds a dot and six random letters. Those that a person might have typed are spared,
/// such as "backup", "BACKUP" and "myCopy", and with them a few in ten of the random ones.
bool isTemporaryName(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(\.(snake|snakepack|snakereplay|json|conf)\.(?![A-Z]?[a-z]*([A-Z][a-z]+|[A-Z]*)$)[A-Za-z]{6}$)"_s);
    return name.contains(pattern);
}

void removeTemporaryFiles(const QString &folder)
{
    const QDir directory(folder);
    const QDateTime yesterday = QDateTime::currentDateTimeUtc().addDays(-1);
    for (const QString &name :
         directory.entryList(QDir::Files | QDir::NoSymLinks, QDir::Unsorted)) {
        const QString path = directory.filePath(name);
        if (isTemporaryName(name) && QFileInfo(path).lastModified() < yesterday)
            QFile::remove(path);
    }
}

void removeStaleLocks(const QString &folder)
{
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.snake.lock*"_s}, QDir::Files)) {
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0);
        if (!QFile::exists(file.dir().filePath(file.baseName() + ".snake"_L1)))
            takeLock(lock); // letting go of it removes it
    }
}

} // namespace

bool takeLock(QLockFile &lock, int waitMs)
{
    constexpr int graceMs = 20; // for an owner that has only just made the file
    if (lock.isLocked() || lock.tryLock(graceMs))
        return true;
    if (lock.error() == QLockFile::LockFailedError)
        lock.removeStaleLockFile(); // the system refuses this while the owner lives
    return lock.tryLock(waitMs);
}

void removeLeftovers(const UserFolders &folders)
{
    for (const QString &folder :
         {folders.configFolder, folders.dataFolder, folders.levelsFolder(), folders.draftsFolder(),
          folders.replaysFolder(), folders.recordsFolder()}) {
        removeTemporaryFiles(folder);
    }
    removeStaleLocks(folders.draftsFolder());
}

} // namespace qsnake
