#include "core/ai/solver.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"

using namespace qsnake;

namespace {

QString saveShed(const Scratch &scratch)
{
    return saveDrawnLevel(scratch, "Shed", "..... >c.p. ..... ..~..",
                          "goal: crates\nrule: turn-based=on\nrule: foods=0\npar: 2\nhint: Push.");
}

void pressKeys(PlayRig &rig, std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys) {
        rig.clock->pass(200ms);
        pressKey(key);
    }
}

QString movesIn(PlayRig &rig)
{
    return movesText(movesOf(rig.session.model().recordedGame().recording()));
}

} // namespace

class TestPuzzlePlay : public QObject
{
    Q_OBJECT

private slots:
    void aPressMovesAndTimeDoesNot()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveShed(scratch));
        pressKeys(rig, {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space});
        rig.clock->pass(1min);
        QCOMPARE(movesIn(rig), "D");
        QCOMPARE(rig.game().time(), 140ms);
    }

    void undoRedoAndRestartOutlastQuitting()
    {
        const Scratch scratch;
        {
            PlayRig rig(scratch, saveShed(scratch));
            pressKeys(rig, {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_R, Qt::Key_Up,
                            Qt::Key_Z});
            QCOMPARE(movesIn(rig), "");
        }
        Profile profile(scratch.folders());
        ManualClocks clocks;
        Session session(profile, clocks.maker());
        GameModel &model = session.model();
        model.puzzle()->undo();
        model.puzzle()->undo();
        QCOMPARE(movesText(movesOf(model.recordedGame().recording())), "DR");
        for (int step = 0; step < 3; ++step)
            model.puzzle()->redo();
        QCOMPARE(movesText(movesOf(model.recordedGame().recording())), "U");
        QVERIFY(!model.puzzle()->history().canRedo());
    }

    void aHintedWinEarnsOneStarAndAnotherThree()
    {
        const Scratch scratch;
        const QString path = saveShed(scratch);
        PlayRig rig(scratch, path);
        pressKeys(
            rig, {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_H});
        QVERIFY(visibleText(rig.window).contains("Hint: Push."));
        rig.clock->pass(1s);
        pressKey(Qt::Key_H);
        QTRY_VERIFY2(visibleText(rig.window).contains("undo 2 move"),
                     qPrintable(visibleText(rig.window)));
        pressKeys(rig, {Qt::Key_R, Qt::Key_H});
        QTRY_VERIFY(visibleText(rig.window).contains("This way: 2 move"));
        for (const int stars : {1, 3}) {
            pressKeys(rig, {Qt::Key_Right, Qt::Key_Right});
            rig.profile.disk().finish();
            QCOMPARE(storedWin(scratch.folders(), path).value().stars(2), stars);
            rig.session.newGame();
        }
    }

    void aClickWalksAndUndoTakesAWinBack()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveShed(scratch));
        const auto &view = *rig.window.findChild<GameView *>();
        const auto tap = [&](Cell cell) {
            rig.clock->pass(1s);
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              view.cellRect(cell).center().toPoint());
            rig.clock->pass(2s);
        };
        tap({3, 0});
        tap({1, 1}); // the crate, from afar
        QCOMPARE(movesIn(rig), "URRR");
        click(buttonNamed(rig.window, "Restart"));
        tap({1, 1});
        tap({2, 1});
        QVERIFY(visibleText(rig.window).contains("Solved!"));
        pressKey(Qt::Key_Z);
        QCOMPARE(movesIn(rig), "R");
        QVERIFY(!visibleText(rig.window).contains("Solved!"));
    }

    void theAnswerToAClickOutOfReachFadesAway()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Walled", "#### .o>. .... ...X",
                                            "rule: turn-based=on\nrule: foods=0"));
        const auto &view = *rig.window.findChild<GameView *>();
        rig.clock->pass(1s);
        QTRY_VERIFY(!view.isAnimating());
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.cellRect({2, 0}).center().toPoint());
        QCOMPARE(view.scene()->items().size(), 1);
        rig.clock->pass(1s);
        QTRY_VERIFY(view.scene()->items().isEmpty());
    }

    void aSnakeThatIsStuckIsToldSo()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Nook", "#### .o>. .### ...X",
                                            "rule: turn-based=on\nrule: foods=0"));
        QCOMPARE(buttonNamed(rig.window, "Undo").accessibleDescription(), "");
        pressKey(Qt::Key_Right);
        QCOMPARE(buttonNamed(rig.window, "Undo").accessibleDescription(), "No way on");
        QVERIFY(visibleText(rig.window).contains("No way on from here"));
        pressKey(Qt::Key_Z);
        QVERIFY(!visibleText(rig.window).contains("No way on"));
    }

    void aPuzzleThatIsTakenOverStaysOne()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const GameSetup setup = *makeSetup(GamePlan::ofFile(saveShed(scratch))->request({}));
        rig.session.takeOver(puzzleAfter(setup, std::array{Move{0, Direction::Down}}));
        pressKey(Qt::Key_Z);
        QCOMPARE(movesIn(rig), "");
        rig.session.newGame();
        QVERIFY(rig.game().setup() == setup);
    }

    void theViewKeepsUpWithThePieces()
    {
        const Rules rules = rulesWith("turn-based=on foods=0 speed-food=off");
        for (int seed = 0; seed < 60; ++seed) {
            auto *clock = new ManualClock;
            GameModel model({randomPieceLevel(seed, 1, 7, rules), rules},
                            std::unique_ptr<Clock>(clock));
            GameView view(model);
            Random random(seed);
            for (int move = 0; move < 60; ++move) {
                model.steer(0, Direction(random.below(4)));
                clock->pass(1s); // for crates and doors to come to rest
                view.showFrame();
                QVERIFY(view.picture().tiles
                        == pictureOf(model.game(), view.theme().snakeShape).tiles);
            }
        }
    }
};

QSNAKE_TEST(TestPuzzlePlay, QApplication)
#include "tst_puzzle_play.moc"
