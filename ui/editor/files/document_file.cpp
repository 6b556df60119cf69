#include "ui/editor/files/document_file.h"

#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace qsnake {
namespace {

/// Long enough for another program to finish writing.
constexpr std::chrono::milliseconds settlingTime{200};

QByteArray fingerprintOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

bool isAboutReading(const Problem &problem)
{
    return problem.code == ProblemCode::UnknownKey || problem.code == ProblemCode::RepeatedKey
           || problem.code == ProblemCode::NoStart || problem.code == ProblemCode::ImportChange
           || problem.code == ProblemCode::SkippedText;
}

Error readingError(const Problem &problem, const QString &path)
{
    return {describe(problem, QDir::toNativeSeparators(path))};
}

} // namespace

DocumentFile::DocumentFile(LevelDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive()) // a busy folder must not put it off for ever
            m_settling.start();
    });
    connect(&m_settling, &QTimer::timeout, this, [this] {
        watch();
        emit touched();
    });
}

QString DocumentFile::displayName() const
{
    return path().isEmpty() ? tr("Untitled") : QFileInfo(path()).fileName();
}

bool DocumentFile::isAt(const QString &path) const
{
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_origin.path);
}

Problems DocumentFile::notes() const
{
    Problems status = m_origin.notes;
    if (m_document.level().starts != m_origin.starts)
        std::erase_if(status,
                      [](const Problem &note) { return note.code == ProblemCode::NoStart; });
    return status;
}

void DocumentFile::startNew(Level level)
{
    m_document.reset(std::move(level));
    setOrigin({});
}

std::optional<Error> DocumentFile::open(const QString &path)
{
    auto [origin, level] = read(path);
    if (!level)
        return level.error();
    m_document.reset(std::move(*level));
    setOrigin(std::move(origin));
    return std::nullopt;
}

std::optional<Error> DocumentFile::reload()
{
    auto [origin, level] = read(path());
    if (!level)
        return level.error();
    m_document.edit(tr("Reload"), std::move(*level));
    m_document.setModified(false);
    setOrigin(std::move(origin));
    return std::nullopt;
}

std::optional<Error> DocumentFile::saveAs(const QString &path)
{
    const QFileInfo file(path);
    Level level = m_document.level();
    if (level.name.isEmpty())
        level.name = file.completeBaseName().simplified();
    if (std::optional<Error> error = saveLevel(path, level))
        return error;

    setOrigin({file.absoluteFilePath(), fingerprintOf(writeLevel(level)), true});
    if (level != m_document.level())
        m_document.edit(tr("Name After File"), std::move(level));
    m_document.setModified(false);
    return std::nullopt;
}

DocumentFile::DiskState DocumentFile::diskState() const
{
    if (path().isEmpty() || isBuiltIn(path()))
        return DiskState::AsKnown;
    const Result<QByteArray> bytes = readFile(path(), limits::maxLevelBytes);
    if (!bytes)
        return m_origin.fingerprint.isEmpty() ? DiskState::AsKnown : DiskState::Gone;
    return fingerprintOf(*bytes) == m_origin.fingerprint ? DiskState::AsKnown : DiskState::Changed;
}

void DocumentFile::keepDocument()
{
    auto [origin, level] = read(path());
    // A file that is gone can simply be written again. One that is broken may hold typed work.
    if (!level)
        origin.savesInPlace = savesInPlace() && !QFileInfo::exists(path());
    origin.notes = m_origin.notes;
    origin.starts = m_origin.starts;
    setOrigin(std::move(origin));
    m_document.setModified(true);
}

void DocumentFile::restore(const Draft &draft)
{
    if (draft.path.isEmpty() || open(draft.path).has_value()) {
        startNew(draft.level);
        m_document.setModified(true);
        return;
    }
    m_document.edit(tr("Restore Draft"), draft.level);
    m_origin.fingerprint = draft.fingerprint;
    emit touched();
}

std::pair<DocumentFile::Origin, Result<Level>> DocumentFile::read(const QString &path)
{
    Origin origin{isBuiltIn(path) ? path : QFileInfo(path).absoluteFilePath()};
    const Result<QByteArray> bytes = readFile(path, limits::maxLevelBytes);
    if (!bytes)
        return {origin, readingError({ProblemCode::Unreadable, bytes.error().message}, path)};

    origin.fingerprint = fingerprintOf(*bytes);
    LevelReading reading = readLevel(*bytes, QFileInfo(path).completeBaseName());
    if (!reading.level)
        return {origin, readingError(errorsAmong(reading.problems).front(), path)};

    origin.savesInPlace = reading.format == LevelFormat::Snake && !isBuiltIn(path);
    origin.hasComments = reading.hasComments;
    origin.starts = reading.level->starts;
    std::ranges::copy_if(reading.problems, std::back_inserter(origin.notes), isAboutReading);
    return {origin, *std::move(reading.level)};
}

void DocumentFile::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    watch();
    emit changed();
}

void DocumentFile::watch()
{
    // Saving by renaming ends the watch on a file, and only its folder shows that it is back.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (path().isEmpty() || isBuiltIn(path()))
        return;
    for (const QString &place : {path(), QFileInfo(path()).absolutePath()}) {
        if (QFileInfo::exists(place))
            m_watcher.addPath(place);
    }
}

} // namespace qsnake
