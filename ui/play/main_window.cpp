#include "ui/play/main_window.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/campaign.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"
#include "ui/browser/level_browser.h"
#include "ui/common/file_drop.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/common/recent_levels.h"
#include "ui/help/help_dialogs.h"
#include "ui/play/notice_bar.h"
#include "ui/play/play_panel.h"
#include "ui/play/replay_panel.h"
#include "ui/records/records_menu.h"
#include "ui/records/replay_files.h"
#include "ui/settings/settings_dialog.h"
#include "ui/setup/match_dialog.h"
#include "ui/setup/mode_dialog.h"

#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace qsnake {

constexpr auto geometryKey = "window/geometry"_L1;

MainWindow::MainWindow(Session &session, QWidget *parent)
    : QMainWindow(parent)
    , m_session(session)
    , m_model(session.model())
    , m_profile(session.profile())
    , m_notices(new NoticeBar)
    , m_panels(new QStackedWidget)
    , m_playPanel(new PlayPanel(m_model, m_profile))
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_panels, 1);
    m_panels->addWidget(m_playPanel);
    m_playPanel->setFocus();

    addGameMenu();
    addLevelMenu();
    addRecordsMenu();
    addViewAndHelpMenus();
    addDoors();
    showState();
    for (const QString &notice : session.openingNotices())
        tell(notice);
    if (!restoreGeometry(m_profile.recall(geometryKey).toByteArray()))
        resize(sizeHint().boundedTo(screen()->availableSize() * 0.95));

    connect(new FileDrop(this), &FileDrop::dropped, this, &MainWindow::openFile);
    connect(m_playPanel, &PlayPanel::newGameRequested, &session, &Session::playOn);
    connect(&m_model, &GameModel::phaseChanged, this, &MainWindow::showState);
    connect(&m_model, &GameModel::phaseChanged, m_notices, [this](Phase phase) {
        if (phase == Phase::Finished)
            m_notices->hide(); // it has been there for a whole game
        m_notices->setHeld(phase == Phase::Playing);
    });
    connect(&m_profile, &Profile::settingsChanged, this, &MainWindow::showState);
    connect(&session, &Session::statusChanged, this, &MainWindow::showState);
    connect(&session, &Session::gameChosen, this, &MainWindow::closeReplay);
    connect(&session, &Session::recordSet, m_playPanel, &PlayPanel::celebrate);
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
    } else if (Result<GamePlan> plan = GamePlan::ofFile(path)) {
        rememberRecentLevel(m_profile, plan->path);
        m_session.play(std::move(*plan));
    } else {
        showError(this, tr("Cannot Play This Level"), plan.error().message);
    }
}

void MainWindow::showReplay(RecordedGame game, Millis from)
{
    closeReplay();
    m_model.pause();
    auto *replay = new ReplayModel(std::move(game), m_session.makeClock());
    m_replayPanel = new ReplayPanel(replay, m_profile);
    m_panels->setCurrentIndex(m_panels->addWidget(m_replayPanel));
    m_replayPanel->setFocus();
    menuBar()->insertMenu(m_viewMenu->menuAction(), &m_replayPanel->menu());
    replay->seek(from);
    replay->togglePause();
    showState();

    connect(m_replayPanel, &ReplayPanel::closeRequested, this, &MainWindow::closeReplay);
    connect(m_replayPanel, &ReplayPanel::takeOverRequested, this,
            [this, replay] { m_session.takeOver(replay->timeline().untilMoveAt(replay->time())); });
    connect(m_replayPanel, &ReplayPanel::raceRequested, this,
            [this, replay] { m_session.playAlone(GamePlan::raceAgainst(replay->wholeGame())); });
    connect(m_replayPanel, &ReplayPanel::saveRequested, this, [this, replay] {
        replay->pause();
        askToSaveReplay(this, replay->wholeGame());
    });
}

void MainWindow::closeReplay()
{
    ReplayPanel *panel = std::exchange(m_replayPanel, nullptr);
    if (!panel)
        return;
    panel->model().pause();
    menuBar()->removeAction(panel->menu().menuAction());
    m_panels->removeWidget(panel);
    panel->deleteLater(); // one of its own actions may be running
    m_playPanel->setFocus();
    showState();
}

void MainWindow::tell(const QString &notice)
{
    if (m_notices->tell(notice) && m_model.phase() == Phase::Playing)
        m_playPanel->mention(notice);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.putAside();
    closeReplay();
    m_profile.remember({{geometryKey, saveGeometry()}});
    QMainWindow::closeEvent(event);
}

void MainWindow::addGameMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Game"));
    menu->addAction(tr("&New Game"), Qt::CTRL | Qt::Key_N, &m_session, &Session::newGame);
    m_modes = menu->addAction(tr("M&odes…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::showModes);
    m_campaign = menu->addAction(tr("&Campaign"), this, &MainWindow::playCampaign);
    m_daily = menu->addAction(tr("&Daily Challenge"), Qt::CTRL | Qt::Key_D, this, [this] {
        m_session.playAlone(GamePlan::ofDay(QDateTime::currentDateTimeUtc().date()));
    });

    menu->addSeparator();
    m_match = menu->addAction(tr("New &Match…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                              &MainWindow::showMatchSetup);
    m_endMatch = menu->addAction(tr("Play A&lone"), this,
                                 [this] { std::ignore = m_session.startMatch({}); });
    m_autopilot =
        menu->addAction(tr("&Autopilot"), Qt::CTRL | Qt::Key_P, &m_model, &GameModel::setAutopilot);
    m_autopilot->setCheckable(true);

    menu->addSeparator();
    menu->addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this, &MainWindow::showSettings)
        ->setMenuRole(QAction::PreferencesRole);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::quitRequested)
        ->setMenuRole(QAction::QuitRole);
}

void MainWindow::addLevelMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Level"));
    m_browse = menu->addAction(tr("&Browse Levels…"), Qt::CTRL | Qt::Key_L, this,
                               &MainWindow::showBrowser);
    menu->addAction(tr("&Open Level…"), Qt::CTRL | Qt::Key_O, this, &MainWindow::askForFile);
    auto *recent = new RecentLevelsMenu(m_profile, this);
    connect(recent, &RecentLevelsMenu::chosen, this, &MainWindow::openFile);
    menu->addMenu(recent);

    menu->addSeparator();
    m_editor = menu->addAction(tr("Level &Editor"), Qt::CTRL | Qt::Key_E, this,
                               [this] { emit editorRequested({}); });
    m_editLevel = menu->addAction(tr("Edit &This Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                                  [this] { emit editorRequested(m_session.plan().path); });
}

void MainWindow::addRecordsMenu()
{
    m_records = new RecordsMenu(m_session, *this);
    menuBar()->addMenu(m_records);
    connect(m_records, &RecordsMenu::dialogMade, this, &MainWindow::openDialog);
    connect(m_records, &RecordsMenu::fileChosen, this, &MainWindow::openFile);
    connect(m_records, &RecordsMenu::noticed, this, &MainWindow::tell);
    connect(m_records, &RecordsMenu::watchRequested, this,
            [this](Millis from) { showReplay(m_model.recordedGame(), from); });
}

void MainWindow::addViewAndHelpMenus()
{
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    m_viewMenu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_mute = m_viewMenu->addAction(tr("&Mute"), shiftedOnMac(Qt::CTRL | Qt::Key_M), this,
                                   [this](bool muted) {
                                       Settings settings = m_profile.settings();
                                       settings.muted = muted;
                                       saveSettings(settings);
                                   });
    m_mute->setCheckable(true);

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&How to Play"), Qt::Key_F1, this, [this] {
        openDialog(new HowToPlayDialog(m_profile.settings(), m_model.game().setup(), this));
    });
    help->addAction(tr("&About qsnake"), this, [this] { showAbout(this); })
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::addDoors()
{
    for (const auto &[action, name, line] : {std::tuple(m_modes, tr("Modes"), QString()),
                                             {m_campaign, tr("Campaign"), tr("Level by level")},
                                             {m_daily, tr("Daily"), tr("New each day")},
                                             {m_match, tr("Match"), tr("Friends, rivals")},
                                             {m_browse, tr("Levels"), tr("Pick any")},
                                             {m_editor, tr("Editor"), tr("Make your own")}}) {
        action->setIconText(name);
        action->setStatusTip(line);
        m_playPanel->addDoor(action);
    }
}

void MainWindow::showState()
{
    const Phase phase = m_model.phase();
    const bool showsGame = m_replayPanel == nullptr;
    const Game &shown = showsGame ? m_model.game() : m_replayPanel->model().game();
    setWindowTitle((showsGame ? tr("%1 — qsnake") : tr("Replay: %1 — qsnake"))
                       .arg(literalTitle(shownName(shown.level()))));

    m_autopilot->setChecked(m_model.hasAutopilot());
    m_autopilot->setEnabled(showsGame && phase != Phase::Finished);
    m_endMatch->setEnabled(m_session.match().snakes() > 1);
    m_editLevel->setEnabled(!m_session.plan().path.isEmpty());
    m_records->showState(showsGame);
    m_mute->setChecked(m_profile.settings().muted);

    m_modes->setStatusTip(m_session.plan().mode.name());
    m_playPanel->setSideAction(phase == Phase::Finished ? m_records->lastSecondsAction() : nullptr);
    m_playPanel->setStatus(m_session.status());
}

void MainWindow::askForFile()
{
    m_model.pause();
    if (const QString path = askForLevelToOpen(this, m_profile, m_session.plan().path);
        !path.isEmpty())
        openFile(path);
}

void MainWindow::playCampaign()
{
    m_session.keeper().flush();
    const Progress progress(m_profile.folders());
    m_session.playAlone(*GamePlan::ofFile(progress.firstOpenLevel()));
    for (const QString &notice : progress.notices())
        tell(notice);
}

void MainWindow::showBrowser()
{
    m_session.keeper().flush();
    auto *browser = new LevelBrowser(m_profile, this);
    connect(browser, &LevelBrowser::playRequested, this, &MainWindow::openFile);
    connect(browser, &LevelBrowser::editRequested, this, &MainWindow::editorRequested);
    openDialog(browser);
}

void MainWindow::showModes()
{
    auto *dialog = new ModeDialog(m_session.plan(), m_profile.settings(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Settings settings = m_profile.settings();
        settings.rules.interval = dialog->interval();
        saveSettings(settings);
        m_session.play(dialog->plan());
    });
    openDialog(dialog);
}

void MainWindow::showMatchSetup()
{
    auto *dialog = new MatchDialog(m_session.match(), m_profile.settings().keys, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const std::optional<Error> error = m_session.startMatch(dialog->match()))
            showError(this, tr("Cannot Start the Match"), error->message);
    });
    openDialog(dialog);
}

void MainWindow::showSettings()
{
    const SettingsDialog::Situation situation{
        .gameHasStarted = m_model.phase() != Phase::Waiting,
        .otherLevelIsOpen = m_session.plan().path != presetLevelPath(m_profile.settings().preset),
        .isChallenge = m_session.plan().challenge.has_value(),
        .overrides = {m_session.plan().mode, m_session.plan().level.rules},
    };
    auto *dialog = new SettingsDialog(m_profile.settings(), situation, this);
    connect(dialog, &SettingsDialog::volumeTried, m_playPanel, &PlayPanel::tryVolume);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        GamePlan plan = GamePlan::ofPreset(dialog->settings().preset);
        if (dialog->settings().preset == m_profile.settings().preset) // a new one comes as it is
            plan.mode = m_session.plan().mode;
        saveSettings(dialog->settings());
        if (dialog->wantsPresetLevel())
            m_session.setNextPlan(std::move(plan));
    });
    openDialog(dialog);
}

void MainWindow::saveSettings(const Settings &settings)
{
    if (const std::optional<Error> error = m_profile.saveSettings(settings))
        tell(tr("The settings hold until you quit. %1").arg(error->message));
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
