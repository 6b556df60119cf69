#pragma once

#include "core/model/session.h"

#include <QMainWindow>

namespace qsnake {

class NoticeBar;
class PlayPanel;

/// The game window: the menus around a PlayPanel.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The session has to outlive the window.
    explicit MainWindow(Session &session, QWidget *parent = nullptr);

    /// Plays a level file, or says why it cannot.
    void openFile(const QString &path);
    /// Shows a notice above the board, without stopping play.
    void tell(const QString &notice);

signals:
    /// With an empty path, the editor as it is or with a new level.
    void editorRequested(const QString &path);
    void quitRequested();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addGameMenu();
    void addLevelMenu();
    void addViewAndHelpMenus();
    void showTitle();
    void askForFile();
    void showSettings();
    void openDialog(QDialog *dialog);

    Session &m_session;
    Profile &m_profile;
    NoticeBar *m_notices;
    PlayPanel *m_panel;
};

} // namespace qsnake
