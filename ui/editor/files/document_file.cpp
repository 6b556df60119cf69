#include "ui/editor/files/document_file.h"

#include "core/editing/edits.h"
#include "core/formats/level_writer.h"
#include "core/formats/picture_import.h"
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
    connect(&document, &LevelDocument::levelSwitched, this, &DocumentFile::changed);
}

QString DocumentFile::displayName() const
{
    if (!path().isEmpty() && !isBuiltIn(path()))
        return QFileInfo(path()).fileName();
    const QString &name = m_document.isPack() ? m_document.pack().name : m_document.level().name;
    return name.trimmed().isEmpty() ? tr("Untitled") : excerpt(name);
}

bool DocumentFile::isAt(const QString &path) const
{
    return path == m_origin.path
           || (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_origin.path));
}

Problems DocumentFile::notes() const
{
    if (m_document.isPack()) {
        const EditedLevel &inView = m_document.pack().levels[m_document.index()];
        Problems found = inView.level ? Problems() : inView.read().problems;
        std::erase_if(found, std::not_fn(isAboutReading));
        return m_document.isReadable() ? found : Problems();
    }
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
    const auto [file, number] = LevelAddress::parse(path);
    auto [origin, content] = isPackFile(file) ? readPackFile(file) : readLevelFile(file, choices);
    if (!content)
        return content.error();
    if (const auto *pack = std::get_if<EditedPack>(&*content); pack && number > pack->size())
        return readingError(loadPack(file).read(number).problems.front(), file);
    reset(std::move(*content), number - 1);
    setOrigin(std::move(origin));
    return std::nullopt;
}

std::optional<Error> DocumentFile::reload()
{
    auto [origin, content] = readAgain();
    if (!content)
        return content.error();
    if (hasErrors(origin.packProblems))
        return readingError(errorsAmong(origin.packProblems).front(), path());

    int index = m_document.index();
    if (const auto *pack = std::get_if<EditedPack>(&*content))
        index = pack->indexOf(m_document.pack().levels[index].text, index).value_or(index);
    replace(tr("Reload"), std::move(*content), index);
    m_document.setModified(false);
    setOrigin(std::move(origin));
    return std::nullopt;
}

std::optional<Error> DocumentFile::saveAs(const QString &path)
{
    m_document.finishStroke();
    if (m_document.isPack() || !m_document.level().name.isEmpty()) {
        if (std::optional<Error> error = write(path, m_document.fileContent()))
            return error;
    } else {
        Level named = m_document.level();
        named.name = QFileInfo(path).completeBaseName().simplified();
        const QByteArray text = writeLevel(named);
        const std::optional<Error> tooLarge = checkLevelSize(text);
        if (std::optional<Error> error =
                write(path, tooLarge ? Result<QByteArray>(*tooLarge) : text))
            return error;
        m_document.edit(tr("Name After File"), std::move(named));
    }
    m_document.setModified(false);
    return std::nullopt;
}

std::optional<Error> DocumentFile::saveAsPack(const QString &path, const QString &author)
{
    m_document.finishStroke();
    const Result<QByteArray> level = m_document.fileContent();
    if (!level)
        return saveError(path, level.error().message);
    const LevelPack pack{.name = QFileInfo(path).completeBaseName().simplified(),
                         .author = author,
                         .levels = {{*level}}};
    if (std::optional<Error> error = write(path, writePack(pack)))
        return error;
    m_document.turnIntoPack(pack.name, pack.author);
    m_document.setModified(false);
    return std::nullopt;
}

DocumentFile::DiskState DocumentFile::diskState() const
{
    if (path().isEmpty() || isBuiltIn(path()))
        return DiskState::AsKnown;
    const Result<QByteArray> bytes =
        readFile(path(), m_document.isPack() ? limits::maxPackBytes : limits::maxPictureBytes);
    if (!bytes)
        return m_origin.fingerprint.isEmpty() ? DiskState::AsKnown : DiskState::Gone;
    return fingerprintOf(*bytes) == m_origin.fingerprint ? DiskState::AsKnown : DiskState::Changed;
}

void DocumentFile::keepDocument()
{
    auto [origin, content] = readAgain();
    // A file that is gone can simply be written again. One that is broken may hold typed work.
    if (!content)
        origin.savesInPlace = savesInPlace() && !QFileInfo::exists(path());
    origin.notes = m_origin.notes;
    origin.starts = m_origin.starts;
    setOrigin(std::move(origin));
    m_document.setModified(true);
}

Draft DocumentFile::draft() const
{
    if (!m_document.isPack())
        return {m_document.level(), path(), m_origin.fingerprint};
    EditedPack pack = m_document.pack();
    if (m_document.level() != m_document.beforeStroke().level())
        pack.levels[m_document.index()] = EditedLevel::of(m_document.level());
    return {std::move(pack), path(), m_origin.fingerprint, m_document.index()};
}

void DocumentFile::restore(const Draft &draft)
{
    const auto [file, number] = LevelAddress::parse(draft.path);
    const bool isOpen = !file.isEmpty() && (!open(draft.path) || !open(file));
    const bool isOfPack = std::holds_alternative<EditedPack>(draft.content);
    if (isOpen && number == 0 && m_document.isPack() == isOfPack) {
        replace(tr("Restore Draft"), draft.content, draft.index);
        m_document.recallSolution();
        m_origin.fingerprint = draft.fingerprint;
        emit touched();
    } else if (isOpen && number > 0 && !isOfPack && showLevelWith(draft.fingerprint)) {
        replace(tr("Restore Draft"), draft.content, m_document.index());
    } else {
        reset(draft.content, draft.index);
        setOrigin({});
        m_document.setModified(true);
    }
}

DocumentFile::Reading DocumentFile::readLevelFile(const QString &path, const ImportChoices &choices)
{
    Origin origin{QFileInfo(path).absoluteFilePath()};
    origin.choices = choices;
    auto [bytes, reading] = loadLevelSource(path, choices);
    if (bytes)
        origin.fingerprint = fingerprintOf(*bytes);
    if (!reading.level)
        return {origin, readingError(errorsAmong(reading.problems).front(), path)};

    origin.savesInPlace = reading.format == LevelFormat::Snake && !isBuiltIn(path);
    origin.starts = reading.level->starts;
    std::ranges::copy_if(reading.problems, std::back_inserter(origin.notes), isAboutReading);
    return {origin, Content(*std::move(reading.level))};
}

DocumentFile::Reading DocumentFile::readPackFile(const QString &path)
{
    const QFileInfo file(path);
    Origin origin{file.absoluteFilePath()};
    const Result<QByteArray> bytes = readFile(path, limits::maxPackBytes);
    if (!bytes)
        return {origin, readingError({ProblemCode::Unreadable, bytes.error().message}, path)};
    origin.fingerprint = fingerprintOf(*bytes);
    const LevelPack pack = readPack(*bytes, file.completeBaseName());
    if (pack.levels.empty() && hasErrors(pack.problems))
        return {origin, readingError(errorsAmong(pack.problems).front(), path)};

    origin.packProblems = pack.isImported() ? pack.problems : errorsAmong(pack.problems);
    for (const PackLevel &level : pack.levels) {
        if (level.fault && origin.packProblems.empty())
            origin.packProblems.push_back(*level.fault);
    }
    origin.savesInPlace = !pack.isImported() && !isBuiltIn(path) && origin.packProblems.empty();
    EditedPack edited = EditedPack::of(pack);
    if (edited.levels.empty())
        edited.levels.push_back(EditedLevel::of(newLevel(defaultLevelSize, pack.author)));
    return {origin, Content(std::move(edited))};
}

DocumentFile::Reading DocumentFile::readAgain() const
{
    return m_document.isPack() ? readPackFile(path()) : readLevelFile(path(), m_origin.choices);
}

void DocumentFile::reset(Content content, int index)
{
    if (auto *pack = std::get_if<EditedPack>(&content))
        m_document.reset(std::move(*pack), index);
    else
        m_document.reset(std::get<Level>(std::move(content)));
}

/// A level replaces the one in view.
void DocumentFile::replace(const QString &stepName, Content content, int index)
{
    if (auto *pack = std::get_if<EditedPack>(&content))
        m_document.editPack(stepName, std::move(*pack), index);
    else
        m_document.edit(stepName, std::get<Level>(std::move(content)));
}

std::optional<Error> DocumentFile::write(const QString &path, const Result<QByteArray> &bytes)
{
    if (!bytes)
        return saveError(path, bytes.error().message);
    if (std::optional<Error> error = saveFile(path, *bytes))
        return error;
    setOrigin({QFileInfo(path).absoluteFilePath(), fingerprintOf(*bytes), true});
    return std::nullopt;
}

/// A level may have moved in its pack, so it is known by its text. False if there is none such.
bool DocumentFile::showLevelWith(const QByteArray &fingerprint)
{
    const std::vector<EditedLevel> &levels = m_document.pack().levels;
    const auto found = std::ranges::find(
        levels, fingerprint, [](const EditedLevel &level) { return fingerprintOf(level.text); });
    if (found == levels.end())
        return false;
    m_document.goTo(*m_document.pack().indexOf(found->text, m_document.index()));
    return m_document.isReadable();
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
