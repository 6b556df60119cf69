#include "ui/browser/library_commands.h"

#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace qsnake {

LibraryCommands::LibraryCommands(UserFolders folders, QWidget &window)
    : QObject(&window)
    , m_folders(std::move(folders))
    , m_window(window)
{
}

void LibraryCommands::askAndImport()
{
    importFiles(QFileDialog::getOpenFileNames(&m_window, tr("Import Levels"), QDir::homePath(),
                                              levelFileFilter()));
}

void LibraryCommands::importFiles(const QStringList &paths)
{
    QStringList added;
    QStringList errors;
    QStringList changes;
    for (const QString &path : paths) {
        const Result<ImportedLevel> imported = importLevel(m_folders, path);
        if (!imported) {
            errors << imported.error().message;
            continue;
        }
        added << imported->path;
        for (const Problem &change : imported->changes)
            changes << describe(change, QFileInfo(path).fileName());
    }

    const QString count = tr("Levels imported: %1 of %2.").arg(added.size()).arg(paths.size());
    if (!added.isEmpty())
        emit changed(count, added.front());
    if (!errors.isEmpty() || !changes.isEmpty())
        showError(&m_window, tr("Import Levels"),
                  count + "\n\n"_L1 + (errors + changes).join(u'\n'));
}

void LibraryCommands::duplicate(const QString &path)
{
    if (const Result<QString> copy = duplicateLevel(m_folders, path))
        emit changed(tr("The copy is in My Levels."), *copy);
    else
        showError(&m_window, tr("Duplicate"), copy.error().message);
}

void LibraryCommands::moveToTrash(const QString &path, const QString &title)
{
    if (const std::optional<Error> error = moveLevelToTrash(path))
        showError(&m_window, tr("Move to Trash"), error->message);
    else
        emit changed(tr("“%1” is in the trash.").arg(excerpt(title)), {});
}

void LibraryCommands::openFolder()
{
    const QString folder = m_folders.levelsFolder();
    if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
        showError(&m_window, tr("Open Folder"),
                  tr("Cannot open the folder “%1”.").arg(QDir::toNativeSeparators(folder)));
    }
}

} // namespace qsnake
