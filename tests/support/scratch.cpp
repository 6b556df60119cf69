#include "tests/support/scratch.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace qsnake {
namespace {

void writeWithFolders(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    writeWithFolders(path(name), bytes);
    return path(name);
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString legalName(QString name)
{
#ifdef Q_OS_WIN
    name.removeIf([](QChar letter) { return QStringView(u"<>*\t").contains(letter); });
#endif
    return name;
}

QString fixture(const QString &name)
{
    return QSNAKE_SOURCE_DIR "/tests/data/" + name;
}

void makeHugeFile(const QString &path, const QByteArray &opening)
{
    writeWithFolders(path, opening);
    if (!QFile::resize(path, qint64{8} << 30))
        qFatal("Cannot enlarge %s", qPrintable(path));
}

#ifdef Q_OS_UNIX

namespace {

#ifdef Q_OS_LINUX
constexpr bool canLimitMemory = !isSanitized;
#else
constexpr bool canLimitMemory = false;
#endif

quint64 exchangeLimit(int resource, quint64 bytes)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    const quint64 previous = std::exchange(limit.rlim_cur, bytes);
    if (setrlimit(resource, &limit) != 0)
        qFatal("Cannot set a limit on this process");
    return previous;
}

} // namespace

void makePipe(const QString &path)
{
    QFileInfo(path).dir().mkpath(".");
    if (mkfifo(QFile::encodeName(path).constData(), S_IRUSR | S_IWUSR) != 0)
        qFatal("Cannot make %s", qPrintable(path));
}

FullDisk::FullDisk(qint64 bytes)
    : m_previousLimit(exchangeLimit(RLIMIT_FSIZE, bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeLimit(RLIMIT_FSIZE, m_previousLimit);
}

ScarceMemory::ScarceMemory()
{
    if (canLimitMemory)
        m_previousLimit = exchangeLimit(RLIMIT_AS, 1 << 30);
}

ScarceMemory::~ScarceMemory()
{
    if (canLimitMemory)
        exchangeLimit(RLIMIT_AS, m_previousLimit);
}

#else

void makePipe(const QString & /*path*/) {}
FullDisk::FullDisk(qint64 /*bytes*/) {}
FullDisk::~FullDisk() = default;
ScarceMemory::ScarceMemory() = default;
ScarceMemory::~ScarceMemory() = default;

#endif

} // namespace qsnake
