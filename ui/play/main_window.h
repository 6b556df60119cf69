#pragma once

#include "ui/pages/home_page.h"

#include <QMainWindow>

class QStackedWidget;

namespace qsnake {

class BoardPanel;
class DailyPage;
class EndlessPage;
class GameMenu;
class GeneratedPuzzleView;
class LevelMenu;
class LibraryCommands;
class MakePage;
class MapPage;
class MatchPage;
class ModesPage;
class NoticeCard;
class PlayPanel;
class PuzzlesPage;
class PuzzleStock;
class RecordsMenu;
class RecordsPage;
class ReplayPanel;

/// The game window: the menus above a stack of pages, of which the board is one. Home lies
/// under them all. Each is made when it is first opened.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    enum class FirstPage : std::uint8_t { Home, Board };

    /// A saved game opens on the board in either case. The session has to outlive the window.
    MainWindow(Session &session, FirstPage first, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Plays a level or a pack, or shows a replay, or says why it cannot.
    void openFile(const QString &path);
    /// The panel lasts until the replay is closed.
    ReplayPanel &showReplay(RecordedGame game, Millis from = 0ms);

    /// Floats a notice over the page, without stopping play.
    void tell(const QString &notice);

    void goTo(Destination destination);
    /// Opens the map of any pack.
    void showMap(const QString &packPath);
    /// Closes the page on top.
    void goBack();

signals:
    /// With an empty path, the editor keeps its level, or begins with a new one.
    void editorRequested(const QString &path);
    void newLevelRequested();
    void quitRequested();

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    HomePage &homePage();
    MapPage &mapPage();
    PuzzlesPage &puzzlesPage();
    EndlessPage &endlessPage();
    void connectPuzzleView(const GeneratedPuzzleView &view);
    RecordsPage &recordsPage();
    void showMakePage();
    void showLibraryChange(const QString &report, const QString &path);
    PlayPanel &board();
    void connectBoard();
    void playOn();
    /// If the game has just finished its pack, the pack's map takes the board's place.
    bool showFinale();

    /// Pauses play and puts a page on top, which the window owns from then on.
    void openPage(QWidget &page);
    void showTopPage();
    void colorMenuBar();
    void scaleMenuBar();

    void addGameMenu();
    void addLevelMenu();
    void addRecordsMenu();
    void addViewAndHelpMenus();
    /// Null while another page is on top.
    BoardPanel *shownPanel() const;
    void showState();
    void openDialog(QDialog *dialog);

    void closeReplay();

    Session &m_session;
    GameModel &m_model;
    Profile &m_profile;
    QStackedWidget *m_pages;
    NoticeCard *m_notices;
    PuzzleStock *m_puzzleStock;
    LibraryCommands *m_library;
    QList<QWidget *> m_openPages; ///< Those above Home. The last one is on top.
    HomePage *m_homePage = nullptr;
    MapPage *m_mapPage = nullptr;
    PuzzlesPage *m_puzzlesPage = nullptr;
    EndlessPage *m_endlessPage = nullptr;
    ModesPage *m_modesPage = nullptr;
    DailyPage *m_dailyPage = nullptr;
    MatchPage *m_matchPage = nullptr;
    MakePage *m_makePage = nullptr;
    RecordsPage *m_recordsPage = nullptr;
    PlayPanel *m_playPanel = nullptr;
    ReplayPanel *m_replayPanel = nullptr;

    RecordsMenu *m_records = nullptr;
    QMenu *m_viewMenu = nullptr;
    GameMenu *m_gameMenu = nullptr;
    LevelMenu *m_levelMenu = nullptr;
    QAction *m_mute = nullptr;
};

} // namespace qsnake
