#include "core/storage/files.h"

#include "core/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QThread>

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

/// Unbuffered, because Qt 6.4's commit() reports success when a full disk refuses its buffer.
bool writeAndCommit(QSaveFile &file, QByteArrayView bytes)
{
    // A short write sets no error, so the loop writes on until one fails with the cause.
    bool good = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (good && !bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        good = written > 0;
        bytes = bytes.sliced(good ? written : 0);
    }
    return good && file.flush() && file.commit();
}

} // namespace

bool retryWhileBusy(const std::function<bool()> &attempt)
{
#ifdef Q_OS_WIN
    constexpr unsigned long pauseMs = 10;
    for (const QDeadlineTimer patience(std::chrono::seconds(2)); !patience.hasExpired();) {
        if (attempt())
            return true;
        QThread::msleep(pauseMs);
    }
#endif
    return attempt();
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    if (QFileInfo(path).isDir())
        return Error{Text::tr("This is a folder, not a file.")};

    QFile file(path);
    QByteArray bytes;
    retryWhileBusy(
        [&] { return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.exists(); });
    if (file.isOpen())
        bytes = file.read(limit + 1);
    if (file.error() != QFileDevice::NoError)
        return readError(
            (file.exists() ? std::nullopt : badNameCause(path)).value_or(causeOf(file)));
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

    std::optional<Error> error;
    retryWhileBusy([&] {
        QSaveFile file(path);
        error = writeAndCommit(file, bytes) ? std::nullopt
                                            : std::optional(saveError(path, causeOf(file)));
        return file.error() != QFileDevice::RenameError;
    });
    return error;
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
    retryWhileBusy(
        [&] { return lock.tryLock(waitMs) || lock.error() != QLockFile::PermissionError; });
    return lock.isLocked();
}

bool removeFile(const QString &path)
{
    return retryWhileBusy([&] { return QFile::remove(path) || !QFile::exists(path); });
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

QString causeOf(const QFileDevice &file)
{
    const QString words = file.errorString().trimmed();
    return words.endsWith(u'.') || words.endsWith(u'。') ? words.chopped(1) : words;
}

QString freePath(const QString &stem, const QString &suffix)
{
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = stem + u' ' + QString::number(number) + suffix;
    return path;
}

Error saveError(const QString &path, const QString &cause)
{
    //: %2 is a cause without its full stop, such as "Its folder cannot be made".
    return {Text::tr("Cannot save “%1”: %2.").arg(QDir::toNativeSeparators(path), cause), cause};
}

} // namespace qsnake
