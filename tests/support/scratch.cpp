#include "tests/support/scratch.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>

namespace qsnake {
namespace {

quint64 exchangeFileSizeLimit(quint64 bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 previous = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return previous;
}

} // namespace

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString fixture(const QString &name)
{
    return QSNAKE_SOURCE_DIR "/tests/data/" + name;
}

FullDisk::FullDisk(qint64 bytes)
    : m_previousLimit(exchangeFileSizeLimit(bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeFileSizeLimit(m_previousLimit);
}

} // namespace qsnake
