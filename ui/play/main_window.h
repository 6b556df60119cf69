#pragma once

#include "core/model/session.h"

#include <QMainWindow>

class QStackedWidget;

namespace qsnake {

class NoticeBar;
class PlayPanel;
class RecordsMenu;
class ReplayPanel;

/// The game window: the menus around a game, or around a replay while the game waits behind it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The session has to outlive the window.
    explicit MainWindow(Session &session, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Plays a level or shows a replay, or says why it cannot.
    void openFile(const QString &path);
    void showReplay(RecordedGame game, Millis from = 0ms);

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
    void addRecordsMenu();
    void addViewAndHelpMenus();
    void addDoors();
    void showState();

    void askForFile();
    void playCampaign();
    void showBrowser();
    void showModes();
    void showMatchSetup();
    void showSettings();
    void saveSettings(const Settings &settings);
    void openDialog(QDialog *dialog);

    void closeReplay();

    Session &m_session;
    GameModel &m_model;
    Profile &m_profile;
    NoticeBar *m_notices;
    QStackedWidget *m_panels;
    PlayPanel *m_playPanel;
    ReplayPanel *m_replayPanel = nullptr;

    RecordsMenu *m_records = nullptr;
    QMenu *m_viewMenu = nullptr;
    QAction *m_modes = nullptr;
    QAction *m_campaign = nullptr;
    QAction *m_daily = nullptr;
    QAction *m_match = nullptr;
    QAction *m_browse = nullptr;
    QAction *m_editor = nullptr;
    QAction *m_autopilot = nullptr;
    QAction *m_endMatch = nullptr;
    QAction *m_editLevel = nullptr;
    QAction *m_mute = nullptr;
};

} // namespace qsnake
