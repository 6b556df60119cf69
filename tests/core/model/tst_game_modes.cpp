#include "core/board/level_check.h"
#include "core/game/recorded_game.h"
#include "tests/core/model/sitting.h"
#include "tests/support/campaign.h"
#include "tests/support/test_main.h"

using namespace qsnake;

/// Daily levels, practice, ghosts, matches and the campaign.
class TestGameModes : public QObject
{
    Q_OBJECT

private slots:
    void aDailyLevelAlwaysKeepsItsRulesAndSeed()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "preset=ink\n");
        Sitting sitting(scratch);
        sitting.session.playAlone(GamePlan::ofDay({2027, 1, 1}));
        const GameSetup daily = sitting.model.game().setup();
        QVERIFY(!sitting.session.startMatch({1, 2}));
        QVERIFY(!sitting.session.startMatch({}));
        QVERIFY(sitting.model.game().setup() == daily);

        sitting.session.play({lane()});
        sitting.session.takeOver(RecordedGame(daily));
        sitting.session.newGame();
        QVERIFY(sitting.model.game().setup() == daily);
    }

    void practiceEntersNoTableEvenAfterARestart()
    {
        const Scratch scratch;
        {
            Sitting sitting(scratch, onLane());
            sitting.session.takeOver(Timeline(crashedAfter(9)).untilMoveAt(9 * 140ms + 100ms));
            QVERIFY(sitting.model.game().snakes().front().turns.isEmpty()); // not the fatal turn
        }
        Sitting sitting(scratch);
        sitting.crashAfter(1s);
        QCOMPARE(sitting.model.game().snakes().front().score, 20);

        sitting.session.newGame();
        sitting.runFor(300ms);
        sitting.model.setAutopilot(true);
        sitting.crashAfter(0s);
        QVERIFY(!sitting.model.hasAutopilot());
        QCOMPARE(recentGames(scratch.folders()).size(), 2U);
        QVERIFY(laneTable(scratch).entries.empty());
    }

    void aGhostRunsBesideTheGameAndIsSavedWithIt()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[rules]\ninterval=1000\n");
        const RecordedGame earlier = crashedAfter(20);
        {
            Sitting sitting(scratch);
            sitting.session.play(GamePlan::raceAgainst(earlier));
            QVERIFY(sitting.model.game().setup() == earlier.game().setup());
            sitting.runFor(1s); // through the ghost, all the way
            QVERIFY(sitting.model.ghost()->snakes() == sitting.model.game().snakes());
        }
        Sitting sitting(scratch);
        QCOMPARE(sitting.model.ghost()->snakes().front().moves, 7);
        sitting.runFor(5s);
        QVERIFY(sitting.model.ghost()->snakes() == earlier.game().snakes());
        QCOMPARE(sitting.model.phase(), Phase::Playing);
    }

    void aMatchCountsRoundsAndEntersNoTable()
    {
        const Scratch scratch;
        Sitting sitting(scratch, {}, 1);
        QVERIFY(!sitting.session.startMatch({1, 1, Strength::Hard}));
        for (int round = 0; round < 2; ++round) {
            sitting.session.playOn();
            sitting.model.steer(0, Direction::Up);
            sitting.runFor(0s);
            sitting.clock->pass(1min);
        }
        sitting.settle();
        QCOMPARE(sitting.session.status().rounds[0], 0);
        QCOMPARE(sitting.session.status().rounds[1], 2);
        QCOMPARE_GT(sitting.model.game().snakes().at(1).moves, 0);
        QVERIFY(!QFile::exists(scratch.folders().scoresFile()));

        QVERIFY(!sitting.session.startMatch({1, 5}));
        sitting.session.play({drawnLevel(">.## ..## #### ####")});
        QVERIFY(sitting.wasTold("The match is over"));
        QCOMPARE(sitting.model.game().snakes().size(), 1U);
    }

    void aCampaignWinIsKeptAndLeadsOn()
    {
        const Scratch scratch;
        const QString first = campaignLevels().at(0);
        Sitting sitting(scratch, *GamePlan::ofFile(first));
        const Game &game = sitting.model.game();
        const auto adviser =
            makeAutopilot(game, 0); // pressed as a person's keys, so that it counts
        while (!game.isOver()) {
            sitting.model.steer(0, adviser->choose(game));
            sitting.clock->pass(game.nextDue() - game.time());
        }
        sitting.settle();
        QCOMPARE(game.outcome(), Outcome::Won);
        sitting.profile.disk().finish();
        QCOMPARE(
            storedWin(scratch.folders(), first).value().stars(sitting.session.plan().level.par), 3);
        sitting.session.playOn();
        QCOMPARE(sitting.session.plan().path, campaignLevels().at(1));
    }

    void dailyLevelsArePinned_data()
    {
        QTest::addColumn<QString>("levelHash");
        QTest::newRow("2026-12-25") << "46a313b85eec";
        QTest::newRow("2027-01-01") << "1342baa84bfd";
        QTest::newRow("2028-02-29") << "3f96a8bcb031";
        QTest::newRow("2028-03-01") << "809454637cf4";
    }

    void dailyLevelsArePinned()
    {
        const QString date = QTest::currentDataTag();
        const GamePlan plan = GamePlan::ofDay(QDate::fromString(date, Qt::ISODate));
        QCOMPARE(plan.challenge->seed, QString(date).remove('-').toULongLong());
        QCOMPARE(summaryOf(checkLevel(plan.level).problems), "");
        QTEST(scoreTableKey({plan.level, plan.challenge->rules}).left(12), "levelHash");
    }
};

QSNAKE_TEST(TestGameModes, QCoreApplication)
#include "tst_game_modes.moc"
