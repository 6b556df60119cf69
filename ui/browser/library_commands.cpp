#include "ui/browser/library_commands.h"

#include "core/formats/level_writer.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/browser/file_change.h"
#include "ui/browser/pack_dialog.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/common/questions.h"
#include "ui/importing/import_dialog.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>

namespace qsnake {

namespace {

/// As they would stand in a pack. One that cannot be read at all gives the error.
Result<std::vector<PackLevel>> packLevelsOf(const QStringList &paths)
{
    std::vector<PackLevel> levels;
    for (const QString &path : paths) {
        const LevelReading reading = loadLevel(path);
        if (!reading.level)
            return Error{describeErrors(reading.problems, QFileInfo(path).fileName())};
        levels.push_back({writeLevel(*reading.level)});
    }
    return levels;
}

} // namespace

LibraryCommands::LibraryCommands(Profile &profile, QWidget &window)
    : QObject(&window)
    , m_folders(profile.folders())
    , m_index(profile.levels())
    , m_window(window)
{
    m_history.setUndoLimit(50); // each step holds a whole file twice
}

void LibraryCommands::askAndImport(const QString &packPath)
{
    importFiles(QFileDialog::getOpenFileNames(&m_window, tr("Import Levels"), QDir::homePath(),
                                              levelFileFilter()),
                packPath);
}

void LibraryCommands::importFiles(const QStringList &paths, const QString &packPath)
{
    std::vector<Result<LevelImport>> imports;
    for (const QString &path : paths) {
        const std::optional<ImportChoices> choices = askHowToImportFile(&m_window, path);
        if (!choices) // the rest would be asked about too
            break;
        imports.push_back(LevelImport::ofFile(path, *choices));
    }
    receive(imports, packPath);
}

void LibraryCommands::importClipboard(const QString &packPath)
{
    const QString text = QGuiApplication::clipboard()->text();
    const std::optional<ImportChoices> choices = askHowToImport(
        &m_window, text.left(limits::maxLevelBytes + 1).toUtf8(), Text::tr("Clipboard"));
    if (!choices)
        return;
    const Result<LevelImport> imported = LevelImport::ofText(text, *choices);
    if (imported)
        receive({imported}, packPath);
    else
        showError(&m_window, tr("Cannot Paste"), imported.error().message);
}

void LibraryCommands::duplicate(const QString &path)
{
    const Result<LevelImport> copy = LevelImport::copyOf(path);
    const QString target = copy ? freeLibraryPath(m_folders, copy->baseName, false) : QString();
    conclude(copy ? write(tr("Duplicate"), target, copy->bytes) : copy.error(),
             tr("The copy is in My Levels."), target);
}

void LibraryCommands::moveToTrash(const QStringList &paths, const QString &title)
{
    std::optional<Error> error;
    m_history.beginMacro(tr("Move to Trash"));
    for (auto path = paths.begin(); path != paths.end() && !error; ++path) {
        const FileChange::Content before = FileChange::contentOf(*path);
        error = moveLevelToTrash(*path);
        if (!error)
            record({}, *path, before);
    }
    m_history.endMacro();
    conclude(error,
             paths.size() == 1
                 ? tr("“%1” is in the trash.").arg(excerpt(title))
                 : tr("%n level(s) went to the trash.", nullptr, static_cast<int>(paths.size())),
             {});
}

void LibraryCommands::openFolder()
{
    const QString folder = m_folders.levelsFolder();
    if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
        showError(&m_window, tr("Open Folder"),
                  tr("Cannot open the folder “%1”.").arg(QDir::toNativeSeparators(folder)));
    }
}

void LibraryCommands::makePack(const QStringList &levelPaths)
{
    PackDialog dialog({}, &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    LevelPack pack = dialog.pack();
    const QString path = freeLibraryPath(m_folders, baseNameFor(pack.name), true);
    const Result<std::vector<PackLevel>> levels = packLevelsOf(levelPaths);
    if (levels)
        pack.levels = *levels;
    conclude(levels ? writePackTo(tr("New Pack"), path, pack) : levels.error(),
             tr("The pack is made."), path);
}

void LibraryCommands::addToPack(const QString &packPath, const QStringList &levelPaths)
{
    const Result<std::vector<PackLevel>> levels = packLevelsOf(levelPaths);
    conclude(levels ? appendTo(packPath, *levels) : levels.error(),
             tr("Added %n level(s) to the pack.", nullptr, static_cast<int>(levelPaths.size())),
             {});
}

void LibraryCommands::moveInPack(const QString &packPath, int from, int to)
{
    PackFile pack = loadPack(packPath);
    if (std::min(from, to) < 1 || std::max(from, to) > pack.size())
        return;
    const PackLevel moved = pack.levels[from - 1];
    pack.levels.erase(pack.levels.begin() + from - 1);
    pack.levels.insert(pack.levels.begin() + to - 1, moved);
    conclude(writePackTo(tr("Move Level"), packPath, pack), tr("It is level %1 now.").arg(to),
             pack.pathOf(to));
}

void LibraryCommands::removeFromPack(const QString &packPath, QList<int> numbers,
                                     const QString &title)
{
    PackFile pack = loadPack(packPath);
    if (const Result<QByteArray> bytes = writePack(pack); !bytes) {
        conclude(saveError(packPath, bytes.error().message), {}, {});
        return;
    }
    std::ranges::sort(numbers, std::greater());
    numbers.removeIf([&pack](int number) { return number > pack.size(); });
    LibraryNames names = m_index.ownNames();
    std::optional<Error> error;
    m_history.beginMacro(tr("Remove from Pack"));
    for (auto number = numbers.begin(); number != numbers.end() && !error; ++number) {
        error = keepLoose(pack, *number, names);
        pack.levels.erase(pack.levels.begin() + *number - 1);
    }
    if (!error)
        error = writePackTo({}, packPath, pack);
    m_history.endMacro();
    conclude(error,
             numbers.size() == 1
                 ? tr("“%1” has moved to My Levels.").arg(excerpt(title))
                 : tr("%n level(s) moved to My Levels.", nullptr, static_cast<int>(numbers.size())),
             {});
}

std::optional<Error> LibraryCommands::keepLoose(const PackFile &pack, int number,
                                                LibraryNames &names)
{
    const QByteArray &text = pack.levels[number - 1].text;
    const Result<LevelImport> imported = LevelImport::ofText(QString::fromUtf8(text));
    if (imported && names.find(*imported).value_or(LibraryNames::Match{}).isSame)
        return std::nullopt;
    return write({}, freeLibraryPath(m_folders, imported ? imported->baseName : QString(), false),
                 text);
}

void LibraryCommands::describePack(const QString &packPath)
{
    PackDialog dialog(loadPack(packPath), &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    LevelPack pack = dialog.pack();
    pack.levels = loadPack(packPath).levels; // an editor may have saved one meanwhile
    conclude(writePackTo(tr("Change Pack"), packPath, pack), {}, {});
}

void LibraryCommands::exportPack(const PackFile &pack)
{
    const QString path =
        askWhereToSave(&m_window, tr("Export Pack"),
                       QDir::home().filePath(baseNameFor(shownName(pack)) + packSuffix),
                       tr("Packs (*.snakepack)"), packSuffix);
    if (!path.isEmpty())
        conclude(savePack(path, pack), tr("Exported “%1”.").arg(QDir::toNativeSeparators(path)),
                 {});
}

void LibraryCommands::receive(const std::vector<Result<LevelImport>> &imports,
                              const QString &packPath)
{
    if (imports.empty())
        return;
    LibraryNames names = m_index.ownNames();
    std::vector<PackLevel> forPack;
    QStringList shelved;
    QStringList messages;
    for (const Result<LevelImport> &imported : imports) {
        if (!imported) {
            messages << imported.error().message;
            continue;
        }
        for (const Problem &note : imported->notes)
            messages << describe(note, imported->baseName);
        if (!packPath.isEmpty() && !imported->isPack)
            forPack.push_back(imported->content.levels.front());
        else if (const Result<QString> path = shelve(*imported, names); !path)
            messages << path.error().message;
        else if (!path->isEmpty())
            shelved << *path;
    }
    if (const std::optional<Error> error =
            forPack.empty() ? std::nullopt : appendTo(packPath, forPack)) {
        messages << error->message;
        forPack.clear();
    }

    const qsizetype count = shelved.size() + std::ssize(forPack);
    const QString report =
        count == 1 && imports.size() == 1 && forPack.empty()
            ? tr("“%1” is kept with your levels.").arg(excerpt(imports.front()->content.name))
            : tr("Imported: %1 of %2.").arg(count).arg(imports.size());
    if (count > 0)
        emit changed(report, shelved.value(0));
    if (!messages.isEmpty())
        showError(&m_window, tr("Import Levels"), report + "\n\n"_L1 + messages.join(u'\n'));
}

Result<QString> LibraryCommands::shelve(const LevelImport &imported, LibraryNames &names)
{
    QString path = freeLibraryPath(m_folders, imported.baseName, imported.isPack);
    if (const std::optional<LibraryNames::Match> sameName = names.find(imported)) {
        if (sameName->isSame)
            return sameName->path;
        const QString name = excerpt(imported.content.name);
        const QMessageBox::ButtonRole answer =
            ask(&m_window, tr("Import Levels"),
                imported.isPack ? tr("You have another version of “%1”. Replace it? You keep your "
                                     "stars on every level that has not changed.")
                                      .arg(name)
                                : tr("You have another level named “%1”. Replace it?").arg(name),
                {{tr("&Keep Both"), QMessageBox::NoRole},
                 {tr("&Replace"), QMessageBox::YesRole},
                 {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::RejectRole)
            return QString();
        if (answer == QMessageBox::YesRole)
            path = sameName->path;
    }
    if (std::optional<Error> error = write(tr("Import"), path, imported.bytes))
        return *std::move(error);
    names.add(imported.content.name, imported.isPack, path);
    return path;
}

std::optional<Error> LibraryCommands::appendTo(const QString &packPath,
                                               const std::vector<PackLevel> &levels)
{
    PackFile pack = loadPack(packPath);
    pack.levels.insert(pack.levels.end(), levels.begin(), levels.end());
    return writePackTo(tr("Add to Pack"), packPath, pack);
}

std::optional<Error> LibraryCommands::write(const QString &stepName, const QString &path,
                                            const QByteArray &bytes)
{
    const FileChange::Content before = FileChange::contentOf(path);
    std::optional<Error> error = saveFileWithFolder(path, bytes);
    if (!error)
        record(stepName, path, before);
    return error;
}

std::optional<Error> LibraryCommands::writePackTo(const QString &stepName, const QString &path,
                                                  const LevelPack &pack)
{
    const Result<QByteArray> bytes = writePack(pack);
    return bytes ? write(stepName, path, *bytes) : saveError(path, bytes.error().message);
}

void LibraryCommands::record(const QString &stepName, const QString &path,
                             const std::optional<QByteArray> &before)
{
    const auto undone = [this, path,
                         isBack = before.has_value()](const std::optional<Error> &error) {
        conclude(error, tr("Undone."), isBack ? path : QString());
    };
    m_history.push(new FileChange(stepName, path, before, FileChange::contentOf(path), undone));
}

void LibraryCommands::conclude(const std::optional<Error> &error, const QString &report,
                               const QString &path)
{
    if (error)
        showError(&m_window, tr("Levels"), error->message);
    else
        emit changed(report, path);
}

} // namespace qsnake
