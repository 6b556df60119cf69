#pragma once

#include "ui/editor/files/file_commands.h"

class QAction;
class QMenu;

namespace qsnake {

class LevelStrip;

/// The editor's Pack menu: what changes the list of levels, and the ways to share it. Adding to a
/// single level first makes it into a pack.
class PackCommands : public QObject
{
    Q_OBJECT

public:
    PackCommands(LevelDocument &document, FileCommands &files, Profile &profile, QWidget &window);

    /// Fills the menu, and gives the strip its keys, its context menu and its buttons. Returns the
    /// panel that holds the strip.
    QWidget *addTo(QMenu &menu, LevelStrip &strip);

    /// Adds the clipboard's level to the pack, or puts it in place of a blank document.
    void pasteLevel();

signals:
    void emptyLevelAdded();
    void notice(const QString &text);

private:
    void addMovingCommands(QMenu &menu);
    QWidget *makePanel(LevelStrip &strip, QAction *about, QAction *add);
    void followDocument();

    void addNew(QSize size, LevelKind kind);
    void duplicate();
    void remove();
    void moveTo(int index);
    void copyLevel();
    void paste();
    void showImportNotes(const LevelImport &pasted);
    void addPicked();
    void addFiles(const QStringList &paths);
    /// After the level in view. The first of them then comes into view.
    bool insert(const QString &stepName, const std::vector<EditedLevel> &levels);
    void describe();

    /// Shows the check that comes before sharing. False if the user turns back.
    bool mayShare();
    void copyForSharing();

    LevelDocument &m_document;
    FileCommands &m_files;
    Profile &m_profile;
    QWidget &m_window;
    QAction *m_remove = nullptr;
    QList<QAction *> m_needingEarlier;
    QList<QAction *> m_needingLater;
};

} // namespace qsnake
