#include "core/storage/replay_file.h"
#include "tests/support/answers.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/board_view.h"
#include "ui/pages/card_list.h"
#include "ui/pages/records_page.h"
#include "ui/play/meal_slider.h"
#include "ui/play/notice_card.h"
#include "ui/play/play_panel.h"
#include "ui/play/replay_panel.h"

#include <QLabel>
#include <QLineEdit>

using namespace qsnake;

namespace {

QString saveLane(const Scratch &scratch)
{
    return saveDrawnLevel(scratch, "Lane", "f......... .......... o>ff...... ##########",
                          "wrap: horizontal");
}

/// Eats twice, crashes at 10,080 ms, and waits until keys count again.
void playAndCrash(PlayRig &rig)
{
    pressKey(Qt::Key_Right);
    rig.clock->pass(10s);
    pressKey(Qt::Key_Down);
    rig.clock->pass(1s);
    rig.profile.disk().wait();
    QCoreApplication::processEvents();
}

ReplayModel *shownReplay(const PlayRig &rig)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const auto *panel = rig.window.findChild<ReplayPanel *>();
    return panel ? &panel->model() : nullptr;
}

/// What a screen reader is told of each row in the Records page's list of this name.
QStringList listedIn(const PlayRig &rig, const QString &name)
{
    const QList<QListView *> lists =
        rig.window.findChild<RecordsPage *>()->findChildren<QListView *>();
    const QAbstractItemModel &model =
        *(*std::ranges::find(lists, name, &QWidget::accessibleName))->model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row)
        rows << model.index(row, 0).data(Qt::AccessibleTextRole).toString();
    return rows;
}

} // namespace

class TestRecords : public QObject
{
    Q_OBJECT

private slots:
    void aFirstScoreBecomesTheBestWithoutADialog()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        QVERIFY(!visibleText(rig.window).contains("New record!")); // a first game beats nothing
        QVERIFY(!QApplication::activeModalWidget());
        pressKey(Qt::Key_Space);
        QTRY_VERIFY(visibleText(rig.window).contains("Best\n20"));
    }

    void oneKeyShowsTheLastSecondsAndPlayCanBeTakenOver()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        pressKey(Qt::Key_Backspace);
        ReplayModel *replay = shownReplay(rig);
        QCOMPARE(rig.window.windowTitle(), "Replay: Lane — qsnake");
        QCOMPARE(replay->time(), 5080ms);
        rig.replayClock->pass(5s);
        QVERIFY(replay->game().isOver()
                && !actionNamed(rig.window, "Take Over from Here").isEnabled());

        pressKey(Qt::Key_Left);
        click(buttonNamed(rig.window, "Take Over"));
        QVERIFY(!shownReplay(rig));
        QCOMPARE(rig.game().time(), 9940ms);
        pressKey(Qt::Key_Up);
        rig.clock->pass(2s);
        QCOMPARE(rig.snake().crash->cause, CrashCause::Edge);
        QVERIFY(visibleText(rig.window).contains("Just practice"));
    }

    void theReplaysControls()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        pressKey(Qt::Key_R, Qt::ControlModifier);
        ReplayModel *replay = shownReplay(rig);
        for (int press = 0; press < 9; ++press)
            pressKey(Qt::Key_Up);
        rig.replayClock->pass(70ms);
        pressKey(Qt::Key_Space);
        QCOMPARE(replay->time(), 16 * 70ms);
        pressKey(Qt::Key_Right);
        QCOMPARE(replay->game().snakes().front().moves, 9);

        auto *slider = rig.window.findChild<MealSlider *>();
        QCoreApplication::processEvents();
        QTest::mouseClick(slider, Qt::LeftButton);
        QCOMPARE_LT(std::chrono::abs(replay->time() - 5040ms), 50ms);

        answerFileDialog(scratch.path("for a friend"));
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadReplay(scratch.path("for a friend.snakereplay")).game->game().snakes()
                == rig.game().snakes());
        QVERIFY(!contentsOf(scratch.path("for a friend.snakereplay"))
                     .contains(scratch.path().toUtf8()));

        // A replay never takes the name of another kind of file.
        showActive(rig.window);
        answerFileDialog(scratch.path("level.snake"));
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(QFile::exists(scratch.path("level.snake.snakereplay")));
        QVERIFY(!QFile::exists(scratch.path("level.snake")));
    }

    void aReplayLeavesTheGameInProgressAsItWas()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        pressKey(Qt::Key_Right);
        rig.clock->pass(1s);
        rig.window.openFile(fixture("replays-1/match.snakereplay"));
        rig.replayClock->pass(3s);
        QVERIFY(std::ranges::any_of(rig.window.findChildren<QWidget *>(), [](const QWidget *badge) {
            return badge->isVisible() && badge->accessibleName() == "Ziggy";
        }));
        QVERIFY(!actionNamed(rig.window, "Race This Game").isEnabled());
        pressKey(Qt::Key_Escape);
        QVERIFY(!shownReplay(rig));
        QCOMPARE(rig.window.windowTitle(), "Lane — qsnake");
        QCOMPARE(rig.game().time(), 1s);
        pressKey(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Playing);
    }

    void aScoreCanBeRaced()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        rig.profile.setPlayerName("<i>A&B</i>");
        playAndCrash(rig);
        pressKey(Qt::Key_H, Qt::ControlModifier);
        awaitAnswers(rig.profile);
        QVERIFY(
            listedIn(rig, "Top ten").value(0).startsWith("<i>A&B</i> · 20 · Length 4 · 0:10 · "));
        click(buttonNamed(*rig.window.findChild<RecordsPage *>(), "Race This Game"));

        showActive(rig.window);
        pressKey(Qt::Key_Up);
        pressKey(Qt::Key_Right);
        rig.clock->pass(3 * 140ms);
        QVERIFY(visibleText(rig.window).contains("Ghost leads by\n20"));
        const Grid<TileKey> &tiles = rig.window.findChild<BoardView *>()->picture().tiles;
        QCOMPARE((tiles[{4, 2}].ghost), TileKey::Ghost::Head);
        QCOMPARE((tiles[{1, 2}].ghost), TileKey::Ghost::Tail);
        QCOMPARE((tiles[{0, 2}].ghost), TileKey::Ghost::None);
    }

    void openingAnotherLevelKeepsALongGame()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        pressKey(Qt::Key_Right);
        rig.clock->pass(1min);
        pressKey(Qt::Key_D, Qt::ControlModifier);
        pressKey(Qt::Key_Return);
        QVERIFY(rig.window.windowTitle().contains(QRegularExpression(R"(^Daily \d+ \w+ 20\d\d )")));
        QTRY_VERIFY(visibleText(rig.window).contains("kept under Recent Games"));

        pressKey(Qt::Key_G, Qt::ControlModifier);
        awaitAnswers(rig.profile);
        click(buttonNamed(*rig.window.findChild<RecordsPage *>(), "Go On Playing"));
        QCOMPARE(rig.window.windowTitle(), "Lane — qsnake");
        QCOMPARE(rig.snake().moves, 428);
    }

    void aNoticeWaitsForAPauseAndNeverMovesTheBoard()
    {
        const Scratch scratch;
        scratch.write("data", "a file in the folder's place");
        PlayRig rig(scratch, saveLane(scratch));
        const auto *view = rig.window.findChild<BoardView *>();
        const QRect before(view->mapTo(&rig.window, QPoint()), view->size());
        pressKey(Qt::Key_Right);
        rig.clock->pass(11s);
        awaitAnswers(rig.profile);
        QVERIFY(!visibleText(rig.window).contains("cannot be kept")); // it could hide the snake
        pressKey(Qt::Key_Space);
        QTRY_VERIFY(visibleText(rig.window).contains("cannot be kept"));
        QCoreApplication::processEvents();
        QCOMPARE(QRect(view->mapTo(&rig.window, QPoint()), view->size()), before);

        QCOMPARE(visibleText(rig.window).count("cannot be kept"), 1);
        QTest::mouseClick(rig.window.findChild<NoticeCard *>(), Qt::LeftButton);
        QVERIFY(!visibleText(rig.window).contains("cannot be kept"));
    }

    void theAutopilotPlaysUntilAKeyTakesOver()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        pressKey(Qt::Key_P, Qt::ControlModifier);
        rig.clock->pass(1min);
        QCOMPARE_GT(rig.snake().eaten, 5);
        QVERIFY(actionNamed(rig.window, "Autopilot").isChecked());
        QVERIFY(rig.snake().turns.isEmpty());
        pressKey(Qt::Key_Up);
        QVERIFY(!actionNamed(rig.window, "Autopilot").isChecked());
        rig.clock->pass(1min);
        QCOMPARE(rig.phase(), Phase::Finished);
    }

    void theCampaignEndsAMatchAndTellsOfDamage()
    {
        const Scratch scratch;
        scratch.write("data/campaign.json", "{");
        PlayRig rig(scratch);
        rig.session.takeOver(RecordedGame({.level = randomLevel(1, 6), .players = 6}));
        actionNamed(rig.window, "Campaign").trigger();
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.game().snakes().size(), 1U);
        QTRY_VERIFY(visibleText(rig.window).contains("“campaign.json” was damaged"));
    }

    void aRecordSetByACrashIsTheBestAndStillACrash()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        QVERIFY(visibleText(rig.window).contains("Best\n20"));
        QCOMPARE(visibleText(rig.window).count("You hit a wall"), 1);
    }

    void aRaceIsJudgedByTheGhostsWholeGame()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        rig.session.playAlone(GamePlan::raceAgainst(rig.session.model().recordedGame()));
        pressKey(Qt::Key_Down);
        rig.clock->pass(1s);
        QVERIFY(visibleText(rig.window).contains("Ghost won by\n20"));
    }

    void versionsOfALevelAreToldApart()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        Level edited = rig.game().level();
        edited.goal = 9;
        rig.session.play({edited});
        pressKey(Qt::Key_H, Qt::ControlModifier);
        awaitAnswers(rig.profile);
        QCOMPARE(listedIn(rig, "Levels"), QStringList({"Lane — Standard rules (version 2)",
                                                       "Lane — Standard rules (version 1)"}));
    }

    void thePageOpensOnATableThatHasScores()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        rig.session.play({drawnLevel("..... o>... ..... f....")});
        pressKey(Qt::Key_H, Qt::ControlModifier);
        awaitAnswers(rig.profile);
        QCOMPARE(listedIn(rig, "Levels").size(), 2);
        QCOMPARE(listedIn(rig, "Top ten").size(), 1);
    }

    void onlyALongerGameOffersItsLastSeconds()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        const QAbstractButton &lastSeconds = buttonNamed(rig.window, "Last 5 Seconds");
        QVERIFY(lastSeconds.isVisible());
        rig.session.newGame();
        pressKey(Qt::Key_Down);
        rig.clock->pass(1s);
        QVERIFY(visibleText(rig.window).contains("You hit a wall"));
        QVERIFY(!lastSeconds.isVisible());
    }

    void mealsAndPointsAreCountedApart()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        QVERIFY(visibleText(rig.window).contains("Meals\n2"));
        QVERIFY(visibleText(rig.window).contains("Score\n20"));
    }

    void aPadKeepsItsSnake()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        rig.session.takeOver(
            RecordedGame({.level = drawnLevel("o>.... ...... o>.... ......"), .players = 2}));
        PlayPanel::focused()->steerByGamepad(1, Direction::Down);
        PlayPanel::focused()->steerByGamepad(0, Direction::Up);
        PlayPanel::focused()->steerByGamepad(2, Direction::Right);
        QCOMPARE(rig.game().snakes()[0].nextHeading(), Direction::Down);
        QCOMPARE(rig.game().snakes()[1].nextHeading(), Direction::Up);
    }

    void theScoresOpenBeforeTheyAreRead()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        rig.window.goTo(Destination::Records);
        const RecordsPage &page = *rig.window.findChild<RecordsPage *>();
        QVERIFY(!buttonNamed(page, "Watch").isEnabled());
        awaitAnswers(rig.profile);
        QVERIFY(buttonNamed(page, "Watch").isEnabled());
        QCOMPARE(listedIn(rig, "Levels").size(), 1);
        QVERIFY(visibleText(page).contains(
            "1\nGames\n20\nPoints\n4\nLongest snake\n0:10\nTime played"));
    }

    void aRecentGameHasAPictureAndItsReplayLeadsBackToThePage()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveLane(scratch));
        playAndCrash(rig);
        pressKey(Qt::Key_G, Qt::ControlModifier);
        awaitAnswers(rig.profile);
        auto *cards = qobject_cast<CardList *>(QApplication::focusWidget());
        QTRY_VERIFY(!cards->pictureOf(cards->currentIndex()).isNull());
        QVERIFY(!buttonNamed(rig.window, "Go On Playing").isEnabled());
        pressKey(Qt::Key_Return);
        QVERIFY(shownReplay(rig));
        pressKey(Qt::Key_Escape);
        QVERIFY(cards->hasFocus());
    }

    void theNameIsKeptOnLeavingThePage()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        rig.window.goTo(Destination::Records);
        auto *name = rig.window.findChild<RecordsPage *>()->findChild<QLineEdit *>();
        name->setFocus();
        name->selectAll();
        QTest::keyClicks(name, "Wasd");
        pressKey(Qt::Key_Escape);
        QCOMPARE(Profile(scratch.folders()).playerName(), "Wasd");
    }
};

QSNAKE_TEST(TestRecords, QApplication)
#include "tst_records.moc"
