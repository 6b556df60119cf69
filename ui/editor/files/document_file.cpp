#include "ui/editor/files/document_file.h"

#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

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

/// A level in a pack is known by its text, and not by its place. This is the path that it has now,
/// or an empty one if the pack has no level with that text. The path of a file stays as it is.
QString whereIsNow(const QString &path, const QByteArray &fingerprint)
{
    const auto [file, number] = LevelAddress::parse(path);
    if (number == 0)
        return path;
    const PackFile pack = loadPack(file);
    const auto isIt = [&](const PackLevel &level) {
        return fingerprintOf(level.text) == fingerprint;
    };
    if (number <= pack.size() && isIt(pack.levels[number - 1]))
        return path;
    const auto moved = std::ranges::find_if(pack.levels, isIt);
    return moved == pack.levels.end()
               ? QString()
               : pack.pathOf(static_cast<int>(moved - pack.levels.begin()) + 1);
}

bool isAboutReading(const Problem &problem)
{
    return problem.code == ProblemCode::UnknownKey || problem.code == ProblemCode::RepeatedKey
           || problem.code == ProblemCode::NoStart || problem.code == ProblemCode::ImportChange
           || problem.code == ProblemCode::SkippedText;
}

Error readingError(const Problem &problem, const QString &path)
{
    return {describe(problem, QDir::toNativeSeparators(LevelAddress::parse(path).file))};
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
    if (const auto [file, number] = LevelAddress::parse(path()); number > 0)
        return tr("%1, level %2").arg(QFileInfo(file).fileName(), QString::number(number));
    return path().isEmpty() ? tr("Untitled") : QFileInfo(path()).fileName();
}

bool DocumentFile::isAt(const QString &path) const
{
    return path == m_origin.path
           || (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_origin.path));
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

std::optional<Error> DocumentFile::open(const QString &path, const ImportChoices &choices)
{
    auto [origin, level] = read(path, choices);
    if (!level)
        return level.error();
    m_document.reset(std::move(*level));
    setOrigin(std::move(origin));
    return std::nullopt;
}

std::optional<Error> DocumentFile::reload()
{
    auto [origin, level] = read(path(), m_origin.choices);
    if (!level)
        return level.error();
    // In a pack this may be another level, which an undo and a save must not replace.
    if (isInPack())
        m_document.reset(std::move(*level));
    else
        m_document.edit(tr("Reload"), std::move(*level));
    m_document.setModified(false);
    setOrigin(std::move(origin));
    return std::nullopt;
}

std::optional<Error> DocumentFile::saveAs(const QString &path)
{
    if (isAt(path) && isInPack() && diskState() != DiskState::AsKnown) {
        return saveError(LevelAddress::parse(path).file,
                         Text::tr("The level is no longer in this pack"));
    }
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
    const auto [bytes, reading] = loadLevelSource(path());
    if (!bytes)
        return m_origin.fingerprint.isEmpty() ? DiskState::AsKnown : DiskState::Gone;
    if (fingerprintOf(*bytes) == m_origin.fingerprint)
        return DiskState::AsKnown;
    if (!isInPack())
        return DiskState::Changed;
    // Nothing proves that this is still the same level, so unsaved work is never tied to it.
    const bool looksRevised =
        !m_document.isModified() && reading.level && reading.level->name == m_document.level().name
        && loadPack(LevelAddress::parse(path()).file).size() == m_origin.packSize;
    return looksRevised ? DiskState::Changed : DiskState::Gone;
}

void DocumentFile::keepDocument()
{
    if (isInPack()) {
        setOrigin({});
        m_document.setModified(true);
        return;
    }
    auto [origin, level] = read(path(), m_origin.choices);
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
    const QString path = whereIsNow(draft.path, draft.fingerprint);
    if (path.isEmpty() || open(path).has_value()) {
        startNew(draft.level);
        m_document.setModified(true);
        return;
    }
    m_document.edit(tr("Restore Draft"), draft.level);
    m_origin.fingerprint = draft.fingerprint;
    emit touched();
}

std::pair<DocumentFile::Origin, Result<Level>> DocumentFile::read(const QString &path,
                                                                  const ImportChoices &choices)
{
    Origin origin{isBuiltIn(path) ? LevelAddress::parse(path).toString()
                                  : QFileInfo(path).absoluteFilePath()};
    origin.choices = choices;
    auto [bytes, reading] = loadLevelSource(path, choices);
    if (bytes)
        origin.fingerprint = fingerprintOf(*bytes);
    if (!reading.level)
        return {origin, readingError(errorsAmong(reading.problems).front(), path)};

    origin.savesInPlace = reading.format == LevelFormat::Snake && !isBuiltIn(path);
    origin.starts = reading.level->starts;
    std::ranges::copy_if(reading.problems, std::back_inserter(origin.notes), isAboutReading);
    return {origin, *std::move(reading.level)};
}

void DocumentFile::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    const auto [file, number] = LevelAddress::parse(path());
    m_origin.packSize = number > 0 ? loadPack(file).size() : 0;
    watch();
    emit changed();
}

void DocumentFile::followMoveInPack()
{
    if (const QString now = whereIsNow(path(), m_origin.fingerprint);
        !now.isEmpty() && now != path()) {
        Origin moved = m_origin;
        moved.path = now;
        setOrigin(std::move(moved));
    }
}

void DocumentFile::watch()
{
    // Saving by renaming ends the watch on a file, and only its folder shows that it is back.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (path().isEmpty() || isBuiltIn(path()))
        return;
    for (const QString &place :
         {LevelAddress::parse(path()).file, QFileInfo(path()).absolutePath()}) {
        if (QFileInfo::exists(place))
            m_watcher.addPath(place);
    }
}

} // namespace qsnake
