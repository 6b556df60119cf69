#include "app/desktop.h"

#include "core/storage/drafts.h"
#include "ui/devices/desktop_services.h"
#include "ui/editor/editor_window.h"
#include "ui/play/main_window.h"
#include "ui/play/play_panel.h"
#include "ui/play/replay_panel.h"
#include "ui/play/test_play_window.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QMessageBox>

namespace qsnake {
namespace {

void bringToFront(QWidget &window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

Desktop::Desktop(Profile &profile, ClockMaker makeClock, const QString &deviceFolder)
    : m_profile(profile)
    , m_makeClock(std::move(makeClock))
{
    new DesktopColors(profile, this);
    connectGamepads(deviceFolder);
    qApp->installEventFilter(this);
}

Desktop::~Desktop() = default;

void Desktop::showGame(std::optional<GamePlan> plan, std::optional<std::uint64_t> seed)
{
    if (!m_game) {
        const auto first =
            plan || seed ? MainWindow::FirstPage::Board : MainWindow::FirstPage::Home;
        m_session = std::make_unique<Session>(m_profile, m_makeClock, std::move(plan), seed);
        m_game = std::make_unique<MainWindow>(*m_session, first);
        connect(m_game.get(), &MainWindow::editorRequested, this, &Desktop::showEditor);
        connect(m_game.get(), &MainWindow::newLevelRequested, this, [this] {
            const bool holdsLevel = m_editor != nullptr; // a fresh editor begins with a new one
            showEditor({});
            if (holdsLevel)
                m_editor->newLevel();
        });
        connect(m_game.get(), &MainWindow::quitRequested, this, &QApplication::closeAllWindows);
        if (hasOrphanedDrafts(m_profile.folders()))
            m_game->tell(
                tr("The level editor kept work that was not saved. Open it to get that back."));
    }
    bringToFront(*m_game);
}

void Desktop::showReplay(RecordedGame game)
{
    showGame();
    m_game->showReplay(std::move(game));
}

/// A replay that the editor asked for. Closing it leads back to the editor.
void Desktop::showEditorsReplay(RecordedGame game)
{
    const bool gameWasOpen = m_game && m_game->isVisible();
    showGame();
    connect(&m_game->showReplay(std::move(game)), &ReplayPanel::backRequested, this,
            [this, gameWasOpen] {
                if (!m_editor->isVisible())
                    return;
                if (!gameWasOpen)
                    m_game->close();
                bringToFront(*m_editor);
            });
}

void Desktop::showEditor(const QString &path)
{
    const bool isNew = !m_editor;
    if (isNew) {
        m_editor = std::make_unique<EditorWindow>(m_profile);
        connect(m_editor.get(), &EditorWindow::playRequested, this, &Desktop::showTestPlay);
        connect(m_editor.get(), &EditorWindow::watchRequested, this, &Desktop::showEditorsReplay);
        connect(m_editor.get(), &EditorWindow::quitRequested, this, &QApplication::closeAllWindows);
        connect(m_editor.get(), &EditorWindow::levelSaved, this, [this](const QString &saved) {
            if (m_session)
                m_session->reloadLevel(saved);
        });
    }
    bringToFront(*m_editor);
    if (!path.isEmpty())
        m_editor->openLevel(path);
    if (isNew)
        QTimer::singleShot(0, m_editor.get(), &EditorWindow::offerDrafts); // once it is on screen
}

void Desktop::keepWork()
{
    if (m_editor)
        m_editor->keepDraft();
    if (m_session)
        m_session->putAside();
    m_profile.disk().finish();
}

void Desktop::openInGame(const QString &path)
{
    showGame();
    m_game->openFile(path);
}

bool Desktop::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Show) {
        // Qt's file dialog quotes names in boxes of its own, which would read them as markup.
        if (auto *box = qobject_cast<QMessageBox *>(watched))
            box->setTextFormat(Qt::PlainText);
    } else if (event->type() == QEvent::FileOpen) { // a double click on macOS
        openInGame(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    } else if (event->type() == QEvent::KeyPress) {
        // A key comes to the window itself only if no widget in it has taken it.
        if (const auto *window = qobject_cast<QMainWindow *>(watched))
            return triggerLatinShortcut(*window, *static_cast<QKeyEvent *>(event));
    }
    return QObject::eventFilter(watched, event);
}

/// Pads report presses even while another program is active. So a press counts only in one of our
/// windows, and goes to the widget that has the keyboard.
void Desktop::connectGamepads(const QString &deviceFolder)
{
    auto *pads = new Gamepads(this, deviceFolder);
    auto *screenSaver = new ScreenSaver(this);
    // The editor is for mouse and keys.
    const auto takesPads = [this] {
        return QApplication::activeWindow() && QApplication::activeWindow() != m_editor.get();
    };
    connect(pads, &Gamepads::steered, this, [=](int pad, Direction direction) {
        if (!takesPads())
            return;
        screenSaver->postpone();
        if (PlayPanel *panel = PlayPanel::focused())
            panel->steerByGamepad(pad, direction);
        else
            moveFocus(direction);
    });
    connect(pads, &Gamepads::buttonPressed, this, [=](PadButton button) {
        if (!takesPads())
            return;
        screenSaver->postpone();
        if (PlayPanel *panel = PlayPanel::focused())
            panel->pressByGamepad(button);
        else
            pressInWindow(button);
    });
    connect(pads, &Gamepads::startPressed, this, [screenSaver] {
        if (PlayPanel *panel = PlayPanel::focused()) {
            screenSaver->postpone();
            panel->obey(command::StartOrPause{.restarts = true});
        }
    });
    connect(pads, &Gamepads::disconnected, this, [] {
        if (PlayPanel *panel = PlayPanel::focused())
            panel->pause();
    });
}

void Desktop::showTestPlay(const GamePlan &play)
{
    // As a child of the editor it stays above it, and hands the focus back when it closes.
    m_testPlay = std::make_unique<TestPlayWindow>(m_profile, play, m_makeClock(), m_editor.get());
    connect(m_testPlay.get(), &TestPlayWindow::closedAfter, m_editor.get(),
            &EditorWindow::showTrace);
    if (m_editor->keepsWinsOn(play.level))
        m_testPlay->sayThatWinsCanBeKept();
    m_testPlay->setGeometry(m_editor->geometry());
    bringToFront(*m_testPlay);
}

} // namespace qsnake
