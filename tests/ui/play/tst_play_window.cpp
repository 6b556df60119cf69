#include "core/formats/level_writer.h"
#include "core/storage/built_in_levels.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/board_view.h"
#include "ui/help/help_dialogs.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QSignalSpy>
#include <QWindow>

using namespace qsnake;

namespace {

constexpr auto roomWithFood = "....... ....... o>.s..# ....... f......";

/// As the system sends a key, with its position, which is given as X11 counts.
void sendNativeKey(int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {})
{
    QKeyEvent press(QEvent::KeyPress, key, modifiers, scanCodeOf(scanCode), 0, 0);
    QApplication::sendEvent(QApplication::focusWidget(), &press);
}

} // namespace

class TestGameWindow : public QObject
{
    Q_OBJECT

private slots:
    void aFriendsPackComesWithTheWayToKeepIt()
    {
        const Scratch scratch;
        const QByteArray pack = "qsnake pack 1\n" + writeLevel(drawnLevel("o>.. .... .... ...."));
        QDir().mkpath(scratch.folders().levelsFolder());
        for (const QString folder : {"data/levels/", ""}) {
            PlayRig rig(scratch, scratch.write(folder + "gift.snakepack", pack));
            QCOMPARE(visibleText(rig.window).contains("To keep this pack"), folder.isEmpty());
        }
    }

    void aFirstStartWaitsOnTheStandardBoard()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        QCOMPARE(rig.window.windowTitle(), "Open Field — qsnake");
        QVERIFY(visibleText(rig.window).contains("Arrows, WASD or Keypad"));
        QCOMPARE_LE(rig.window.sizeHint().height(), 768 - 70);
        rig.clock->pass(5s);
        QCOMPARE(rig.snake().moves, 0);
    }

    void startSteerPauseAndCrash()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Room", roomWithFood, "goal: 5"));
        pressKey(Qt::Key_Right);
        rig.clock->pass(280ms);
        QVERIFY(visibleText(rig.window).contains("Goal\n1 / 5\nScore\n20\nBoost ×2\n20"));

        click(buttonNamed(rig.window, "Pause"));
        rig.clock->pass(5s);
        QCOMPARE(rig.snake().moves, 2);
        QVERIFY(visibleText(rig.window).contains("Paused"));

        click(buttonNamed(rig.window, "Resume"));
        rig.clock->pass(300ms + 3 * 84ms);
        QVERIFY(visibleText(rig.window).contains("You hit a wall"));

        rig.clock->pass(499ms);
        pressKey(Qt::Key_Space);
        click(buttonNamed(rig.window, "Try Again"));
        rig.clock->pass(1ms);
        pressKey(Qt::Key_Up);
        pressKey(Qt::Key_P);
        QCOMPARE(rig.phase(), Phase::Finished);
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.phase(), Phase::Waiting);
        QCOMPARE(rig.snake().score, 0);
    }

    void aWinIsShown()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Room", roomWithFood, "goal: 1"));
        pressKey(Qt::Key_Space);
        rig.clock->pass(1s);
        QVERIFY(visibleText(rig.window).contains("You made it!"));
    }

    void keys_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<Qt::KeyboardModifiers>("modifiers");
        QTest::addColumn<QString>("effect");
        const auto row = [](const char *name, int key, int scanCode, const char *effect,
                            Qt::KeyboardModifiers modifiers = {}) {
            QTest::newRow(name) << key << scanCode << modifiers << effect;
        };
        row("arrow", Qt::Key_Up, 111, "up");
        row("keypad with NumLock", Qt::Key_2, 88, "down", Qt::KeypadModifier);
        row("keypad without", Qt::Key_Up, 80, "up", Qt::KeypadModifier);
        row("the digit row", Qt::Key_8, 17, "nothing");
        row("S", Qt::Key_S, 39, "down");
        row("W with Shift", Qt::Key_W, 25, "up", Qt::ShiftModifier);
        row("W with Ctrl", Qt::Key_W, 25, "nothing", Qt::ControlModifier);
        row("W without a scan code", Qt::Key_W, 0, "up");
        row("Russian Ц", 0x426, 25, "up");
        row("French Z", Qt::Key_Z, 25, "up");
        row("French W, which the window names if it cannot know the layout", Qt::Key_W, 52, "up");
        row("player 3's key", Qt::Key_I, 31, "nothing");
        row("Space", Qt::Key_Space, 65, "right");
        row("Enter", Qt::Key_Return, 36, "right");
        row("keypad Enter", Qt::Key_Enter, 104, "right", Qt::KeypadModifier);
        row("P", Qt::Key_P, 33, "right");
        row("Dvorak P", Qt::Key_P, 27, "right");
        row("Russian З", 0x417, 33, "right");
        row("Page Down", Qt::Key_PageDown, 117, "nothing");
    }
    void keys()
    {
        QFETCH(int, key);
        QFETCH(int, scanCode);
        QFETCH(Qt::KeyboardModifiers, modifiers);
        const Scratch scratch;
        PlayRig rig(scratch);
        sendNativeKey(key, scanCode, modifiers);
        QTEST(rig.phase() == Phase::Waiting ? "nothing" : keyword(rig.snake().nextHeading()),
              "effect");
    }

    void aHeldKeyCountsOnce()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const auto send = [](QEvent::Type type, bool repeat, quint64 time) {
            QKeyEvent event(type, Qt::Key_Space, {}, {}, repeat);
            event.setTimestamp(time);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        send(QEvent::KeyPress, false, 1000);
        send(QEvent::KeyPress, true, 1500);
        QCOMPARE(rig.phase(), Phase::Playing);
        send(QEvent::KeyRelease, false, 1530); // a repeat that Qt has missed
        send(QEvent::KeyPress, false, 1530);
        QCOMPARE(rig.phase(), Phase::Playing);
        send(QEvent::KeyRelease, false, 1600);
        send(QEvent::KeyPress, false, 1650);
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    void anotherWindowAMenuOrADialogPauses()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        pressKey(Qt::Key_Space);
        QWidget other;
        showActive(other);
        QCOMPARE(rig.phase(), Phase::Paused);

        showActive(rig.window);
        pressKey(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Playing);
        QMenu *menu = rig.window.menuBar()->actions().front()->menu();
        menu->popup({});
        QCOMPARE(rig.phase(), Phase::Paused);
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        QTest::keyClick(menu, Qt::Key_Escape);
        QCoreApplication::processEvents();

        showActive(rig.window);
        pressKey(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Playing);
        pressKey(Qt::Key_F1);
        QVERIFY(visibleWindow<HowToPlayDialog>());
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    void shortcuts()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const QSignalSpy editor(&rig.window, &MainWindow::editorRequested);
        const QSignalSpy quit(&rig.window, &MainWindow::quitRequested);
        pressKey(Qt::Key_Space);
        rig.clock->pass(500ms);
        pressKey(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(rig.phase(), Phase::Waiting);
        pressKey(Qt::Key_E, Qt::ControlModifier);
        pressKey(Qt::Key_Q, Qt::ControlModifier);
        QCOMPARE(editor.size(), 1);
        QCOMPARE(quit.size(), 1);
        pressKey(Qt::Key_F11);
        QVERIFY(rig.window.isFullScreen());
    }

    void theBoardScalesInSquareCells()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const auto *view = rig.window.findChild<BoardView *>();
        for (const QSize size : {QSize(640, 480), QSize(1366, 700), QSize(640, 1000)}) {
            rig.window.resize(size);
            QCoreApplication::processEvents();
            const QRectF board = view->cellRect({0, 0}) | view->cellRect({23, 17});
            QCOMPARE(board.width() / 24, board.height() / 18);
            QVERIFY(view->rect().contains(board.toRect()));
            const QSizeF larger =
                board.size() + QSizeF(24, 18) + QSizeF(26, 26); // with its margins
            QVERIFY(larger.width() > view->width() || larger.height() > view->height());
        }
    }

    void itRemembersItsSize()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("a.snake", writeLevel(drawnLevel(roomWithFood, "name: <b>R&D [*] %1")));
        {
            PlayRig rig(scratch);
            answerFileDialog(path);
            pressKey(Qt::Key_O, Qt::ControlModifier);
            QCOMPARE(rig.window.windowHandle()->title(), "<b>R&D [*] %1 — qsnake");
            rig.window.resize(651, 533);
            rig.window.close();
        }
        QCOMPARE(PlayRig(scratch).window.size(), QSize(651, 533));
    }

    void aPacksLevelWithoutANameGoesByItsNumber()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        Level level = drawnLevel(roomWithFood);
        level.name.clear();
        rig.window.openFile(scratch.write("a.snakepack", "qsnake pack 1\n\n" + writeLevel(level)));
        QVERIFY2(visibleText(rig.window).contains("Level 1"), qPrintable(visibleText(rig.window)));
        QVERIFY(!visibleText(rig.window).contains("1 · Level"));
        QCOMPARE(rig.window.windowTitle(), "Level 1 — qsnake");
        for (const char *own : {"2048", "007", "0", "-1", "1 up"})
            QCOMPARE(shownName(Level{.name = own}), own);
    }

    void aBadLevelIsRefusedAndTheGameKept()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        pressKey(Qt::Key_Space);
        rig.clock->pass(280ms);
        rig.window.openFile(scratch.write("bad.snake", "qsnake level 1\nwrap: <i>\n"));
        const auto *box = visibleWindow<QMessageBox>();
        QVERIFY(box && box->text().contains("bad.snake:2: error: Cannot read “<i>”"));
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QCOMPARE(rig.snake().moves, 2);
    }

    void anArrowOnALayerSteersAsAnArrow()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        constexpr quint32 placeOfD = 40; // where Neo has its arrow down
        sendNativeKey(Qt::Key_Down, placeOfD);
        QCOMPARE(rig.snake().nextHeading(), Direction::Down);
    }
};

QSNAKE_TEST(TestGameWindow, QApplication)
#include "tst_play_window.moc"
