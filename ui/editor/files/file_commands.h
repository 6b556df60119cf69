#pragma once

#include "core/editing/edits.h"
#include "core/model/profile.h"
#include "ui/editor/files/draft_saver.h"
#include "ui/editor/files/solution_saver.h"
#include "ui/importing/import_dialog.h"

class QWidget;

namespace qsnake {

struct Theme;

/// A new level by the author whose name was last typed.
Level newLevelFor(const Profile &profile, QSize size = defaultLevelSize,
                  LevelKind kind = LevelKind::Arcade);

/// The editor's File menu, with every question that keeps work from being lost.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(LevelDocument &document, DocumentFile &file, Profile &profile, QWidget &window);

    void newLevel();
    void newPack();
    void pickAndOpen();
    void askAndOpen(AskToImport when);
    void open(const QString &path, AskToImport when = AskToImport::IfUnclear);
    /// These are false if nothing was saved.
    bool save();
    bool saveAs();
    /// Whether the document is a new level, on which nothing has been done.
    bool isBlank() const;
    /// Asks where a single level's pack goes, and saves it there. True if the document is a pack.
    bool makePack();
    /// Writes the document to another file, and goes on editing this one.
    void exportCopy();
    void exportPicture(const Theme &theme);
    void offerDrafts();
    /// For the levels that are new from now on.
    void rememberAuthor(const QString &author);
    void keepDraft();

    /// Asks about unsaved work, and drops it if the user says so. False if the window has to stay.
    bool close();

signals:
    void saved(const QString &path);
    /// The user wants a new level in the pack that is open.
    void levelWanted(QSize size, qsnake::LevelKind kind);
    void notice(const QString &text);

private:
    bool mayReplace();
    bool showInOpenPack(const QString &path);
    bool write(const QString &path);
    bool concludeSave(const std::optional<Error> &error);
    bool mayOverwriteOwnFile();
    QString askForNewPack();
    QString askForNewFile(const QString &title, const QString &baseName, const QString &filter,
                          const QString &suffix);
    bool offer(DraftFile &draftFile);
    void checkDisk();
    void reload();

    LevelDocument &m_document;
    DocumentFile &m_file;
    Profile &m_profile;
    QWidget &m_window;
    DraftSaver m_drafts;
    SolutionSaver m_solutions;
    QTimer m_diskRecheck;
};

} // namespace qsnake
