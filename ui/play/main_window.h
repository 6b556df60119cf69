#pragma once

#include "core/model/session.h"

#include <QMainWindow>

class QStackedWidget;

namespace qsnake {

class BoardPanel;
class GameMenu;
class LevelMenu;
class NoticeBar;
class PlayPanel;
class RecordsMenu;
class ReplayPanel;

/// The game window: the menus above a stack of pages, of which the board is one.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The session has to outlive the window.
    explicit MainWindow(Session &session, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Plays a level or a pack, or shows a replay, or says why it cannot.
    void openFile(const QString &path);
    /// The panel lasts until the replay is closed.
    ReplayPanel &showReplay(RecordedGame game, Millis from = 0ms);

    /// Shows a notice above the board, without stopping play.
    void tell(const QString &notice);

    /// Closes the page on top, unless it is the only one.
    void goBack();

signals:
    /// With an empty path, the editor keeps its level, or begins with a new one.
    void editorRequested(const QString &path);
    void quitRequested();

protected:
    void closeEvent(QCloseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Pauses play and puts a page on top, which the window owns from then on. If it is in the
    /// stack already, those above it are closed.
    void openPage(QWidget &page);
    void showTopPage();
    void colorMenuBar();

    void addGameMenu();
    void addLevelMenu();
    void addRecordsMenu();
    void addViewAndHelpMenus();
    BoardPanel &shownPanel() const;
    void showState();
    void openDialog(QDialog *dialog);

    void closeReplay();

    Session &m_session;
    GameModel &m_model;
    Profile &m_profile;
    NoticeBar *m_notices;
    QStackedWidget *m_pages;
    QList<QWidget *> m_openPages; ///< The last one is on top.
    PlayPanel *m_playPanel;
    ReplayPanel *m_replayPanel = nullptr;

    RecordsMenu *m_records = nullptr;
    QMenu *m_viewMenu = nullptr;
    GameMenu *m_gameMenu = nullptr;
    LevelMenu *m_levelMenu = nullptr;
    QAction *m_mute = nullptr;
};

} // namespace qsnake
