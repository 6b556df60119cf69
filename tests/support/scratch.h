#pragma once

#include "core/storage/user_folders.h"

#include <QTemporaryDir>

namespace qsnake {

/// A folder of one test's own.
class Scratch
{
public:
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    UserFolders folders() const { return {path("config"), path("data")}; }

    /// Makes the file and any folders above it, and returns its path.
    QString write(const QString &name, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

/// Empty if the file cannot be read.
QByteArray contentsOf(const QString &path);

/// `name` without what this system allows in no file's name.
QString legalName(QString name);

/// The path of a file in tests/data/.
QString fixture(const QString &name);

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

#ifdef Q_OS_WIN
#define SKIP_WITHOUT_OWN_TRASH() QSKIP("A test has no Recycle Bin of its own.")
#else
#define SKIP_WITHOUT_OWN_TRASH() static_cast<void>(0)
#endif

#ifdef Q_OS_UNIX
#define SKIP_WITHOUT_POSIX() static_cast<void>(0)
#else
#define SKIP_WITHOUT_POSIX() QSKIP("This needs a POSIX system.")
#endif

// A test that uses any of the following begins with that macro.

/// Makes a file of 8 GiB that takes no room on the disk, and any folders above it.
void makeHugeFile(const QString &path, const QByteArray &opening = {});

/// Makes a pipe in the place of a file, and any folders above it.
void makePipe(const QString &path);

/// While it lives, no file of this process can grow past `bytes`, as on a full disk.
class FullDisk
{
public:
    explicit FullDisk(qint64 bytes = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_previousLimit = 0;
};

/// While it lives, this process and those that it starts have 1 GiB of address space each. That
/// takes Linux, and a build without AddressSanitizer, which reserves terabytes.
class ScarceMemory
{
public:
    ScarceMemory();
    ~ScarceMemory();
    Q_DISABLE_COPY_MOVE(ScarceMemory)

private:
    quint64 m_previousLimit = 0;
};

} // namespace qsnake
