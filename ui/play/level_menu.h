#pragma once

#include "core/model/session.h"

#include <QMenu>

namespace qsnake {

/// The menu that leads to levels: the browser, files, the clipboard and the editor.
class LevelMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    LevelMenu(Session &session, QWidget &window);

    QList<QAction *> doors() const { return {m_browse, m_editor}; }
    void showState();

signals:
    /// The window opens the dialog, and deletes it afterwards.
    void dialogMade(QDialog *dialog);
    void fileChosen(const QString &path);
    /// With an empty path, the editor as it is or with a new level.
    void editorRequested(const QString &path);
    void noticed(const QString &notice);

private:
    void showBrowser();
    void askForFile();
    void copyLevel();
    void paste();

    Session &m_session;
    QWidget &m_window;
    QAction *m_browse = nullptr;
    QAction *m_editor = nullptr;
    QAction *m_editLevel = nullptr;
};

} // namespace qsnake
