#include "core/storage/replay_file.h"
#include "tests/core/model/sitting.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>

#include <thread>

using namespace qsnake;

/// The saved game, the recent games and the high scores.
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
        QCOMPARE(second.session.status().place, 0);
        QVERIFY(!QFile::exists(scratch.folders().savedGameFile()));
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
            const Millis saved = loadReplay(scratch.folders().savedGameFile()).game->game().time();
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
        QVERIFY(recentGames(scratch.folders()).empty() && sitting.notices.isEmpty());

        sitting.session.play(GamePlan::ofPreset(Preset::Lime));
        sitting.settle();
        QVERIFY(sitting.wasTold("unfinished game on “Drawn” (score 20)"));
        const QString path = recentGames(scratch.folders()).at(0).path;

        const ReplayReading kept = loadReplay(path);
        sitting.session.resumeRecent({*kept.game, kept.resume}, path);
        sitting.crashAfter(1s);
        QCOMPARE(recentGames(scratch.folders()).size(), 1U);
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
        QCOMPARE(recentGames(scratch.folders()).at(0).summary.time, 40s);
    }

    void aSecondCopyLeavesTheSavedGameToTheFirst()
    {
        const Scratch scratch;
        Sitting first(scratch, onLane());
        first.runFor(11s);
        const QByteArray saved = contentsOf(scratch.folders().savedGameFile());

        Sitting second(scratch);
        QCOMPARE(second.model.phase(), Phase::Waiting);
        second.session.play({lane()});
        second.runFor(25s);
        QCOMPARE(recentGames(scratch.folders()).size(), 1U);
        second.crashAfter(0s);
        QCOMPARE(recentGames(scratch.folders()).size(), 1U);
        QCOMPARE(contentsOf(scratch.folders().savedGameFile()), saved);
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
        QVERIFY(recentGames(scratch.folders()).empty());
    }

    void aSavedGameThatWasNotResumedIsListed()
    {
        const Scratch scratch;
        Sitting(scratch, onLane()).runFor(40s);
        QCOMPARE(Sitting(scratch, onLane()).session.keeper().otherGames().at(0).summary.time, 40s);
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
        QCOMPARE(recentGames(scratch.folders()).size(), 50U);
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
        QCOMPARE(sitting.session.status().bestScore, 10);
        sitting.session.newGame();
        sitting.crashAfter(2s);
        QCOMPARE(sitting.session.status().bestScore, 20);
        QCOMPARE(sitting.session.status().place, 1);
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
        QCOMPARE(sitting.session.status().bestScore, 20);

        const ScoreEntry second = laneTable(scratch).entries.at(1);
        QCOMPARE(QString("%1 %2 %3 %4")
                     .arg(second.name)
                     .arg(second.score)
                     .arg(second.length)
                     .arg(second.time.count()),
                 "Zoë 10 3 280");
        QCOMPARE(second.date.date().year(), 2026);
    }

    void twoCopiesBothKeepTheirScores()
    {
        const Scratch scratch;
        const auto enterFive = [&scratch](int first) {
            Notices notices;
            for (int moves = first; moves < first + 5; ++moves)
                ScoreBook(scratch.folders()).enter(crashedAfter(moves), "x", notices);
        };
        {
            const std::jthread other(enterFive, 10);
            enterFive(20);
        }
        QCOMPARE(laneTable(scratch).entries.size(), 10U);
    }
};

QSNAKE_TEST(TestKeeping, QCoreApplication)
#include "tst_keeping.moc"
