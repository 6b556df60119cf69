#include "app/desktop.h"
#include "core/storage/level_file.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/virtual_pad.h"
#include "tests/support/widgets.h"
#include "ui/board/board_view.h"
#include "ui/devices/gamepads.h"
#include "ui/editor/editor_view.h"
#include "ui/editor/editor_window.h"
#include "ui/play/replay_panel.h"
#include "ui/play/test_play_window.h"

#include <QFileOpenEvent>
#include <QMessageBox>
#include <QSignalSpy>

using namespace qsnake;

namespace {

struct DesktopRig
{
    /// Unless it is given another folder, it looks for no gamepad.
    explicit DesktopRig(const QString &deviceFolder = ":/none")
        : desktop(profile, clocks.maker(), deviceFolder)
    {
    }

    Scratch scratch;
    Profile profile{scratch.folders()};
    ManualClocks clocks;
    Desktop desktop;
};

} // namespace

class TestDesktop : public QObject
{
    Q_OBJECT

private slots:
    void paintSaveReopenAndPlay()
    {
        DesktopRig rig;
        const QString path = rig.scratch.path("Painted.snake");
        rig.desktop.showGame({}, 1);
        auto *game = visibleWindow<MainWindow>();
        ManualClock &gameClock = rig.clocks.latest();
        showActive(*game);

        pressKey(Qt::Key_E, Qt::ControlModifier);
        auto *editor = visibleWindow<EditorWindow>();
        showActive(*editor);
        const auto *board = editor->findChild<BoardView *>();
        const auto paint = [board](Cell cell) {
            QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                              board->cellRect(cell).center().toPoint());
        };
        const Cell head = board->picture().slices.back().cell;
        paint({head.x + 2, head.y});
        answerFileDialog(path);
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE((loadPlayableLevel(path)->map[{head.x + 2, head.y}]), Tile::Wall);

        // A test play keeps nothing, and Esc goes back.
        showActive(*editor);
        pressKey(Qt::Key_F5);
        auto *trial = visibleWindow<TestPlayWindow>();
        showActive(*trial);
        pressKey(Qt::Key_Space);
        rig.clocks.latest().pass(1s);
        QVERIFY(visibleText(*trial).contains("You hit a wall"));
        pressKey(Qt::Key_Escape);
        QVERIFY(!visibleWindow<TestPlayWindow>() && editor->isVisible());
        QVERIFY(!QFile::exists(rig.scratch.folders().replaysFolder()));

        showActive(*game);
        answerFileDialog(path);
        pressKey(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(game->windowTitle(), "Painted — qsnake");

        // The waiting game follows the next save.
        showActive(*editor);
        paint({head.x + 1, head.y});
        pressKey(Qt::Key_S, Qt::ControlModifier);
        showActive(*game);
        pressKey(Qt::Key_Space);
        gameClock.pass(140ms);
        QVERIFY(visibleText(*game).contains("You hit a wall"));
    }

    void quittingAsksAboutUnsavedWork()
    {
        DesktopRig rig;
        rig.desktop.showEditor();
        rig.desktop.showGame();
        auto *editor = visibleWindow<EditorWindow>();
        const auto *board = editor->findChild<BoardView *>();
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                          board->cellRect({1, 1}).center().toPoint());

        showActive(*visibleWindow<MainWindow>());
        whenDialogOpens([](QWidget &dialog) { click(buttonNamed(dialog, "Cancel")); });
        pressKey(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(editor->isVisible() && editor->isWindowModified());
    }

    /// Else the answer could save or discard another level than the one that was asked about.
    void theGameCannotReplaceALevelThatTheEditorIsAskingAbout()
    {
        DesktopRig rig;
        rig.desktop.showGame();
        rig.desktop.showEditor();
        auto *editor = visibleWindow<EditorWindow>();
        actionNamed(*editor, "Add Border").trigger();

        bool reachesGame = true;
        whenDialogOpens([&reachesGame](QWidget &question) {
            auto *game = visibleWindow<MainWindow>();
            QTest::mouseClick(game->windowHandle(), Qt::LeftButton, {}, {15, 10});
            QWidget *menu = QApplication::activePopupWidget();
            reachesGame = menu != nullptr;
            if (menu)
                menu->close();
            question.close();
        });
        QVERIFY(!editor->close());
        QVERIFY(!reachesGame);
    }

    void aWinOfTheAutopilotOpensAsAReplay()
    {
        DesktopRig rig;
        rig.desktop.showEditor(
            saveDrawnLevel(rig.scratch, "Tried", "...... .oo>.. ...... ......", "goal: 2"));
        auto *editor = visibleWindow<EditorWindow>();
        showActive(*editor);
        pressKey(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*editor).contains("won 20 of 20"), 60'000);
        QVERIFY(!visibleWindow<MainWindow>());

        click(buttonNamed(*editor, "Watch a Win"));
        auto *game = visibleWindow<MainWindow>();
        QVERIFY(game && editor->isVisible());
        QCOMPARE(game->windowTitle(), "Replay: Tried — qsnake");
        const ReplayModel &replay = game->findChild<ReplayPanel *>()->model();
        QCOMPARE(replay.game().outcome(), Outcome::Playing);
        rig.clocks.latest().pass(60s);
        QCOMPARE(replay.game().outcome(), Outcome::Won);
        QVERIFY(!QFile::exists(rig.scratch.folders().scoresFile()));

        showActive(*game);
        pressKey(Qt::Key_Escape);
        QVERIFY(!game->isVisible());
        QTRY_COMPARE(QApplication::activeWindow(), editor);
    }

#ifdef QSNAKE_SDL
    void aGamepadPlaysInTheWindowThatHasTheFocus()
    {
        VirtualPad::hideRealOnes();
        std::optional<VirtualPad> pad(std::in_place);
        DesktopRig rig(QString{});
        const QString path = saveDrawnLevel(rig.scratch, "Room", "###### ...... .oo>.. ......");
        rig.desktop.showGame(*GamePlan::ofFile(path), 1);
        auto *game = visibleWindow<MainWindow>();
        showActive(*game);
        const auto *pads = rig.desktop.findChild<Gamepads *>();
        QTRY_COMPARE(pads->count(), 1);
        const auto says = [game](const char *text) { return visibleText(*game).contains(text); };

        pad->tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QTRY_VERIFY(!says("Ready"));
        rig.clocks.latest().pass(5s);
        QVERIFY(says("You hit a wall")); // straight on lies the edge
        pad->tap(SDL_CONTROLLER_BUTTON_START);
        QTRY_VERIFY(says("Ready"));

        rig.desktop.showEditor(path);
        showActive(*visibleWindow<EditorWindow>());
        QSignalSpy started(pads, &Gamepads::startPressed);
        pad->tap(SDL_CONTROLLER_BUTTON_START);
        QVERIFY(started.wait());
        QVERIFY(says("Ready"));

        pressKey(Qt::Key_F5);
        auto *trial = visibleWindow<TestPlayWindow>();
        showActive(*trial);
        pad->tap(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(trial->model().phase(), Phase::Playing);
        pad.reset();
        QTRY_COMPARE(trial->model().phase(), Phase::Paused);
        QVERIFY(says("Ready"));
    }
#endif

    void onlyAWinFromThePuzzlesOwnStartCanBeKept()
    {
        DesktopRig rig;
        rig.desktop.showEditor(rig.scratch.write(
            "p.snake", "qsnake level 2\nrule: turn-based=on\nrule: foods=0\n"
                       "start: 1,0 right 1\nexit: 2,0\nmap:\n....\n....\n....\n....\n"));
        auto *editor = visibleWindow<EditorWindow>();
        const auto saysSoAfter = [editor](Qt::KeyboardModifiers modifiers, Qt::Key move) {
            showActive(*editor);
            pressKey(Qt::Key_F5, modifiers);
            auto *trial = visibleWindow<TestPlayWindow>();
            showActive(*trial);
            pressKey(move);
            const bool isWon =
                QTest::qWaitFor([trial] { return trial->model().phase() == Phase::Finished; });
            const bool saysSo = visibleText(*trial).contains("keep this as your solution");
            trial->close();
            return std::pair(isWon, saysSo);
        };
        editor->findChild<EditorView *>()->goTo({2, 1});
        QCOMPARE(saysSoAfter(Qt::ShiftModifier, Qt::Key_Up), std::pair(true, false));
        QCOMPARE(saysSoAfter({}, Qt::Key_Right), std::pair(true, true));
    }

    void aFileThatTheSystemHandsOverOpens()
    {
        DesktopRig rig;
        QFileOpenEvent event(saveDrawnLevel(rig.scratch, "Handed", "...... .oo>.. ...... ......"));
        QApplication::sendEvent(qApp, &event);
        QCOMPARE(visibleWindow<MainWindow>()->windowTitle(), "Handed — qsnake");
    }
};

QSNAKE_TEST(TestDesktop, QApplication)
#include "tst_desktop.moc"
