#include "core/storage/level_library.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/input/pad_navigation.h"
#include "ui/pages/make_page.h"
#include "ui/play/result_card.h"
#include "ui/style/stars.h"

#include <QClipboard>

using namespace qsnake;

namespace {

ResultCard &cardOf(const PlayRig &rig)
{
    return *rig.window.findChild<ResultCard *>();
}

void steerToTheEnd(PlayRig &rig, Qt::Key key)
{
    pressKey(key);
    rig.clock->pass(1min);
    rig.profile.disk().finish();
    QTRY_VERIFY(cardOf(rig).isVisible());
}

} // namespace

class TestResults : public QObject
{
    Q_OBJECT

private slots:
    void aPackIsPlayedToItsEnding()
    {
        const Scratch scratch;
        const QString pack =
            scratch.write("a.snakepack", typedPack(3).replace("seed: 2", "seed: x"));
        PlayRig rig(scratch, pack);
        QVERIFY(visibleText(rig.window).contains("1 · "));
        steerToTheEnd(rig, Qt::Key_Right);
        QTRY_COMPARE(cardOf(rig).findChild<StarRow *>()->earned(), 3);
        QCOMPARE(storedWin(scratch.folders(), pack).value().moves, 2);

        click(buttonNamed(cardOf(rig), "Next Level"));
        QCOMPARE(rig.session.plan().number, 3);
        QVERIFY(!cardOf(rig).isVisible());
        steerToTheEnd(rig, Qt::Key_Right);
        QTRY_VERIFY(visibleText(cardOf(rig)).contains("Pack complete!"));
    }

    void aPackReopensWhereItWasLeft()
    {
        const Scratch scratch;
        const QString pack = scratch.write("a.snakepack", typedPack(3));
        {
            PlayRig rig(scratch, pack);
            steerToTheEnd(rig, Qt::Key_Right);
        }
        PlayRig rig(scratch, ":/levels/classic/lime.snake");
        QVERIFY(!rig.session.playFile(pack));
        QCOMPARE(rig.session.plan().number, 2);
    }

    void otherRulesEarnNoStarsUntilOneClickChangesThem()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[rules]\ninterval=300\ngrowth=2\n");
        const QString pack = scratch.write("a.snakepack", typedPack(1));
        PlayRig rig(scratch, pack);
        QVERIFY(visibleText(rig.window).contains("No stars with these rules"));
        steerToTheEnd(rig, Qt::Key_Right);
        QCOMPARE(storedWin(scratch.folders(), pack).value().stars(2), 0);

        rig.session.newGame();
        click(buttonNamed(rig.window, "Play for Stars"));
        QCOMPARE(rig.game().setup().rules.interval, 300);
        steerToTheEnd(rig, Qt::Key_Right);
        QCOMPARE(storedWin(scratch.folders(), pack).value().stars(2), 3);
        QCOMPARE(rig.profile.settings().rules.growth, 2);
    }

    void practiceEarnsNothing()
    {
        const Scratch scratch;
        const QString pack = scratch.write("a.snakepack", typedPack(1));
        PlayRig rig(scratch, pack);
        rig.session.model().setAutopilot(true);
        rig.clock->pass(1min);
        rig.profile.disk().finish();
        QCOMPARE(rig.game().outcome(), Outcome::Won);
        QVERIFY(!storedWin(scratch.folders(), pack));
    }

    void aMatchCountsDownAndHasAWinner()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        QVERIFY(!rig.session.startMatch({.players = 1,
                                         .rivals = 1,
                                         .strength = Strength::Hard,
                                         .roundsToWin = 3,
                                         .names = {"", "<b>Kaa"}}));
        for (int round = 1; round <= 3; ++round) {
            pressKey(Qt::Key_Up);
            rig.clock->pass(2s);
            QCOMPARE(rig.snake().moves, 0);
            steerToTheEnd(rig, Qt::Key_Up);
            QCOMPARE(rig.session.status().rounds[1], round);
            QCOMPARE(visibleText(cardOf(rig)).contains("<b>Kaa wins the match!"), round == 3);
            click(buttonNamed(cardOf(rig), round == 3 ? "Rematch" : "Next Round"));
        }
        QCOMPARE(rig.session.status().rounds[1], 0);
    }

    void theNoteCountsDownOnlyWhereTheBoardDoesNot()
    {
        for (const bool isCalm : {false, true}) {
            const Scratch scratch;
            PlayRig rig(scratch);
            Settings settings = rig.profile.settings();
            settings.reducedMotion = isCalm;
            rig.profile.setSettings(settings);
            QVERIFY(!rig.session.startMatch({.players = 1, .rivals = 1}));
            pressKey(Qt::Key_Up);
            rig.clock->pass(1500ms);
            QCOMPARE(visibleText(rig.window).contains("Get ready"), isCalm);
        }
    }

    void aPastedPackIsKeptAndPlayed()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        QGuiApplication::clipboard()->setText(sharingText(typedPack(2)));
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.session.plan().path, scratch.path("data/levels/Five.snakepack#1"));
    }

    void aPasteThatReplacesIsUndoneOnTheMakePage()
    {
        const Scratch scratch;
        const QString own = scratch.write("data/levels/Five.snakepack", typedPack(3));
        PlayRig rig(scratch);
        QGuiApplication::clipboard()->setText(sharingText(typedPack(2)));
        whenDialogOpens([](QWidget &box) { click(buttonNamed(box, "Replace")); });
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(loadPack(own).size(), 2);
        QVERIFY(visibleText(rig.window).contains("“Five” is replaced."));

        rig.window.goTo(Destination::Make);
        const QWidget &page = *rig.window.findChild<MakePage *>();
        QVERIFY(buttonNamed(page, "Undo").isVisible());
        click(buttonNamed(page, "Undo"));
        QCOMPARE(contentsOf(own), typedPack(3));
        QVERIFY(page.isVisible());
    }
};

QSNAKE_TEST(TestResults, QApplication)
#include "tst_results.moc"
