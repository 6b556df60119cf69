#pragma once

#include "core/model/profile.h"
#include "ui/editor/files/draft_saver.h"
#include "ui/importing/import_dialog.h"

class QWidget;

namespace qsnake {

struct Theme;

/// A new level of that size, by the author whose name was last typed.
Level newLevelFor(const Profile &profile, QSize size);

/// The editor's File menu, with every question that keeps work from being lost.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(LevelDocument &document, DocumentFile &file, Profile &profile, QWidget &window);

    void newLevel();
    void askAndOpen(AskToImport when);
    void open(const QString &path, AskToImport when = AskToImport::IfUnclear);
    /// These are false if the level was not saved.
    bool save();
    bool saveAs();
    void exportPicture(const Theme &theme);
    void offerDrafts();
    /// For the levels that are new from now on.
    void rememberAuthor(const QString &author);
    void keepDraft() { m_drafts.writeNow(); }

    /// Asks about unsaved work, and drops it if the user says so. False if the window has to stay.
    bool close();

signals:
    /// The document holds another level now.
    void replaced();
    void saved(const QString &path);
    /// A whole pack was to be opened, of which the user has yet to choose a level.
    void packChosen(const QString &path);
    void notice(const QString &text);

private:
    bool mayReplace();
    bool write(const QString &path);
    bool mayOverwriteOwnFile();
    QString askForNewFile(const QString &title, const QString &filter, const QString &suffix);
    bool offer(DraftFile &draftFile);
    void checkDisk();
    void reload();

    LevelDocument &m_document;
    DocumentFile &m_file;
    Profile &m_profile;
    QWidget &m_window;
    DraftSaver m_drafts;
    QTimer m_diskRecheck;
};

} // namespace qsnake
