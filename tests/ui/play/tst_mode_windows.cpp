#include "tests/support/boards.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/help/help_dialogs.h"
#include "ui/settings/settings_dialog.h"

using namespace qsnake;

namespace {

void settle(PlayRig &rig)
{
    rig.profile.disk().wait();
    QCoreApplication::processEvents();
}

const QString mealRow = "o>ffffffffff.. .............. .............. ..............";

} // namespace

class TestModeWindows : public QObject
{
    Q_OBJECT

private slots:
    void whatALevelFixesIsSaidEverywhere()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(
                                 scratch, "Bare", mealRow,
                                 "goal: 3\nrule: foods=0\nrule: reverse-food=on\nrule: twin=off"));
        QVERIFY(
            visibleText(rig.window).contains("On this level: no new food, reverse food, no twin."));
        QVERIFY(!visibleText(rig.window).contains("Speed-up"));

        pressKey(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(buttonNamed(rig.window, "Sprint").isEnabled());
        click(buttonNamed(rig.window, "Bare"));
        QVERIFY(!buttonNamed(rig.window, "Sprint").isEnabled()
                && !buttonNamed(rig.window, "Twin").isEnabled());
        QVERIFY(
            buttonNamed(rig.window, "Sprint").accessibleDescription().contains("too little food"));
        click(buttonNamed(rig.window, "Peaceful"));
        QCOMPARE(rig.game().level().name, "Bare");

        actionNamed(rig.window, "Settings").trigger();
        QVERIFY(visibleText(*visibleWindow<SettingsDialog>())
                    .contains("This level sets: reverse food"));
        visibleWindow<SettingsDialog>()->reject();
        actionNamed(rig.window, "How to Play").trigger();
        const QString help = visibleText(*visibleWindow<HowToPlayDialog>());
        QVERIFY(help.contains("Peaceful") && !help.contains("Speed-up food"));
    }

    void aSprintIsRacedAgainstTheBest()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Dash", mealRow, "rule: sprint=10"));
        pressKey(Qt::Key_Right);
        rig.clock->pass(3s);
        settle(rig);
        QVERIFY(visibleText(rig.window).contains("You made it!\n0:01.4"));

        pressKey(Qt::Key_Space);
        settle(rig);
        pressKey(Qt::Key_Down);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Right}) {
            rig.clock->pass(140ms);
            pressKey(key);
        }
        rig.clock->pass(4 * 140ms);
        QVERIFY2(visibleText(rig.window).contains("Against best\n+0.28 s\nBest\n0:01.4"),
                 qPrintable(visibleText(rig.window)));
    }

    void theBoardShowsWallsAndTheBonus()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Busy", mealRow,
                                            "rule: growing-walls=on\nrule: bonus-food=on"));
        auto &view = *rig.window.findChild<GameView *>();
        pressKey(Qt::Key_Right);
        rig.clock->pass(5 * 140ms);
        view.showFrame();
        QCOMPARE(rig.game().newWalls().size(), 2U);
        QVERIFY(view.picture().tiles == pictureOf(rig.game(), view.theme().snakeShape).tiles);
        QCOMPARE(view.picture().tiles[rig.game().newWalls()[0]].kind, TileKey::Kind::Wall);
        const auto isRing = [](QGraphicsItem *item) {
            return dynamic_cast<BonusRing *>(item) != nullptr;
        };
        QCOMPARE(std::ranges::count_if(view.scene()->items(), isRing), 1);
    }

    void theButtonsAreReachedByTabAndNeverTakeAnArrow()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const QRect board = rig.window.findChild<GameView *>()->geometry();
        pressKey(Qt::Key_Tab);
        QVERIFY(buttonNamed(rig.window, "Back").hasFocus());
        pressKey(Qt::Key_Up);
        QCoreApplication::processEvents();
        QCOMPARE(rig.phase(), Phase::Playing);
        QCOMPARE(rig.window.findChild<GameView *>()->geometry(), board);
        pressKey(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Paused);
    }
};

QSNAKE_TEST(TestModeWindows, QApplication)
#include "tst_mode_windows.moc"
