#pragma once

#include "core/storage/places.h"

#include <QTemporaryDir>

namespace qsnake {

/// A folder of one test's own.
class Scratch
{
public:
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    Places places() const { return {path("config"), path("data")}; }

    /// Makes the file and any folders above it, and returns its path.
    QString write(const QString &name, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

/// Empty if the file cannot be read.
QByteArray contentsOf(const QString &path);

/// The path of a file in tests/data/.
QString fixture(const QString &name);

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

} // namespace qsnake
