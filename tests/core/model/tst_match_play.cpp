#include "core/storage/built_in_levels.h"
#include "tests/core/model/sitting.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace qsnake;

namespace {

/// Straight on, the player eats at once and wins. Turning up is a crash.
const QByteArray duel = "qsnake level 3\nname: Duel\ngoal: 1\npar: 2\nrivals: 1 easy\n"
                        "rule: foods=0\nstart: 1,0 right 2\nstart: 1,5 right 2\nfood: 3,0 plain\n"
                        "map:\n........\n........\n........\n........\n........\n........\n";

GamePlan firstArena()
{
    return *GamePlan::ofFile(arenaPaths().front());
}

/// The player never steers, and so loses each life in turn.
void idleUntilOut(Sitting &sitting)
{
    sitting.model.togglePause();
    for (int step = 0; step < 10'000 && sitting.model.game().snakes().front().isInPlay(); ++step)
        sitting.clock->pass(20ms);
}

} // namespace

/// Rounds, lives and arenas, and the levels that bring their own rivals.
class TestMatchPlay : public QObject
{
    Q_OBJECT

private slots:
    void beatingALevelsRivalsEarnsItsStarsAndLeadsOn()
    {
        const Scratch scratch;
        const QString pack =
            scratch.write("duels.snakepack", "qsnake pack 1\nname: Duels\n\n" + duel + "\n"
                                                 + QByteArray(duel).replace("1 easy", "2 hard"));
        Sitting sitting(scratch, *GamePlan::ofFile(pack));
        QCOMPARE(sitting.model.game().setup().rivals, 1);
        QVERIFY(sitting.session.status().countsForStars);
        sitting.runFor(1s);
        QCOMPARE(sitting.model.game().outcome(), Outcome::Won);
        QCOMPARE(sitting.session.status().next, GameStatus::Next::Level);
        QCOMPARE(sitting.profile.progress().current().wins.size(), 1);
        QCOMPARE(sitting.profile.progress().current().wins.first().stars(2), 3);
        QVERIFY(!QFile::exists(scratch.folders().scoresFile()));

        sitting.session.playOn();
        QCOMPARE(sitting.model.game().setup().rivals, 2);
        QVERIFY(sitting.session.plan().lineup().strength == Strength::Hard);
        sitting.session.playAlone(onLane());
        QCOMPARE(sitting.model.game().setup().rivals, 0);
    }

    void aMatchReplacesALevelsRivalsAndEarnsNothing()
    {
        const Scratch scratch;
        Sitting sitting(scratch, *GamePlan::ofFile(scratch.write("duel.snake", duel)));
        QVERIFY(!sitting.session.startMatch({2, 0}));
        QCOMPARE(sitting.model.game().setup().rivals, 0);
        QVERIFY(!sitting.session.startMatch({1, 1}));
        QVERIFY(!sitting.session.status().countsForStars);
        sitting.runFor(4s);
        QCOMPARE(sitting.model.game().outcome(), Outcome::Won);
        QVERIFY(sitting.profile.progress().current().wins.isEmpty());
    }

    void aSavedGameAgainstALevelsRivalsIsNoMatch()
    {
        const Scratch scratch;
        Sitting(scratch, *GamePlan::ofFile(scratch.write("duel.snake", duel))).runFor(150ms);
        Sitting sitting(scratch);
        QCOMPARE(sitting.model.phase(), Phase::Paused);
        QVERIFY(!sitting.session.plan().isMatch());
        sitting.runFor(1s);
        QCOMPARE(sitting.profile.progress().current().wins.size(), 1);
    }

    void withOneLifeTheRoundGoesToTheBestLivingRivalAlone()
    {
        Level level =
            drawnLevel(".....o>.. ......... o>....... ......... o>f...... .........", "goal: 5");
        Game game({.level = level, .players = 1, .rivals = 2});
        game.advanceTo(1s);
        QCOMPARE(game.ending(), Ending::Crash);
        Rounds rounds{};
        countRound(rounds, game);
        QVERIFY(rounds == (Rounds{0, 0, 1}));
        QVERIFY(measureOf(game) == Measure::Meals);
        QVERIFY(standings(rounds, game) == (std::vector{2, 1, 0}));
        QVERIFY(standings({2, 0, 1}, game) == (std::vector{0, 2, 1}));
    }

    void theRivalsPlayOnQuicklyAndSkippingChangesNothing()
    {
        std::vector<Recording> played;
        for (const bool skips : {false, true}) {
            const Scratch scratch;
            Sitting sitting(scratch, firstArena(), 1);
            QVERIFY(!sitting.session.startMatch(Match::suggested()));
            QCOMPARE(sitting.model.game().snakes().front().lives, 3);
            idleUntilOut(sitting);
            QVERIFY(sitting.model.rivalsPlayOn());

            const Millis before = sitting.model.time();
            sitting.clock->pass(100ms);
            QCOMPARE(sitting.model.time() - before > 250ms, true);
            if (skips)
                sitting.model.skipToEnd();
            sitting.clock->pass(skips ? 200ms : 5min);
            QCOMPARE(sitting.model.phase(), Phase::Finished);
            played.push_back(sitting.model.recordedGame().recording());
        }
        QVERIFY(played.front() == played.back());
    }

    void arenasTakeTurnsAndOneKeyStartsTheNextRound()
    {
        const Scratch scratch;
        Match match = Match::suggested();
        match.lives = 1;
        {
            Sitting sitting(scratch, firstArena(), 1);
            QVERIFY(!sitting.session.startMatch(match));
            idleUntilOut(sitting);
            QCOMPARE(sitting.session.status().plan.path, arenaPaths().at(0));
            sitting.session.playOn();
            QCOMPARE(sitting.model.count(), 3);
            QCOMPARE(sitting.session.status().plan.path, arenaPaths().at(1));
            sitting.clock->pass(1min);
        }
        const Sitting later(scratch);
        QCOMPARE(later.session.plan().path, arenaPaths().at(2));
        QVERIFY(later.session.plan().match == match);
        const Rounds rounds = later.session.status().rounds;
        QCOMPARE(rounds[0] + rounds[1] + rounds[2], 2);
    }

    void aStoredMatchHasAPlayer()
    {
        for (const int number :
             {std::numeric_limits<int>::min(), 0, std::numeric_limits<int>::max()}) {
            const Match match = Match::fromJson({{"players", number}, {"rivals", number}});
            QCOMPARE(match.players, number > 0 ? limits::maxStarts : 1);
            QCOMPARE(match.rivals, number > 0 ? limits::maxStarts - 1 : 0);
        }
    }

    void totalsCountEachGameOnceAndBeginWithTheRecentGames()
    {
        const Scratch scratch;
        Sitting sitting(scratch, onLane());
        const auto playOnce = [&] {
            sitting.session.newGame();
            sitting.crashAfter(1s);
            return sitting.profile.games().readTotals().result();
        };
        const Totals first = playOnce();
        QCOMPARE(first.games, 1);
        QCOMPARE(first.points, 20);
        QCOMPARE(first.longest, 4);
        QVERIFY(QFile::remove(scratch.folders().dataFolder + "/totals.json"));
        QVERIFY(playOnce() == (Totals{2, 40, 4, 2 * first.time}));
    }
};

QSNAKE_TEST(TestMatchPlay, QCoreApplication)
#include "tst_match_play.moc"
