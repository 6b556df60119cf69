#include "ui/play/main_window.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"
#include "ui/common/file_drop.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/help/help_dialogs.h"
#include "ui/importing/import_dialog.h"
#include "ui/importing/library_commands.h"
#include "ui/pages/daily_page.h"
#include "ui/pages/endless_page.h"
#include "ui/pages/generated_puzzle_view.h"
#include "ui/pages/make_page.h"
#include "ui/pages/map_page.h"
#include "ui/pages/match_page.h"
#include "ui/pages/modes_page.h"
#include "ui/pages/puzzles_page.h"
#include "ui/pages/records_page.h"
#include "ui/play/game_menu.h"
#include "ui/play/level_menu.h"
#include "ui/play/notice_card.h"
#include "ui/play/play_panel.h"
#include "ui/play/records_menu.h"
#include "ui/play/replay_panel.h"
#include "ui/play/result_text.h"
#include "ui/style/choice_row.h"
#include "ui/style/scale.h"

#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>

namespace qsnake {

constexpr auto geometryKey = "window/geometry"_L1;
constexpr auto knownThingsKey = "window/known-things"_L1;
constexpr QSize usualWindowSize(880, 690); // with its frame, it fits a screen 768 pixels high

MainWindow::MainWindow(Session &session, FirstPage first, QWidget *parent)
    : QMainWindow(parent)
    , m_session(session)
    , m_model(session.model())
    , m_profile(session.profile())
    , m_pages(new QStackedWidget)
    , m_notices(new NoticeCard(m_pages))
    , m_puzzleStock(new PuzzleStock(m_profile, this))
    , m_library(new LibraryCommands(m_profile, *this))
{
    setCentralWidget(m_pages);
    // Pages ask for more room as they are scaled up, which must not keep the window from shrinking.
    m_pages->setMinimumSize(640, 440);

    addGameMenu();
    addLevelMenu();
    addRecordsMenu();
    addViewAndHelpMenus();
    if (!restoreGeometry(m_profile.recall(geometryKey).toByteArray()))
        resize(usualWindowSize.boundedTo(screen()->availableSize() * 0.95));
    scaleMenuBar();
    if (first == FirstPage::Board || m_model.isUnderWay() || session.plan().match.snakes() > 1)
        openPage(board());
    else
        showTopPage();
    for (const QString &notice : session.openingNotices())
        tell(notice);

    connect(new FileDrop(this), &FileDrop::dropped, this, &MainWindow::openFile);
    connect(m_library, &LibraryCommands::changed, this, &MainWindow::showLibraryChange);
    connect(&m_model, &GameModel::phaseChanged, this, &MainWindow::showState);
    connect(&m_model, &GameModel::advanced, this, [this] {
        if (m_model.isPuzzle()) // a notice may lie on the note
            m_notices->dropAnswers();
    });
    connect(&m_profile, &Profile::settingsChanged, this, &MainWindow::showState);
    connect(&session, &Session::statusChanged, this, &MainWindow::showState);
    connect(&session, &Session::gameChosen, this, [this] { openPage(board()); });
    connect(&session, &Session::noticed, this, &MainWindow::tell);
}

MainWindow::~MainWindow()
{
    m_model.pause(); // now, and not when a half-destroyed window loses the focus
}

void MainWindow::openFile(const QString &path)
{
    m_model.pause();
    if (isReplayFile(path)) {
        if (std::optional<SavedGame> saved = openReplayFile(this, path))
            showReplay(std::move(saved->game));
    } else if (!isPipeOrDevice(path) && needsImportDialog(loadLevel(path))) {
        m_levelMenu->importFile(path);
    } else if (const std::optional<Error> error = m_session.playFile(path)) {
        showError(this, tr("Cannot Play This Level"), error->message);
    } else {
        const QString level = m_session.plan().path;
        rememberRecentLevel(m_profile, isPackFile(path) ? LevelAddress::parse(level).file : level);
    }
}

ReplayPanel &MainWindow::showReplay(RecordedGame game, Millis from)
{
    closeReplay();
    m_model.pause();
    auto *replay = new ReplayModel(std::move(game), m_session.makeClock());
    m_replayPanel = new ReplayPanel(replay, m_profile);
    openPage(*m_replayPanel);
    menuBar()->insertMenu(m_viewMenu->menuAction(), &m_replayPanel->menu());
    replay->seek(from);
    replay->togglePause();
    showState();

    connect(m_replayPanel, &ReplayPanel::backRequested, this, &MainWindow::closeReplay);
    connect(m_replayPanel, &ReplayPanel::takeOverRequested, this,
            [this, replay] { m_session.takeOver(replay->timeline().untilMoveAt(replay->time())); });
    connect(m_replayPanel, &ReplayPanel::raceRequested, this,
            [this, replay] { m_session.playAlone(GamePlan::raceAgainst(replay->wholeGame())); });
    connect(m_replayPanel, &ReplayPanel::saveRequested, this, [this, replay] {
        replay->pause();
        askToSaveReplay(this, replay->wholeGame());
    });
    return *m_replayPanel;
}

void MainWindow::closeReplay()
{
    ReplayPanel *panel = std::exchange(m_replayPanel, nullptr);
    if (!panel)
        return;
    panel->model().pause();
    menuBar()->removeAction(panel->menu().menuAction());
    m_openPages.removeOne(panel);
    showTopPage();
    m_pages->removeWidget(panel);
    panel->deleteLater(); // one of its own actions may be running
}

void MainWindow::goTo(Destination destination)
{
    switch (destination) {
    case Destination::Home:
        closeReplay();
        m_model.pause();
        m_openPages.clear();
        return showTopPage();
    case Destination::Campaign:
        mapPage().showCampaign();
        return openPage(mapPage());
    case Destination::Puzzles:
        return openPage(puzzlesPage());
    case Destination::Endless:
        return openPage(endlessPage());
    case Destination::Daily:
        if (!m_dailyPage) {
            m_dailyPage = new DailyPage(m_session, *m_puzzleStock);
            connectPuzzleView(m_dailyPage->puzzleView());
            connect(m_dailyPage, &DailyPage::continueRequested, this,
                    [this] { openPage(board()); });
        }
        return openPage(*m_dailyPage);
    case Destination::Modes:
        if (!m_modesPage) {
            m_modesPage = new ModesPage(m_session);
            connect(m_modesPage, &ModesPage::settingsChosen, m_gameMenu, &GameMenu::saveSettings);
        }
        return openPage(*m_modesPage);
    case Destination::Match:
        if (!m_matchPage)
            m_matchPage = new MatchPage(m_session);
        return openPage(*m_matchPage);
    case Destination::Make:
        return showMakePage();
    case Destination::Records:
    case Destination::RecentGames:
        recordsPage().showPart(destination == Destination::Records
                                   ? RecordsPage::Part::TopTens
                                   : RecordsPage::Part::RecentGames);
        return openPage(recordsPage());
    case Destination::Settings:
        return m_gameMenu->showSettings();
    }
}

void MainWindow::showMap(const QString &packPath)
{
    mapPage().showPack(packPath);
    openPage(mapPage());
}

void MainWindow::goBack()
{
    if (m_replayPanel) {
        closeReplay();
    } else if (!m_openPages.isEmpty() && !showFinale()) {
        m_model.pause();
        m_openPages.removeLast();
        showTopPage();
    }
}

HomePage &MainWindow::homePage()
{
    if (!m_homePage) {
        m_homePage = new HomePage(m_session);
        connect(m_homePage, &HomePage::destinationChosen, this, &MainWindow::goTo);
        connect(m_homePage, &HomePage::continueRequested, this, [this] { openPage(board()); });
    }
    return *m_homePage;
}

MapPage &MainWindow::mapPage()
{
    if (!m_mapPage) {
        m_mapPage = new MapPage(m_session);
        connect(m_mapPage, &MapPage::continueRequested, this, [this] { openPage(board()); });
    }
    return *m_mapPage;
}

PuzzlesPage &MainWindow::puzzlesPage()
{
    if (!m_puzzlesPage) {
        m_puzzlesPage = new PuzzlesPage(m_session);
        connect(m_puzzlesPage, &PuzzlesPage::mapRequested, this, &MainWindow::showMap);
        connect(m_puzzlesPage, &PuzzlesPage::endlessRequested, this,
                [this] { goTo(Destination::Endless); });
    }
    return *m_puzzlesPage;
}

EndlessPage &MainWindow::endlessPage()
{
    if (!m_endlessPage) {
        m_endlessPage = new EndlessPage(m_session, *m_puzzleStock);
        connectPuzzleView(m_endlessPage->puzzleView());
    }
    return *m_endlessPage;
}

void MainWindow::connectPuzzleView(const GeneratedPuzzleView &view)
{
    connect(&view, &GeneratedPuzzleView::continueRequested, this, [this] { openPage(board()); });
    connect(&view, &GeneratedPuzzleView::keepRequested, m_levelMenu, &LevelMenu::keepPuzzle);
    connect(&view, &GeneratedPuzzleView::editRequested, m_levelMenu, &LevelMenu::editPuzzle);
    connect(&view, &GeneratedPuzzleView::copyRequested, m_levelMenu, &LevelMenu::copyLevel);
}

RecordsPage &MainWindow::recordsPage()
{
    if (m_recordsPage)
        return *m_recordsPage;
    m_recordsPage = new RecordsPage(m_session);
    connect(m_recordsPage, &RecordsPage::watchRequested, this, &MainWindow::openFile);
    connect(m_recordsPage, &RecordsPage::raceRequested, this, [this](const QString &path) {
        if (const std::optional<SavedGame> saved = openReplayFile(this, path))
            m_session.playAlone(GamePlan::raceAgainst(saved->game));
    });
    connect(m_recordsPage, &RecordsPage::resumeRequested, this, [this](const QString &path) {
        if (std::optional<SavedGame> saved = openReplayFile(this, path))
            m_session.resumeRecent(*std::move(saved), path);
    });
    return *m_recordsPage;
}

void MainWindow::showMakePage()
{
    if (!m_makePage) {
        m_makePage = new MakePage(m_profile, *m_library);
        connect(m_makePage, &MakePage::playRequested, this, &MainWindow::openFile);
        connect(m_makePage, &MakePage::mapRequested, this, &MainWindow::showMap);
        connect(m_makePage, &MakePage::newLevelRequested, this, &MainWindow::newLevelRequested);
        connect(m_makePage, &MakePage::editRequested, this, &MainWindow::editorRequested);
    }
    openPage(*m_makePage);
    // That is where a pack from elsewhere can be kept.
    if (const SharedPack pack = m_session.plan().pack; pack && !isBuiltIn(pack->path))
        m_makePage->select(pack->path);
}

void MainWindow::showLibraryChange(const QString &report, const QString &path)
{
    if (m_pages->currentWidget() == m_makePage) // which shows it in its own way
        return;
    if (!path.isEmpty())
        openFile(path);
    m_notices->mention(report);
}

PlayPanel &MainWindow::board()
{
    if (!m_playPanel) {
        m_playPanel = new PlayPanel(m_model, m_profile, m_pages);
        m_playPanel->hide(); // until it is opened
        connectBoard();
    }
    return *m_playPanel;
}

void MainWindow::playOn()
{
    const GameStatus status = m_session.status();
    const auto showEndless = [this] {
        m_openPages.removeOne(m_playPanel);
        openPage(endlessPage());
    };
    if (status.next == GameStatus::Next::EndlessPuzzle) {
        if (!endlessPage().playNext())
            showEndless();
    } else if (leadsToEndless(m_model.game(), status)) {
        showEndless();
    } else if (!showFinale()) {
        m_session.playOn();
    }
}

bool MainWindow::showFinale()
{
    if (shownPanel() != m_playPanel || !m_playPanel || !MapPage::hasJustFinishedPack(m_session))
        return false;
    m_openPages.removeOne(m_playPanel);
    showMap(m_session.status().plan.pack->path);
    mapPage().celebrate();
    return true;
}

void MainWindow::openPage(QWidget &page)
{
    if (&page != m_replayPanel)
        closeReplay();
    if (&page != m_playPanel)
        m_model.pause();
    m_openPages.removeOne(&page);
    m_openPages.append(&page);
    showTopPage();
    page.setFocus();
}

void MainWindow::showTopPage()
{
    QWidget *top = m_openPages.isEmpty() ? &homePage() : m_openPages.back();
    if (m_openPages.isEmpty())
        m_puzzleStock->stop();
    const auto *page = qobject_cast<Page *>(top);
    if (m_pages->indexOf(top) < 0) {
        m_pages->addWidget(top);
        top->installEventFilter(this);
        if (page)
            connect(page, &Page::backRequested, this, &MainWindow::goBack);
    }
    QPointer lastFocused = page ? page->focusWidget() : nullptr;
    if (lastFocused && qobject_cast<ChoiceGroup *>(lastFocused->parent()))
        lastFocused = lastFocused->parentWidget(); // whose choice may move as the page is shown
    if (top != m_pages->currentWidget())
        m_notices->dropAnswers();
    m_pages->setCurrentWidget(top);
    m_notices->raise();
    const bool canReturn = lastFocused && lastFocused->isVisibleTo(top) && lastFocused->isEnabled();
    (canReturn ? lastFocused.get() : top)->setFocus();
    colorMenuBar();
    showState();
}

void MainWindow::colorMenuBar()
{
    const QPalette &page = m_pages->currentWidget()->palette();
    QPalette bar;
    for (const QPalette::ColorRole role : {QPalette::Window, QPalette::WindowText})
        bar.setColor(role, page.color(role));
    menuBar()->setPalette(bar);
}

void MainWindow::scaleMenuBar()
{
    menuBar()->setFont(gameFont(qRound(13 * std::sqrt(scaleOf(*this))))); // less than a page grows
}

void MainWindow::resizeEvent(QResizeEvent * /*event*/)
{
    scaleMenuBar();
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && watched == m_pages->currentWidget())
        colorMenuBar();
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::tell(const QString &notice)
{
    m_notices->tell(notice);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.putAside();
    closeReplay();
    m_profile.remember({{geometryKey, saveGeometry()}});
    QMainWindow::closeEvent(event);
}

void MainWindow::connectBoard()
{
    m_playPanel->setOffers({m_gameMenu->forStarsAction(), m_records->lastSecondsAction(),
                            m_levelMenu->keepAction(), m_records->linkedReplayAction()});
    m_playPanel->introduceAllBut(
        m_profile.recallText(knownThingsKey).split(u'/', Qt::SkipEmptyParts));
    connect(m_playPanel, &PlayPanel::knownThingsChanged, this, [this](const QStringList &known) {
        m_profile.remember({{knownThingsKey, known.join(u'/')}});
    });
    connect(m_playPanel, &PlayPanel::backRequested, this, &MainWindow::goBack);
    connect(m_playPanel, &PlayPanel::newGameRequested, this, &MainWindow::playOn);
    connect(m_playPanel, &PlayPanel::retryRequested, &m_session, &Session::newGame);
    connect(m_playPanel, &PlayPanel::watchRequested, this,
            [this] { showReplay(m_model.recordedGame()); });
    connect(m_playPanel, &PlayPanel::skinChosen, this, [this](Skin skin) {
        Settings settings = m_profile.settings();
        settings.skin = skin;
        m_gameMenu->saveSettings(settings);
    });
}

void MainWindow::addGameMenu()
{
    m_gameMenu = new GameMenu(m_session, *this);
    menuBar()->addMenu(m_gameMenu);
    connect(m_gameMenu, &GameMenu::dialogMade, this, &MainWindow::openDialog);
    connect(m_gameMenu, &GameMenu::noticed, this, &MainWindow::tell);
    connect(m_gameMenu, &GameMenu::destinationChosen, this, &MainWindow::goTo);
    connect(m_gameMenu, &GameMenu::volumeTried, this,
            [this](int percent) { board().tryVolume(percent); });
    connect(m_gameMenu, &GameMenu::quitRequested, this, &MainWindow::quitRequested);
}

void MainWindow::addLevelMenu()
{
    m_levelMenu = new LevelMenu(m_session, *m_library, *this);
    menuBar()->addMenu(m_levelMenu);
    connect(m_levelMenu, &LevelMenu::makeRequested, this, &MainWindow::showMakePage);
    connect(m_levelMenu, &LevelMenu::fileChosen, this, &MainWindow::openFile);
    connect(m_levelMenu, &LevelMenu::editorRequested, this, &MainWindow::editorRequested);
    connect(m_levelMenu, &LevelMenu::noticed, m_notices, &NoticeCard::mention);
}

void MainWindow::addRecordsMenu()
{
    m_records = new RecordsMenu(m_session, *this);
    menuBar()->addMenu(m_records);
    connect(m_records, &RecordsMenu::destinationChosen, this, &MainWindow::goTo);
    connect(m_records, &RecordsMenu::fileChosen, this, &MainWindow::openFile);
    connect(m_records, &RecordsMenu::replayChosen, this,
            [this](const RecordedGame &game) { showReplay(game); });
    connect(m_records, &RecordsMenu::watchRequested, this,
            [this](Millis from) { showReplay(m_model.recordedGame(), from); });
}

void MainWindow::addViewAndHelpMenus()
{
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    m_viewMenu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    // The key is not a shortcut, since a player may have bound it.
    QAction *whole = m_viewMenu->addAction(tr("&Whole of a Large Board"), this, [this] {
        if (BoardPanel *panel = shownPanel())
            panel->toggleWholeBoard();
    });
    connect(m_viewMenu, &QMenu::aboutToShow, whole, [this, whole, text = whole->text()] {
        const BoardPanel *panel = shownPanel();
        whole->setEnabled(panel != nullptr);
        whole->setText(panel && panel->hasWholeBoardKey() ? text + "\tM"_L1 : text);
    });
    m_mute = m_viewMenu->addAction(tr("&Mute"), shiftedOnMac(Qt::CTRL | Qt::Key_M), this,
                                   [this](bool muted) {
                                       Settings settings = m_profile.settings();
                                       settings.muted = muted;
                                       m_gameMenu->saveSettings(settings);
                                   });
    m_mute->setCheckable(true);

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&How to Play"), Qt::Key_F1, this, [this] {
        openDialog(new HowToPlayDialog(m_profile.settings(), m_model.game().setup(), this));
    });
    help->addAction(tr("&About qsnake"), this, [this] { showAbout(this); })
        ->setMenuRole(QAction::AboutRole);
}

BoardPanel *MainWindow::shownPanel() const
{
    return qobject_cast<BoardPanel *>(m_pages->currentWidget());
}

void MainWindow::showState()
{
    const bool showsGame = m_playPanel && shownPanel() == m_playPanel;
    const Game &shown = m_replayPanel ? m_replayPanel->model().game() : m_model.game();
    if (shownPanel())
        setWindowTitle((showsGame ? tr("%1 — qsnake") : tr("Replay: %1 — qsnake"))
                           .arg(literalTitle(shownName(shown.level()))));
    else
        setWindowTitle(u"qsnake"_s);

    const GameStatus status = m_session.status();
    m_gameMenu->showState(status, showsGame);
    m_levelMenu->showState(showsGame);
    m_records->showState(showsGame);
    m_mute->setChecked(m_profile.settings().muted);
    m_notices->setBoard(showsGame ? m_playPanel : nullptr);
    m_notices->setHeld(m_model.isMoving() || m_replayPanel);
    m_notices->setReducedMotion(m_profile.settings().reducedMotion);
    if (m_playPanel)
        m_playPanel->setStatus(status);
}

void MainWindow::openDialog(QDialog *dialog)
{
    m_model.pause();
    if (m_replayPanel)
        m_replayPanel->model().pause();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace qsnake
