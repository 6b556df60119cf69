#include "core/board/level_check.h"
#include "core/game/timeline.h"
#include "core/model/session.h"
#include "core/storage/campaign.h"
#include "core/storage/replay_file.h"
#include "tests/support/boards.h"
#include "tests/support/manual_clock.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QSignalSpy>

#include <thread>

using namespace qsnake;

namespace {

/// Straight on, the snake eats twice and then runs for ever. Turning down ends it.
Level lane()
{
    return drawnLevel("f......... .......... o>ff...... ##########", "wrap: horizontal");
}

/// A session without a window.
struct Sitting
{
    explicit Sitting(const Scratch &scratch, Launch launch = {})
        : profile(scratch.places())
        , session(profile, std::move(launch),
                  [this] {
                      auto made = std::make_unique<ManualClock>();
                      clock = made.get();
                      return made;
                  })
        , notices(session.openingNotices())
    {
        QObject::connect(&session, &Session::noticed,
                         [this](const QString &text) { notices += text; });
    }

    void runFor(Millis time)
    {
        model.steer(0, Direction::Right);
        clock->pass(time);
        settle();
    }

    void crashAfter(Millis time)
    {
        runFor(time);
        model.steer(0, Direction::Down);
        clock->pass(1s);
        settle();
    }

    void settle()
    {
        session.keeper().flush();
        QCoreApplication::processEvents();
    }

    bool wasTold(const QString &words) const { return !notices.filter(words).isEmpty(); }

    ManualClock *clock = nullptr;
    Profile profile;
    Session session;
    GameModel &model = session.model();
    QStringList notices;
};

Launch onLane()
{
    return {GamePlan{lane()}};
}

RecordedGame crashedAfter(int moves)
{
    RecordedGame game({lane()});
    game.advanceTo(moves * 140ms);
    game.press(0, Direction::Down);
    game.advance();
    return game;
}

ScoreTable laneTable(const Scratch &scratch)
{
    Troubles troubles;
    return ScoreBook(scratch.places()).table({lane()}, troubles);
}

qsizetype filesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files).size();
}

} // namespace

class TestKeeping : public QObject
{
    Q_OBJECT

private slots:
    void quittingSavesAndAPlainStartResumes()
    {
        const Scratch scratch;
        std::optional<Game> left;
        {
            Sitting first(scratch, onLane());
            first.runFor(1234ms);
            first.model.steer(0, Direction::Up);
            left = first.model.game();
        }
        Sitting second(scratch);
        QCOMPARE(second.model.phase(), Phase::Paused);
        QCOMPARE(second.model.time(), 1234ms);
        QVERIFY(second.model.game().snakes() == left->snakes());
        QVERIFY(second.model.game().setup() == left->setup());

        second.crashAfter(1s);
        QCOMPARE(second.session.standing().place, 0);
        QVERIFY(!QFile::exists(scratch.places().savedGameFile()));
        QVERIFY(loadReplay(scratch.path("data/replays/last.snakereplay")).game->game().snakes()
                == second.model.game().snakes());
    }

    void aKilledProgramLosesTenSecondsAtMost()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[rules]\ninterval=1000\n");
        Sitting sitting(scratch, onLane());
        sitting.runFor(10s);
        for (int second = 0; second < 30; ++second) {
            const Millis saved = loadReplay(scratch.places().savedGameFile()).game->game().time();
            sitting.runFor(1s);
            QCOMPARE_LE(sitting.model.time() - saved, 10s);
        }
    }

    void aLongGameThatIsLeftIsKeptAndCanGoOn()
    {
        const Scratch scratch;
        Sitting sitting(scratch, onLane());
        sitting.runFor(5s);
        sitting.session.newGame();
        sitting.runFor(40s);
        QVERIFY(recentGames(scratch.places()).empty() && sitting.notices.isEmpty());

        sitting.session.play(GamePlan::ofPreset(Preset::Lime));
        sitting.settle();
        QVERIFY(sitting.wasTold("unfinished game on “Drawn” (score 20)"));
        const QString path = recentGames(scratch.places()).at(0).path;

        const ReplayReading kept = loadReplay(path);
        sitting.session.resumeRecent({*kept.game, kept.resume}, path);
        sitting.crashAfter(1s);
        QCOMPARE(recentGames(scratch.places()).size(), 1U);
        QCOMPARE_GT(laneTable(scratch).entries.at(0).time, 40s);
    }

    void aSavedGameMakesWayForALevelFromTheCommandLine()
    {
        const Scratch scratch;
        Sitting(scratch, onLane()).runFor(40s);
        Sitting other(scratch, onLane());
        QCOMPARE(other.model.phase(), Phase::Waiting);
        other.runFor(11s);
        QVERIFY(other.wasTold("unfinished game"));
        QCOMPARE(recentGames(scratch.places()).at(0).summary.time, 40s);
    }

    void aSecondCopyLeavesTheSavedGameToTheFirst()
    {
        const Scratch scratch;
        Sitting first(scratch, onLane());
        first.runFor(11s);
        const QByteArray saved = contentsOf(scratch.places().savedGameFile());

        Sitting second(scratch);
        QCOMPARE(second.model.phase(), Phase::Waiting);
        second.session.play({lane()});
        second.runFor(25s);
        QCOMPARE(recentGames(scratch.places()).size(), 1U);
        second.crashAfter(0s);
        QCOMPARE(recentGames(scratch.places()).size(), 1U);
        QCOMPARE(contentsOf(scratch.places().savedGameFile()), saved);
    }

    void theSecondCopyTakesOverOnceTheFirstHasEnded()
    {
        const Scratch scratch;
        {
            std::optional<Sitting> first(std::in_place, scratch, onLane());
            first->runFor(11s);
            Sitting second(scratch, onLane());
            second.runFor(12s);
            QVERIFY(second.session.keeper().otherGames().empty());
            first.reset();
        }
        QCOMPARE(Sitting(scratch).model.time(), 12s);
        QVERIFY(recentGames(scratch.places()).empty());
    }

    void aSavedGameThatWasNotResumedIsListed()
    {
        const Scratch scratch;
        Sitting(scratch, onLane()).runFor(40s);
        QCOMPARE(Sitting(scratch, onLane()).session.keeper().otherGames().at(0).summary.time, 40s);
    }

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

    void theLast50AndEveryRecordHolderAreKept()
    {
        const Scratch scratch;
        const QString own = scratch.write("data/replays/from a friend.snakereplay", "x");
        Sitting sitting(scratch, onLane());
        for (int game = 0; game < 55; ++game) {
            sitting.crashAfter(game < 12 ? 3s - game * 140ms : 5s);
            sitting.session.newGame();
        }
        QCOMPARE(recentGames(scratch.places()).size(), 50U);
        QVERIFY(QFile::exists(own));

        const ScoreTable table = laneTable(scratch);
        QCOMPARE(table.entries.size(), 10U);
        QCOMPARE(filesIn(scratch.path("data/replays/records")), 10);
        QVERIFY(std::ranges::is_sorted(table.entries, {}, &ScoreEntry::time));
        for (const ScoreEntry &entry : table.entries)
            QCOMPARE(loadReplay(entry.replayPath).game->game().time(), entry.time);
    }

    void theBestScoreShowsAndARecordIsAnnounced()
    {
        const Scratch scratch;
        Sitting sitting(scratch, onLane());
        const QSignalSpy records(&sitting.session, &Session::recordSet);
        sitting.profile.setPlayerName("<b>Zoë</b>");
        sitting.crashAfter(150ms);
        sitting.session.newGame();
        sitting.crashAfter(1s);
        QCOMPARE(sitting.session.standing().bestScore, 10);
        sitting.session.newGame();
        sitting.crashAfter(2s);
        QCOMPARE(sitting.session.standing().bestScore, 20);
        QCOMPARE(sitting.session.standing().place, 1);
        QCOMPARE(records.size(), 2);
        QCOMPARE(laneTable(scratch).entries.at(0).name, "<b>Zoë</b>");
    }

    void aLevelIsKnownByWhatAffectsPlay()
    {
        const GameSetup setup{lane()};
        const auto sharesTable = [&setup](const std::function<void(GameSetup &)> &change) {
            GameSetup changed = setup;
            change(changed);
            return scoreTableKey(changed) == scoreTableKey(setup);
        };
        QVERIFY(sharesTable([](GameSetup &other) { other.level.name = other.level.author = "x"; }));
        QVERIFY(sharesTable([](GameSetup &other) { std::ranges::reverse(other.level.foods); }));
        QVERIFY(sharesTable([](GameSetup &other) { other.seed = 99; }));
        QVERIFY(!sharesTable([](GameSetup &other) { other.level.map[{5, 0}] = Tile::Wall; }));
        QVERIFY(!sharesTable([](GameSetup &other) { other.level.goal = 3; }));
        QVERIFY(!sharesTable([](GameSetup &other) { other.rules.interval = 141; }));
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
        QCOMPARE(recentGames(scratch.places()).size(), 2U);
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
        Sitting sitting(scratch, {.seed = 1});
        QVERIFY(!sitting.session.startMatch({1, 1, Strength::Hard}));
        for (int round = 0; round < 2; ++round) {
            sitting.session.playOn();
            sitting.model.steer(0, Direction::Up);
            sitting.runFor(0s);
            sitting.clock->pass(1min);
        }
        sitting.settle();
        QCOMPARE(sitting.session.standing().rounds[0], 0);
        QCOMPARE(sitting.session.standing().rounds[1], 2);
        QCOMPARE_GT(sitting.model.game().snakes().at(1).moves, 0);
        QVERIFY(!QFile::exists(scratch.places().scoresFile()));

        QVERIFY(!sitting.session.startMatch({1, 5}));
        sitting.session.play({drawnLevel(">.## ..## #### ####")});
        QVERIFY(sitting.wasTold("The match is over"));
        QCOMPARE(sitting.model.game().snakes().size(), 1U);
    }

    void aCampaignWinIsKeptAndLeadsOn()
    {
        const Scratch scratch;
        const QString first = campaignLevels().at(0);
        Sitting sitting(scratch, {*GamePlan::ofFile(first), 1});
        const Game &game = sitting.model.game();
        const auto adviser =
            makeAutopilot(game, 0); // pressed as a person's keys, so that it counts
        while (!game.isOver()) {
            sitting.model.steer(0, adviser->choose(game));
            sitting.clock->pass(game.nextDue() - game.time());
        }
        sitting.settle();
        QCOMPARE(game.outcome(), Outcome::Won);
        QVERIFY(Progress(scratch.places()).isWon(first));
        sitting.session.playOn();
        QCOMPARE(sitting.session.plan().path, campaignLevels().at(1));
    }

    void dailyLevelsArePinned_data()
    {
        QTest::addColumn<QString>("levelHash");
        QTest::newRow("2026-12-25") << "46a313b85eec";
        QTest::newRow("2027-01-01") << "34c4c4db20be";
        QTest::newRow("2028-02-29") << "9e00a3bacb1b";
        QTest::newRow("2028-03-01") << "29469189b4ae";
    }
    void dailyLevelsArePinned()
    {
        const QString date = QTest::currentDataTag();
        const GamePlan plan = GamePlan::ofDay(QDate::fromString(date, Qt::ISODate));
        QCOMPARE(plan.challenge->seed, QString(date).remove('-').toULongLong());
        QCOMPARE(summaryOf(checkLevel(plan.level).problems), "");
        QTEST(scoreTableKey({plan.level, plan.challenge->rules}).left(12), "levelHash");
    }

    void theFirstReleasesFilesOpen()
    {
        const Scratch scratch;
        for (const QString name : {"scores.json", "saved.snakereplay"})
            scratch.write("data/" + name, contentsOf(fixture("kept-1/" + name)));
        Sitting sitting(scratch);
        sitting.settle();
        QCOMPARE(sitting.notices, {});
        QCOMPARE(sitting.model.time(), 1s);
        QCOMPARE(sitting.model.ghost()->snakes().front().moves, 7);
        QCOMPARE(sitting.session.standing().bestScore, 20);

        const ScoreEntry second = laneTable(scratch).entries.at(1);
        QCOMPARE(QString("%1 %2 %3 %4")
                     .arg(second.name)
                     .arg(second.score)
                     .arg(second.length)
                     .arg(second.time.count()),
                 "Zoë 10 3 280");
        QCOMPARE(second.date.date().year(), 2026);
    }

    void damagedFilesAreSetAsideAndToldOnce()
    {
        const Scratch scratch;
        scratch.write("data/scores.json.damaged", "earlier");
        scratch.write("data/scores.json",
                      R"({"format":"qsnake scores","version":1,"tables":{"a":7}})");
        scratch.write("data/saved.snakereplay", "{\"format\":");
        Sitting sitting(scratch);
        sitting.session.play({lane()});
        sitting.crashAfter(11s);
        QCOMPARE(sitting.notices.size(), 2);
        QCOMPARE(contentsOf(scratch.path("data/scores.json.damaged")), "earlier");
        QVERIFY(contentsOf(scratch.path("data/scores.json.damaged-2")).contains("\"a\":7"));
        QCOMPARE(contentsOf(scratch.path("data/saved.snakereplay.damaged")), "{\"format\":");
        QCOMPARE(laneTable(scratch).entries.size(), 1U);
    }

    void newerFilesAreLeftAlone()
    {
        const Scratch scratch;
        const QByteArray scores = R"({"format":"qsnake scores","version":2})";
        const QByteArray saved = R"({"format":"qsnake replay","version":2})";
        scratch.write("data/scores.json", scores);
        scratch.write("data/saved.snakereplay", saved);
        Sitting sitting(scratch);
        sitting.session.play({lane()});
        sitting.crashAfter(11s);
        QVERIFY(sitting.wasTold("scores.json” is left alone")
                && sitting.wasTold("snakereplay” is left alone"));
        QCOMPARE(contentsOf(scratch.places().scoresFile()), scores);
        QCOMPARE(contentsOf(scratch.places().savedGameFile()), saved);
        QCOMPARE(recentGames(scratch.places()).size(), 1U);
        QCOMPARE(filesIn(scratch.path("data/replays/records")), 0);
    }

    void onAFullDiskPlayGoesOnAndNothingIsLost()
    {
        const Scratch scratch;
        Sitting sitting(scratch, onLane());
        sitting.crashAfter(150ms);
        sitting.session.newGame();
        const QByteArray scores = contentsOf(scratch.places().scoresFile());
        {
            const FullDisk fullDisk(200);
            sitting.crashAfter(25s);
        }
        QCOMPARE(sitting.model.game().snakes().front().moves, 178);
        QVERIFY(sitting.wasTold("Your games cannot be kept") && sitting.wasTold("scores.json"));
        QCOMPARE(contentsOf(scratch.places().scoresFile()), scores);
        QVERIFY(!sitting.session.standing().place);
    }

    void withAFolderThatCannotBeWrittenPlayGoesOn()
    {
        const Scratch scratch;
        scratch.write("data", "a file in its place, which stops root too");
        Sitting sitting(scratch, onLane());
        sitting.crashAfter(11s);
        QCOMPARE(sitting.model.game().snakes().front().score, 20);
        QVERIFY(sitting.wasTold("Your games cannot be kept") && sitting.wasTold("scores.json"));
    }

    void twoCopiesBothKeepTheirScores()
    {
        const Scratch scratch;
        const auto enterFive = [&scratch](int first) {
            Troubles troubles;
            for (int moves = first; moves < first + 5; ++moves)
                ScoreBook(scratch.places()).enter(crashedAfter(moves), "x", troubles);
        };
        {
            const std::jthread other(enterFive, 10);
            enterFive(20);
        }
        QCOMPARE(laneTable(scratch).entries.size(), 10U);
    }
};

QTEST_GUILESS_MAIN(TestKeeping)
#include "tst_keeping.moc"
