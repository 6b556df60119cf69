#include "core/storage/replay_file.h"
#include "tests/core/model/sitting.h"
#include "tests/support/answers.h"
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
            QVERIFY(otherGamesOf(second.profile).empty());
            first.reset();
        }
        QCOMPARE(Sitting(scratch).model.time(), 12s);
        QVERIFY(recentGames(scratch.folders()).empty());
    }

    void aSavedGameThatWasNotResumedIsListed()
    {
        const Scratch scratch;
        Sitting(scratch, onLane()).runFor(40s);
        Sitting other(scratch, onLane());
        QCOMPARE(otherGamesOf(other.profile).at(0).summary.time, 40s);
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
        sitting.profile.setPlayerName("<b>Zoë</b>");
        sitting.crashAfter(150ms);
        sitting.session.newGame();
        sitting.settle();
        QCOMPARE(sitting.session.status().best.value().score, 10);
        sitting.crashAfter(1s);
        QCOMPARE(sitting.session.status().place, 0);
        sitting.session.newGame();
        sitting.crashAfter(2s);
        QCOMPARE(sitting.session.status().best.value().score, 20);
        QCOMPARE(sitting.session.status().place, 1);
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
        QCOMPARE(sitting.session.status().best.value().score, 20);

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

    void quittingWhilePausedSavesAgain()
    {
        const Scratch scratch;
        {
            Sitting sitting(scratch, onLane());
            sitting.runFor(1s);
            sitting.model.pause();
            sitting.settle();
            QVERIFY(QFile::remove(scratch.folders().savedGameFile()));
        }
        QCOMPARE(Sitting(scratch).model.time(), 1s);
    }

    void aNewGameOutlastsThoseFromTheFuture()
    {
        const Scratch scratch;
        const QByteArray replay = contentsOf(fixture("replays-1/ink.snakereplay"));
        for (int game = 10; game < 60; ++game)
            scratch.write(QString("data/replays/20990101-0000000%1-1.snakereplay").arg(game),
                          replay);
        Sitting sitting(scratch, onLane());
        for (const Millis time : {40s, 50s}) {
            sitting.runFor(time);
            sitting.model.pause();
            sitting.session.newGame();
        }
        sitting.settle();
        const std::vector<RecentGame> games = recentGames(scratch.folders());
        QCOMPARE(games.size(), 50U);
        QCOMPARE(games[0].summary.time, 50s);
        QCOMPARE(games[1].summary.time, 40s);
    }

    void aResultThatCouldNotBeWrittenIsTriedAgain()
    {
        const Scratch scratch;
        scratch.write("data", "a file in the folder's place");
        {
            Sitting sitting(scratch, onLane());
            sitting.crashAfter(1s);
            sitting.session.newGame();
            sitting.settle();
            QCOMPARE(sitting.session.status().best.value().score, 20);
            QVERIFY(QFile::remove(scratch.path("data")));
        }
        QCOMPARE(laneTable(scratch).entries.size(), 1U);
        QCOMPARE(recentGames(scratch.folders()).size(), 1U);
    }

    void aMatchOutlastsQuittingBetweenRounds()
    {
        const Scratch scratch;
        const Level arena = drawnLevel(".......o>. .......... o>........ .......... o>........");
        const Match match{1, 2, Strength::Hard};
        {
            Sitting sitting(scratch, GamePlan{arena}, 1); // where food appears decides who wins
            QVERIFY(!sitting.session.startMatch(match));
            sitting.runFor(4s); // with the countdown
            QCOMPARE(sitting.model.phase(), Phase::Finished);
        }
        for (int time = 0; time < 2; ++time) {
            Sitting sitting(scratch);
            QCOMPARE(sitting.model.phase(), Phase::Waiting);
            QVERIFY(sitting.session.plan().match == match);
            QVERIFY(sitting.session.status().rounds == (std::array{0, 1, 0, 0, 0, 0}));
        }
        QVERIFY(!Sitting(scratch).session.startMatch({}));
        QCOMPARE(Sitting(scratch).session.plan().match.snakes(), 1);
    }

    void aModeAndALevelsRulesAreResumed()
    {
        const Scratch scratch;
        GamePlan plan{lane()};
        plan.mode = *modeWithId(u"peaceful");
        QVERIFY(plan.level.rules.add(u"growth=2"));
        Sitting(scratch, plan).runFor(1s);

        Sitting sitting(scratch);
        QCOMPARE(sitting.model.time(), 1s);
        sitting.session.newGame();
        QVERIFY(sitting.model.game().rules() == rulesWith("peaceful=on growth=2"));
    }

    void aSprintsTableRanksWinsByTime()
    {
        const Scratch scratch;
        const GameSetup setup{drawnLevel("...r.... o>.f.... ........ ........"),
                              rulesWith("sprint=1")};
        const ScoreBook book(scratch.folders());
        Notices notices;
        const auto placeOf = [&](const QString &moves) {
            RecordedGame game(setup);
            for (const QChar letter : moves) {
                game.press(0, *directionFromLetter(letter));
                game.advance();
            }
            return book.enter(game, "x", notices).place;
        };
        QVERIFY(book.enter(crashedAfter(3), "x", notices).place);
        QCOMPARE(placeOf("URR"), 0);
        QCOMPARE(placeOf("RR"), 0);
        QCOMPARE(placeOf("UU"), std::nullopt);
        QVERIFY(contentsOf(scratch.folders().scoresFile()).contains("\"version\": 2"));
        QCOMPARE(book.tables(notices).size(), 2U);
    }
};

QSNAKE_TEST(TestKeeping, QCoreApplication)
#include "tst_keeping.moc"
