#include "ui/importing/library_commands.h"

#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/text.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/common/questions.h"
#include "ui/importing/file_change.h"
#include "ui/importing/import_dialog.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace qsnake {

namespace {

/// A line for each kind of change, after an empty one.
QString changesText(const PackChanges &changes)
{
    constexpr int mostNames = 8;
    QString text;
    for (const auto &[pattern, names] :
         {std::pair(LibraryCommands::tr("Changed: %1"), changes.changed),
          std::pair(LibraryCommands::tr("New: %1"), changes.added),
          std::pair(LibraryCommands::tr("Removed: %1"), changes.removed)}) {
        QStringList shown;
        for (const QString &name : names.mid(0, mostNames))
            shown.append(LibraryCommands::tr("“%1”").arg(excerpt(name)));
        if (const int more = static_cast<int>(names.size()) - mostNames; more > 0)
            shown.append(LibraryCommands::tr("%n other(s)", nullptr, more));
        if (!shown.isEmpty())
            text += u'\n' + pattern.arg(QLocale().createSeparatedList(shown));
    }
    return u'\n' + (text.isEmpty() ? u'\n' + LibraryCommands::tr("No level has changed.") : text);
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

void LibraryCommands::askAndImport()
{
    importFiles(QFileDialog::getOpenFileNames(&m_window, tr("Import Levels"), QDir::homePath(),
                                              levelFileFilter()));
}

void LibraryCommands::importFiles(const QStringList &paths)
{
    std::vector<Result<LevelImport>> imports;
    for (const QString &path : paths) {
        const std::optional<ImportChoices> choices = askHowToImportFile(&m_window, path);
        if (!choices) // the rest would be asked about too
            break;
        imports.push_back(LevelImport::ofFile(path, *choices));
    }
    receive(imports);
}

void LibraryCommands::importClipboard()
{
    if (const std::optional<LevelImport> pasted = readClipboard(&m_window))
        receive({*pasted});
}

QString LibraryCommands::keep(const Level &level)
{
    LibraryNames names = m_index.ownNames();
    const Result<LevelImport> imported = LevelImport::ofText(QString::fromUtf8(writeLevel(level)));
    const Result<Shelved> kept = imported ? shelve(*imported, names) : imported.error();
    if (!kept)
        showError(&m_window, tr("Levels"), kept.error().message);
    return kept ? kept->path : QString();
}

QString LibraryCommands::keepCopy(const Level &level)
{
    const Result<QString> path = writeCopy(LevelImport::copyOf(level));
    if (!path)
        showError(&m_window, tr("Levels"), path.error().message);
    return path ? *path : QString();
}

void LibraryCommands::duplicate(const QString &path)
{
    const Result<QString> target = writeCopy(LevelImport::copyOf(path));
    conclude(target ? std::nullopt : std::optional(target.error()),
             tr("The copy is with your own levels."), target ? *target : QString());
}

void LibraryCommands::moveToTrash(const QStringList &paths, const QString &title)
{
    std::optional<Error> error;
    std::vector<std::pair<QString, FileChange::Content>> trashed;
    for (auto path = paths.begin(); path != paths.end() && !error; ++path) {
        FileChange::Content before = FileChange::contentOf(*path);
        error = moveLevelToTrash(*path);
        if (!error)
            trashed.emplace_back(*path, std::move(before));
    }
    if (!trashed.empty()) {
        m_history.beginMacro(tr("Move to Trash"));
        for (const auto &[path, before] : trashed)
            record({}, path, before);
        m_history.endMacro();
    }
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

void LibraryCommands::receive(const std::vector<Result<LevelImport>> &imports)
{
    if (imports.empty())
        return;
    LibraryNames names = m_index.ownNames();
    QList<Shelved> shelved;
    QStringList messages;
    for (const Result<LevelImport> &imported : imports) {
        if (!imported) {
            messages << imported.error().message;
            continue;
        }
        messages << imported->noteLines();
        if (const Result<Shelved> kept = shelve(*imported, names); !kept)
            messages << kept.error().message;
        else if (!kept->path.isEmpty())
            shelved << *kept;
    }

    QString report = tr("Imported: %1 of %2.").arg(shelved.size()).arg(imports.size());
    if (shelved.size() == 1 && imports.size() == 1) {
        report = (shelved.front().hasReplaced
                      ? tr("“%1” is replaced. You can undo that in the Level menu.")
                      : tr("“%1” is kept with your levels."))
                     .arg(excerpt(imports.front()->content.name));
    }
    if (!shelved.isEmpty())
        emit changed(report, shelved.front().path);
    if (!messages.isEmpty())
        showError(&m_window, tr("Import Levels"), report + "\n\n"_L1 + messages.join(u'\n'));
}

Result<LibraryCommands::Shelved> LibraryCommands::shelve(const LevelImport &imported,
                                                         LibraryNames &names)
{
    const std::optional<LibraryNames::Match> known = names.find(imported);
    if (known && known->likeness == LibraryNames::Likeness::Same)
        return Shelved{known->path};
    const QMessageBox::ButtonRole answer =
        known ? askToReplace(imported, *known) : QMessageBox::NoRole;
    if (answer == QMessageBox::RejectRole)
        return Shelved();

    const bool replaces = known && answer == QMessageBox::YesRole;
    const QString path =
        replaces ? known->path : freeLibraryPath(m_folders, imported.baseName, imported.isPack);
    std::optional<Error> error = replaces ? keepBeforeReplacing(m_folders, path) : std::nullopt;
    if (!error)
        error = write(replaces ? tr("Replace") : tr("Import"), path, imported.bytes);
    if (error)
        return *std::move(error);
    names.add(imported.content.name, imported.isPack, path);
    return Shelved{path, replaces};
}

QMessageBox::ButtonRole LibraryCommands::askToReplace(const LevelImport &imported,
                                                      const LibraryNames::Match &known)
{
    const Choice keep{tr("&Keep Both"), QMessageBox::NoRole};
    const Choice replace{tr("&Replace"), QMessageBox::YesRole};
    const Choice cancel{tr("Cancel"), QMessageBox::RejectRole};
    const QString name = excerpt(imported.content.name);
    if (!imported.isPack) {
        return ask(&m_window, tr("Import Levels"),
                   tr("You have another level named “%1”. Replace it?").arg(name),
                   {keep, replace, cancel});
    }

    const QString changes = changesText(PackChanges::between(known.content, imported.content));
    if (known.likeness != LibraryNames::Likeness::Update) {
        return ask(&m_window, tr("Import Levels"),
                   tr("You have another pack named “%1”. Replace it?").arg(name) + changes,
                   {keep, replace, cancel});
    }
    return ask(&m_window, tr("An Updated Pack"),
               tr("You have another version of “%1”. Replace it? You keep your stars on every "
                  "level that has not changed.")
                       .arg(name)
                   + changes,
               {replace, keep, cancel});
}

Result<QString> LibraryCommands::writeCopy(const Result<LevelImport> &copy)
{
    if (!copy)
        return copy.error();
    const QString path = freeLibraryPath(m_folders, copy->baseName, false);
    if (std::optional<Error> error = write(tr("Duplicate"), path, copy->bytes))
        return *std::move(error);
    return path;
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
