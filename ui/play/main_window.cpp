#include "ui/play/main_window.h"

#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/dialogs/help_dialogs.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/play/notice_bar.h"
#include "ui/play/play_panel.h"

#include <QMenuBar>
#include <QScreen>
#include <QVBoxLayout>

namespace qsnake {

constexpr auto geometryKey = "window/geometry"_L1;

MainWindow::MainWindow(Session &session, QWidget *parent)
    : QMainWindow(parent)
    , m_session(session)
    , m_profile(session.profile())
    , m_notices(new NoticeBar)
    , m_panel(new PlayPanel(session.model(), m_profile))
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_panel, 1);
    m_panel->setFocus();

    addGameMenu();
    addLevelMenu();
    addViewAndHelpMenus();
    showTitle();
    for (const QString &notice : session.openingNotices())
        tell(notice);
    if (!restoreGeometry(m_profile.recall(geometryKey).toByteArray()))
        resize(sizeHint().boundedTo(screen()->availableSize() * 0.95));

    connect(m_panel, &PlayPanel::newGameRequested, &session, &Session::newGame);
    connect(&session.model(), &GameModel::gameReplaced, this, &MainWindow::showTitle);
}

void MainWindow::openFile(const QString &path)
{
    m_session.model().pause();
    Result<Level> level = loadPlayableLevel(path);
    if (level)
        m_session.play({std::move(*level), path});
    else
        showError(this, tr("Cannot Play This Level"), level.error().message);
}

void MainWindow::tell(const QString &notice)
{
    m_notices->tell(notice);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.model().pause();
    m_profile.remember({{geometryKey, saveGeometry()}});
    QMainWindow::closeEvent(event);
}

void MainWindow::addGameMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Game"));
    menu->addAction(tr("&New Game"), Qt::CTRL | Qt::Key_N, &m_session, &Session::newGame);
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
    menu->addAction(tr("&Open Level…"), Qt::CTRL | Qt::Key_O, this, &MainWindow::askForFile);
    menu->addSeparator();
    menu->addAction(tr("Level &Editor"), Qt::CTRL | Qt::Key_E, this,
                    [this] { emit editorRequested({}); });
    menu->addAction(tr("Edit &This Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                    [this] { emit editorRequested(m_session.levelPath()); });
}

void MainWindow::addViewAndHelpMenus()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&How to Play"), Qt::Key_F1, this,
                    [this] { openDialog(new HowToPlayDialog(m_profile.settings(), this)); });
    help->addAction(tr("&About qsnake"), this, [this] { showAbout(this); })
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::showTitle()
{
    setWindowTitle(tr("%1 — qsnake").arg(literalTitle(m_session.model().game().level().name)));
}

void MainWindow::askForFile()
{
    m_session.model().pause();
    if (const QString path = askForLevelToOpen(this, m_profile, m_session.levelPath());
        !path.isEmpty()) {
        openFile(path);
    }
}

void MainWindow::showSettings()
{
    const SettingsDialog::Situation situation{
        .gameHasStarted = m_session.model().phase() != Phase::Waiting,
        .otherLevelIsOpen = m_session.levelPath() != presetLevelPath(m_profile.settings().preset),
    };
    auto *dialog = new SettingsDialog(m_profile.settings(), situation, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_profile.setSettings(dialog->settings());
        if (dialog->wantsPresetLevel())
            m_session.setNextLevel(ChosenLevel::ofPreset(dialog->settings().preset));
        if (const std::optional<Error> error = m_profile.saveSettings())
            tell(tr("The settings hold until you quit. %1").arg(error->message));
    });
    openDialog(dialog);
}

void MainWindow::openDialog(QDialog *dialog)
{
    m_session.model().pause();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace qsnake
