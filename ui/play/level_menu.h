#pragma once

#include "core/model/session.h"

#include <QMenu>

namespace qsnake {

class LibraryCommands;

/// The menu that leads to levels: the Make page, files, the clipboard and the editor.
class LevelMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    LevelMenu(Session &session, LibraryCommands &library, QWidget &window);

    void showState(bool gameIsShown);
    /// Asks how to read a grid or a picture, keeps it with the user's levels, and chooses it.
    void importFile(const QString &path);

    void copyLevel(const Level &level);
    /// A generated puzzle has no file until it is kept, which editing it does too.
    void keepPuzzle(const Level &level);
    void editPuzzle(const Level &level);
    QAction *keepAction() const { return m_keep; }

signals:
    void makeRequested();
    void fileChosen(const QString &path);
    /// With an empty path, the editor keeps its level, or begins with a new one.
    void editorRequested(const QString &path);
    void noticed(const QString &notice);

private:
    void offerToKeepPack();
    void askForFile();
    void paste();

    Session &m_session;
    QWidget &m_window;
    LibraryCommands *m_library;
    QString m_lastPackPath;
    QAction *m_copy = nullptr;
    QAction *m_editLevel = nullptr;
    QAction *m_keep = nullptr;
};

} // namespace qsnake
