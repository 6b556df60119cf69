#include "tests/support/boards.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/help/help_dialogs.h"
#include "ui/settings/settings_dialog.h"
#include "ui/setup/mode_dialog.h"

using namespace qsnake;

namespace {

ModeDialog &openModes(PlayRig &rig)
{
    showActive(rig.window);
    click(buttonNamed(rig.window, "Modes"));
    auto *dialog = visibleWindow<ModeDialog>();
    showActive(*dialog);
    return *dialog;
}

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
    void twoClicksChooseAModeThatIsRemembered()
    {
        const Scratch scratch;
        {
            PlayRig rig(scratch);
            click(buttonNamed(openModes(rig), "Blitz"));
            QCOMPARE(rig.game().rules().timeLimit, 60);
            QVERIFY(visibleText(rig.window).contains("Time left\n1:00"));
            rig.session.newGame();
            QCOMPARE(rig.game().rules().timeLimit, 60);
        }
        QCOMPARE(PlayRig(scratch).game().rules().timeLimit, 60);
    }

    void keysAloneChooseAll()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        pressKey(Qt::Key_K, Qt::ControlModifier);
        showActive(*visibleWindow<ModeDialog>());
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Down, Qt::Key_Backtab, Qt::Key_Right, Qt::Key_Backtab,
              Qt::Key_Right, Qt::Key_Backtab, Qt::Key_Left, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(rulesSummary(rig.game().rules()), "Feast, 100 ms a move");
        QCOMPARE(rig.game().level().map.size(), QSize(17, 15));
        QCOMPARE(rig.game().level().wrap, Wrap::Both);
    }

    void whatALevelFixesIsSaidEverywhere()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(
                                 scratch, "Bare", mealRow,
                                 "goal: 3\nrule: foods=0\nrule: reverse-food=on\nrule: twin=off"));
        QVERIFY(
            visibleText(rig.window).contains("On this level: no new food, reverse food, no twin."));
        QVERIFY(!visibleText(rig.window).contains("Speed-up"));

        ModeDialog &modes = openModes(rig);
        QVERIFY(!buttonNamed(modes, "Sprint").isEnabled()
                && !buttonNamed(modes, "Twin").isEnabled());
        QVERIFY(buttonNamed(modes, "Sprint").accessibleDescription().contains("too little food"));
        click(buttonNamed(modes, "Peaceful"));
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
        QVERIFY(visibleText(rig.window).contains("You won in 0:01.4"));

        pressKey(Qt::Key_Space);
        settle(rig);
        pressKey(Qt::Key_Down);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Right}) {
            rig.clock->pass(140ms);
            pressKey(key);
        }
        rig.clock->pass(4 * 140ms);
        QVERIFY2(visibleText(rig.window).contains("Best\n0:01.4\nAgainst best\n+0.28 s"),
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

    void theActivityButtonsAreReachedByTabAndNeverTakeAnArrow()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const QRect board = rig.window.findChild<GameView *>()->geometry();
        pressKey(Qt::Key_Tab);
        QVERIFY(buttonNamed(rig.window, "Modes").hasFocus());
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
