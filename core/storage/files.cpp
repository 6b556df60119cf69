#include "core/storage/files.h"

#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>

namespace qsnake {
namespace {

QString pipeOrDeviceText()
{
    return Text::tr("It is a pipe or a device, not a file");
}

Error readError(const QString &cause)
{
    return {Text::tr("Cannot read the file: %1.").arg(cause)};
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    if (QFileInfo(path).isDir())
        return Error{Text::tr("This is a folder, not a file.")};

    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        bytes = file.read(limit + 1);
    if (file.error() != QFileDevice::NoError)
        return readError(
            (file.exists() ? std::nullopt : badNameCause(path)).value_or(file.errorString()));
    bytes.squeeze();
    return bytes;
}

Result<QByteArray> readOrdinaryFile(const QString &path, qint64 limit)
{
    if (isPipeOrDevice(path))
        return readError(pipeOrDeviceText());
    return readFile(path, limit);
}

std::optional<Error> saveFile(const QString &path, const QByteArray &bytes)
{
    if (isPipeOrDevice(path))
        return saveError(path, pipeOrDeviceText());

    // Unbuffered, because Qt 6.4's commit() reports success when a full disk refuses its buffer.
    // A short write sets no error, so the loop writes on until one fails with the cause.
    QSaveFile file(path);
    bool good = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (QByteArrayView left = bytes; good && !left.isEmpty();) {
        const qint64 written = file.write(left.data(), left.size());
        good = written > 0;
        left = left.sliced(good ? written : 0);
    }
    if (good && file.flush() && file.commit())
        return std::nullopt;
    return saveError(path, file.errorString());
}

std::optional<Error> saveFileWithFolder(const QString &path, const QByteArray &bytes)
{
    if (!QFileInfo(path).dir().mkpath(u"."_s))
        return saveError(path, Text::tr("Its folder cannot be made"));
    return saveFile(path, bytes);
}

bool takeLock(QLockFile &lock, int waitMs)
{
    constexpr int graceMs = 20; // for an owner that has only just made the file
    if (lock.isLocked() || lock.tryLock(graceMs))
        return true;
    if (lock.error() == QLockFile::LockFailedError)
        lock.removeStaleLockFile(); // the system refuses this while the owner lives
    return lock.tryLock(waitMs);
}

bool isPipeOrDevice(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

std::optional<QString> badNameCause(const QString &path)
{
    if (!path.contains(QChar::ReplacementCharacter))
        return std::nullopt;
    return Text::tr("Its name is not UTF-8, so it needs another");
}

Error saveError(const QString &path, const QString &cause)
{
    //: %2 is a cause without its full stop, such as "Its folder cannot be made".
    return {Text::tr("Cannot save “%1”: %2.").arg(QDir::toNativeSeparators(path), cause), cause};
}

} // namespace qsnake
