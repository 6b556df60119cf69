#include "core/storage/files.h"

#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace qsnake {

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    if (QFileInfo(path).isDir())
        return Error{Text::tr("This is a folder, not a file.")};

    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        bytes = file.read(limit + 1);
    if (file.error() != QFileDevice::NoError)
        return Error{Text::tr("Cannot read the file: %1.").arg(file.errorString())};
    bytes.squeeze();
    return bytes;
}

std::optional<Error> saveFile(const QString &path, const QByteArray &bytes)
{
    // On a full disk Qt 6.4's commit() reports success and leaves an empty file, unless the write
    // and the flush are checked first.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
        && file.commit()) {
        return std::nullopt;
    }
    return saveError(path, file.errorString());
}

std::optional<Error> saveFileWithFolder(const QString &path, const QByteArray &bytes)
{
    if (!QFileInfo(path).dir().mkpath(u"."_s))
        return saveError(path, Text::tr("Its folder cannot be made"));
    return saveFile(path, bytes);
}

Error saveError(const QString &path, const QString &cause)
{
    return {Text::tr("Cannot save “%1”: %2.").arg(QDir::toNativeSeparators(path), cause)};
}

} // namespace qsnake
