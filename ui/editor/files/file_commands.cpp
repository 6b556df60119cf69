#include "ui/editor/files/file_commands.h"

#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/common/questions.h"
#include "ui/editor/files/level_picker.h"
#include "ui/editor/panels/size_dialogs.h"

#include <QApplication>
#include <QDir>

namespace qsnake {
namespace {

constexpr auto authorKey = "editor/author"_L1;

QString suggestedBaseName(const DocumentFile &file)
{
    return file.path().isEmpty() || isBuiltIn(file.path())
               ? baseNameFor(file.displayName())
               : QFileInfo(file.path()).completeBaseName();
}

QString draftName(const Draft &draft)
{
    if (const QString file = LevelAddress::parse(draft.path).file;
        !file.isEmpty() && !isBuiltIn(file))
        return QFileInfo(file).fileName();
    return std::visit([](const auto &content) { return excerpt(content.name); }, draft.content);
}

} // namespace

Level newLevelFor(const Profile &profile, QSize size, LevelKind kind)
{
    return withKind(newLevel(size, profile.recallText(authorKey).simplified()), kind);
}

FileCommands::FileCommands(LevelDocument &document, DocumentFile &file, Profile &profile,
                           QWidget &window)
    : QObject(&window)
    , m_document(document)
    , m_file(file)
    , m_profile(profile)
    , m_window(window)
    , m_drafts(document, file, profile.folders(), this)
    , m_solutions(document, profile.folders())
{
    m_diskRecheck.setSingleShot(true);
    m_diskRecheck.setInterval(std::chrono::milliseconds(500));
    connect(&m_diskRecheck, &QTimer::timeout, this, &FileCommands::checkDisk);
    connect(&file, &DocumentFile::touched, this, &FileCommands::checkDisk, Qt::QueuedConnection);
    connect(&m_drafts, &DraftSaver::failed, this, &FileCommands::notice);
    connect(&m_solutions, &SolutionSaver::failed, this, &FileCommands::notice);
}

void FileCommands::keepDraft()
{
    m_drafts.writeNow();
    m_solutions.writeNow();
}

void FileCommands::newLevel()
{
    NewLevelDialog dialog(kindOf(m_document.level()), m_document.isPack(), &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.addsToPack())
        emit levelWanted(dialog.boardSize(), dialog.kind());
    else if (mayReplace())
        m_file.startNew(newLevelFor(m_profile, dialog.boardSize(), dialog.kind()));
}

void FileCommands::newPack()
{
    if (!mayReplace())
        return;
    if (const QString path = askForNewPack(); !path.isEmpty()) {
        m_file.startNew(newLevelFor(m_profile));
        concludeSave(m_file.saveAsPack(path, m_document.level().author));
    }
}

void FileCommands::pickAndOpen()
{
    if (LevelPicker picker(m_profile, tr("Open a Level or Pack"), &m_window);
        picker.exec() == QDialog::Accepted)
        open(picker.path());
}

void FileCommands::askAndOpen(AskToImport when)
{
    if (const QString path = askForLevelToOpen(&m_window, m_profile, m_file.path());
        !path.isEmpty()) {
        open(path, when);
    }
}

void FileCommands::open(const QString &path, AskToImport when)
{
    if (showInOpenPack(path))
        return;
    const std::optional<ImportChoices> choices = askHowToImportFile(&m_window, path, when);
    if (!choices || !mayReplace())
        return;
    if (const std::optional<Error> error = m_file.open(path, *choices)) {
        showError(&m_window, tr("Cannot Open the Level"), error->message);
        return;
    }
    rememberRecentLevel(m_profile, m_file.path());

    QStringList lines;
    for (const Problem &problem : m_file.packProblems())
        lines.append(describe(problem, m_file.displayName()));
    if (!lines.isEmpty()) {
        showError(&m_window, tr("Open a Level or Pack"),
                  tr("Not all of this file could be read as it is. Saving makes a new pack.")
                      + "\n\n"_L1 + lines.join(u'\n'));
    }
}

bool FileCommands::save()
{
    return m_file.savesInPlace() ? write(m_file.path()) : saveAs();
}

bool FileCommands::saveAs()
{
    const QString baseName = suggestedBaseName(m_file);
    const QString path =
        m_document.isPack()
            ? askForNewFile(tr("Save Pack"), baseName, tr("Packs (*.snakepack)"), packSuffix)
            : askForNewFile(tr("Save Level"), baseName, tr("Levels (*.snake)"), u".snake"_s);
    return !path.isEmpty() && write(path);
}

bool FileCommands::isBlank() const
{
    return !m_document.isPack() && m_file.path().isEmpty() && !m_document.isModified();
}

bool FileCommands::makePack()
{
    if (m_document.isPack())
        return true;
    const QString path = askForNewPack();
    const QString &author = m_document.level().author;
    return !path.isEmpty()
           && concludeSave(m_file.saveAsPack(
               path, (author.isEmpty() ? m_profile.recallText(authorKey) : author).simplified()));
}

void FileCommands::exportCopy()
{
    const bool isPack = m_document.isPack();
    const QString suffix = isPack ? packSuffix : ".snake"_L1;
    const QString baseName =
        isPack ? baseNameFor(m_document.pack().name) : suggestedBaseName(m_file);
    const QString path = askWhereToSave(
        &m_window, tr("Export as One File"), QDir::home().filePath(baseName + suffix),
        isPack ? tr("Packs (*.snakepack)") : tr("Levels (*.snake)"), suffix);
    if (path.isEmpty())
        return;
    if (m_file.isAt(path)) {
        write(path);
        return;
    }
    const Result<QByteArray> bytes = m_document.fileContent();
    if (const std::optional<Error> error =
            bytes ? saveFile(path, *bytes) : saveError(path, bytes.error().message))
        showError(&m_window, tr("Export as One File"), error->message);
    else
        emit notice(tr("Exported “%1”.").arg(QDir::toNativeSeparators(path)));
}

void FileCommands::exportPicture(const Theme &theme)
{
    const QString &name = m_document.level().name;
    const QString path = askForNewFile(
        tr("Export Picture"),
        m_document.isPack() && !name.isEmpty() ? baseNameFor(name) : suggestedBaseName(m_file),
        tr("Pictures (*.png)"), u".png"_s);
    if (path.isEmpty())
        return;

    if (const std::optional<Error> error = savePicture(path, m_document.level(), theme))
        showError(&m_window, tr("Cannot Export the Picture"), error->message);
    else
        emit notice(tr("Exported “%1”.").arg(QDir::toNativeSeparators(path)));
}

void FileCommands::rememberAuthor(const QString &author)
{
    m_profile.remember({{authorKey, excerpt(author, 200)}});
}

void FileCommands::offerDrafts()
{
    QStringList offered;
    while (std::optional<DraftFile> orphan = DraftFile::claimOrphan(m_profile.folders(), offered)) {
        offered.append(orphan->path());
        if (!offer(*orphan))
            return;
    }
}

bool FileCommands::close()
{
    if (!mayReplace())
        return false;
    if (m_document.isModified())
        m_file.startNew(newLevelFor(m_profile));
    return true;
}

bool FileCommands::mayReplace()
{
    m_document.finishStroke();
    if (!m_document.isModified())
        return true;

    QMessageBox *box = plainMessageBox(&m_window, QMessageBox::Warning, tr("Unsaved Changes"),
                                       tr("Save the changes to “%1”?").arg(m_file.displayName()));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    const int answer = box->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

/// Asking for a level of the pack that is open only brings it into view, and so loses nothing.
bool FileCommands::showInOpenPack(const QString &path)
{
    const auto [file, number] = LevelAddress::parse(path);
    if (number == 0 || !m_document.isPack() || !m_file.isAt(file))
        return false;
    const PackFile saved = loadPack(file);
    if (number > saved.size())
        return false;
    m_document.goTo(
        m_document.pack().indexOf(saved.levels[number - 1].text, number - 1).value_or(number - 1));
    return true;
}

bool FileCommands::write(const QString &path)
{
    return (!m_file.isAt(path) || mayOverwriteOwnFile()) && concludeSave(m_file.saveAs(path));
}

bool FileCommands::concludeSave(const std::optional<Error> &error)
{
    if (error) {
        showError(&m_window, tr("Cannot Save"), error->message);
        return false;
    }
    rememberRecentLevel(m_profile, m_file.path());
    emit notice(tr("Saved “%1”.").arg(QDir::toNativeSeparators(m_file.path())));
    emit saved(m_file.path());
    return true;
}

bool FileCommands::mayOverwriteOwnFile()
{
    QString warning;
    if (m_file.diskState() == DocumentFile::DiskState::Changed)
        warning = tr("Another program has changed “%1”. Saving replaces those changes.");
    else if (!m_file.savesInPlace() && m_document.isPack())
        warning = tr("Not all of “%1” could be read as it is. Saving replaces the original.");
    else if (!m_file.savesInPlace())
        warning = tr("“%1” is not a level in qsnake’s format. Saving replaces the original.");

    return warning.isEmpty()
           || ask(&m_window, tr("Save"), warning.arg(m_file.displayName()),
                  {{tr("Cancel"), QMessageBox::RejectRole},
                   {tr("&Save Anyway"), QMessageBox::AcceptRole}})
                  == QMessageBox::AcceptRole;
}

QString FileCommands::askForNewPack()
{
    const QString path = freeLibraryPath(m_profile.folders(), tr("My Pack"), true);
    return askWhereToSave(&m_window, tr("Name the New Pack"),
                          QDir(startingFolder(m_profile, {})).filePath(QFileInfo(path).fileName()),
                          tr("Packs (*.snakepack)"), packSuffix);
}

QString FileCommands::askForNewFile(const QString &title, const QString &baseName,
                                    const QString &filter, const QString &suffix)
{
    // An imported level often lies where nobody may write, and belongs with the user's own.
    const QDir folder(startingFolder(m_profile, m_file.savesInPlace() ? m_file.path() : QString()));
    const QString stem = folder.filePath(baseName);
    const QString suggestion = m_file.savesInPlace() ? stem + suffix : freePath(stem, suffix);
    return askWhereToSave(&m_window, title, suggestion, filter, suffix);
}

/// False if no more drafts should be offered.
bool FileCommands::offer(DraftFile &draftFile)
{
    const QString title = tr("Unsaved Work");
    const Choice later{tr("&Later"), QMessageBox::RejectRole};
    const Choice discard{tr("&Discard"), QMessageBox::DestructiveRole};
    Result<Draft> draft = draftFile.read();

    QMessageBox::ButtonRole answer = QMessageBox::RejectRole;
    if (draft) {
        const QString name = draftName(*draft);
        answer = ask(&m_window, title,
                     //: %2 is a date and a time.
                     tr("The editor ended before “%1” was saved. Restore the draft of %2?")
                         .arg(name.isEmpty() ? tr("Untitled") : name,
                              QLocale().toString(draftFile.writtenAt(), QLocale::ShortFormat)),
                     {{tr("&Restore"), QMessageBox::AcceptRole}, discard, later});
    } else {
        answer = ask(&m_window, title,
                     tr("The draft “%1” is damaged. %2")
                         .arg(QDir::toNativeSeparators(draftFile.path()), draft.error().message),
                     {later, discard});
    }

    if (answer == QMessageBox::DestructiveRole)
        draftFile.discard();
    if (answer != QMessageBox::AcceptRole)
        return true;
    if (mayReplace()) {
        draft->path = m_profile.folders().relocated(draft->path);
        m_file.restore(*draft);
        m_drafts.adopt(std::move(draftFile));
    }
    return false;
}

void FileCommands::checkDisk()
{
    const DocumentFile::DiskState state = m_file.diskState();
    if (state == DocumentFile::DiskState::AsKnown)
        return;
    if (QApplication::activeModalWidget()) { // one question at a time
        m_diskRecheck.start();
        return;
    }

    const QString name = m_file.displayName();
    if (state == DocumentFile::DiskState::Gone) {
        if (!m_window.isVisible())
            return;
        m_file.keepDocument();
        emit notice(tr("“%1” is no longer on disk. Save to keep it.").arg(name));
    } else if (!m_document.isModified()
               || ask(&m_window, tr("File Changed"),
                      tr("Another program has changed “%1”, and you have unsaved changes. "
                         "Reloading can be undone.")
                          .arg(name),
                      {{tr("&Keep Mine"), QMessageBox::RejectRole},
                       {tr("&Reload"), QMessageBox::AcceptRole}})
                      == QMessageBox::AcceptRole) {
        reload();
    } else {
        m_file.keepDocument();
    }
}

void FileCommands::reload()
{
    // A file that is being typed is often broken for a while. It is read again when it is whole,
    // and saving over it meanwhile asks first.
    if (const std::optional<Error> error = m_file.reload()) {
        if (m_document.isModified())
            m_file.keepDocument();
        emit notice(tr("Not reloaded. %1").arg(error->message));
    } else {
        emit notice(tr("Reloaded “%1”, which another program changed.").arg(m_file.displayName()));
    }
}

} // namespace qsnake
