#include "app/desktop.h"
#include "core/storage/level_file.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/widgets.h"
#include "ui/board/board_view.h"
#include "ui/editor/editor_window.h"
#include "ui/play/test_play_window.h"

#include <QMessageBox>

using namespace qsnake;

class TestDesktop : public QObject
{
    Q_OBJECT

private slots:
    void paintSaveReopenAndPlay()
    {
        const Scratch scratch;
        const QString path = scratch.path("Painted.snake");
        ManualClock *clock = nullptr;
        Profile profile(scratch.places());
        Desktop desktop(profile, [&clock] {
            auto made = std::make_unique<ManualClock>();
            clock = made.get();
            return made;
        });
        desktop.showGame();
        auto *game = visibleWindow<MainWindow>();
        ManualClock *gameClock = clock;
        showActive(*game);

        pressKey(Qt::Key_E, Qt::ControlModifier);
        auto *editor = visibleWindow<EditorWindow>();
        showActive(*editor);
        const auto *board = editor->findChild<BoardView *>();
        const auto paint = [board](Cell cell) {
            QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                              board->cellRect(cell).center().toPoint());
        };
        const Cell head = board->picture().pieces.back().cell;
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
        clock->pass(1s);
        QVERIFY(visibleText(*trial).contains("you hit a wall"));
        pressKey(Qt::Key_Escape);
        QVERIFY(!visibleWindow<TestPlayWindow>() && editor->isVisible());
        QVERIFY(!QFile::exists(scratch.places().replaysFolder()));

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
        gameClock->pass(140ms);
        QVERIFY(visibleText(*game).contains("you hit a wall"));
    }

    void quittingAsksAboutUnsavedWork()
    {
        const Scratch scratch;
        Profile profile(scratch.places());
        Desktop desktop(profile);
        desktop.showEditor();
        desktop.showGame();
        auto *editor = visibleWindow<EditorWindow>();
        const auto *board = editor->findChild<BoardView *>();
        QTest::mouseClick(board->viewport(), Qt::LeftButton, {},
                          board->cellRect({1, 1}).center().toPoint());

        showActive(*visibleWindow<MainWindow>());
        whenDialogOpens([](QWidget &dialog) { click(buttonNamed(dialog, "Cancel")); });
        pressKey(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(editor->isVisible() && editor->isWindowModified());
    }
};

QTEST_MAIN(TestDesktop)
#include "tst_desktop.moc"
