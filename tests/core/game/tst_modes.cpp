#include "core/formats/replay_json.h"
#include "core/formats/report_json.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QJsonArray>

using namespace qsnake;

/// The rules that came with version 2.
class TestModes : public QObject
{
    Q_OBJECT

private slots:
    void moving_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const QString &rules, const QString &before,
                            const char *moves, const QString &after) {
            const QString below = " ...... .....f";
            QTest::newRow(name) << rules << before + below << moves << after + " ...... ......";
        };
        row("growth: one cell at once", "growth=3", "o>f... ......", ".", "oo>... ......");
        row("growth: the rest is owed", "growth=3", "o>f... ......", "....", ".oooo> ......");
        row("twin", "twin=on", "...... ..o>f.", ".", "...... ..<oo.");
        row("twin swaps once for reverse food", "twin=on", "...... ..o>r.", ".", "...... ..<oo.");
        row("trail", "trail=on", "o>.... ......", "..D", "oooo.. ...v..");
        row("peaceful: it waits", "peaceful=on", "o>.#.. ......", "....", ".o>#.. ......");
        row("peaceful: it turns", "peaceful=on", "o>.#.. ......", "...D", "..o#.. ..v...");
        row("peaceful: half a U-turn", "peaceful=on", "o>.... ......", "uL.", "o^.... ......");

        row("peaceful: it sheds", "peaceful=on", "ooo>#. ...#..", "..", "..o>#. ...#..");
        row("peaceful: and gets out", "peaceful=on trail=on", "ooo>#. ...#..", ".....L",
            "..<o#. ...#..");
    }
    void moving()
    {
        QFETCH(QString, rules);
        QFETCH(QString, before);
        QFETCH(QString, moves);
        Game game = drawnGame(before, {}, rules);
        play(game, moves);
        QTEST(drawingOf(game), "after");
        QVERIFY(!game.isOver());
    }

    void endings_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("result"); // outcome, ending, ms
        const auto row = [](const char *name, const char *rules, const char *keys,
                            const char *result) { QTest::newRow(name) << rules << keys << result; };
        row("a sprint replaces the goal", "sprint=2", "goal: 1", "won goal 560");
        row("a sprint keeps all", "sprint=1", "goal: all", "won goal 560");
        row("all, with no new food", "foods=0", "goal: all", "won goal 560");
        row("time, with no goal", "time-limit=1 foods=0", "", "won time 1000");
        row("time, with a goal", "time-limit=1", "goal: 9", "lost time 1000");
        row("time, in a sprint", "time-limit=1 sprint=9", "", "lost time 1000");
        row("a move at the limit counts", "time-limit=1 interval=250", "goal: 2", "won goal 1000");
        row("a trail meets itself", "trail=on", "", "lost crash 700");
    }
    void endings()
    {
        QFETCH(QString, rules);
        QFETCH(QString, keys);
        Game game = drawnGame("o>.f.f ...... ...... ......", keys + "\nwrap: both", rules);
        game.advanceTo(10s);
        QTEST(QString("%1 %2 %3")
                  .arg(keyword(game.outcome()), keyword(game.ending().value()))
                  .arg(game.time().count()),
              "result");
    }

    void theHighestScoreWinsAMatchOnTime()
    {
        Game game = drawnGame("o>.... o>.s.. o>.f.. ......", "wrap: both", "time-limit=1 foods=0");
        game.advanceTo(10s);
        QCOMPARE(game.winner(), 1);

        Game even = drawnGame("o>.... ...... o>.... ......", {}, "peaceful=on foods=0");
        even.advanceTo(10min);
        QCOMPARE(even.outcome(), Outcome::Draw);
        QCOMPARE(even.time(), 120s);
    }

    void aWaitingTailBlocksTheSnakeBehindIt()
    {
        Game game = drawnGame("o>o>#. ...... ...... ......", {}, "peaceful=on foods=0");
        game.advance();
        QCOMPARE(game.snakes()[0].bumps + game.snakes()[1].bumps, 2);
    }

    void aTwinSwapLeavesTheBoost()
    {
        Game game = drawnGame("...... ..o>s. ...... .....f", {}, "twin=on");
        game.advance();
        QVERIFY(game.snakes()[0].holding);
        QCOMPARE(game.snakes()[0].boostLeft, 20);
    }

    void aTrailScoresByTheMove()
    {
        Game game = drawnGame("o>.... ...... ...... ......", {}, "trail=on foods=0");
        game.advanceTo(10s);
        QCOMPARE(game.snakes()[0].score, 4);
    }

    void aBonusIsNoMealAndFades()
    {
        // One lane, so that the bonus lies ahead.
        const QString wall(30, '#');
        const QString lane = "o>fffff" + QString(23, '.');
        Game game = drawnGame(QStringList{wall, lane, wall, wall}.join(' '), "wrap: horizontal",
                              "bonus-food=on foods=0");
        play(game, ".....");
        const Bonus bonus = game.bonus().value();
        const int distance = bonus.cell.x - 6;
        QCOMPARE(bonus.expires, game.time() + (distance + 12) * 140ms);
        QCOMPARE(bonus.pointsAt(bonus.appeared), 50);
        QCOMPARE(bonus.pointsAt(bonus.expires), 10);
        QCOMPARE(gameStateJson(game)["foods"][0]["kind"], "bonus");

        play(game, QString(distance, '.'));
        QVERIFY(!game.bonus() && game.foods().empty());
        QCOMPARE(game.snakes()[0].score, 50 + 50 - 40 * distance / (distance + 12));
        QCOMPARE(game.snakes()[0].eaten, 5);
        QCOMPARE(game.snakes()[0].body.length(), 7);
    }

    void eachSourceOverridesThoseBefore()
    {
        SetupRequest request{.rules = {.interval = 90, .foods = 7, .growth = 2},
                             .seed = 1,
                             .mode = *modeWithId(u"Blitz"),
                             .level = drawnLevel("o>.... ...... ...... ......",
                                                 "rule: time-limit=30\nrule: growth=5\nseed: 2")};
        QCOMPARE(makeSetup(request)->seed, 2U);
        QVERIFY(request.forcedRules.add(u"growth=6"));
        request.forcedSeed = 3;
        const GameSetup setup = *makeSetup(request);
        QVERIFY(setup.rules
                == rulesWith("interval=90 foods=3 bonus-food=on time-limit=30 growth=6"));
        QCOMPARE(setup.seed, 3U);
    }

    void aModeMayNotFit()
    {
        const Level level = drawnLevel("o>.f.. ...... ...... ......", "goal: 1\nrule: foods=0");
        QVERIFY(makeSetup({.mode = *modeWithId(u"sprint"), .level = level})
                    .error()
                    .message.contains("25 meals"));
        QVERIFY(!makeSetup({.mode = *modeWithId(u"trail"), .level = level})->level.goal);
    }

    void neutralRulesOnALevelMakeAGameOfVersion1()
    {
        const QString drawing = "o>.f.. ...... ...... ......";
        const Level own = drawnLevel(drawing, "rule: foods=2\nrule: twin=off\nseed: 5\npar: 3");
        QCOMPARE(*writeReplay(RecordedGame(*makeSetup({.level = own}))),
                 *writeReplay(RecordedGame({drawnLevel(drawing), {.foods = 2}, 5})));
    }

    void everyModeIsReplayed()
    {
        for (const Mode &mode : allModes()) {
            for (const int snakes : {1, 6}) {
                RecordedGame played(
                    *makeSetup({.mode = mode, .level = randomLevel(4, 6), .players = snakes}));
                Random random(1);
                for (int instant = 0; instant < 400 && !played.game().isOver(); ++instant) {
                    for (int snake = 0; snake < snakes; ++snake)
                        played.press(snake, safeDirection(played.game(), snake, random));
                    played.advance();
                }
                const QJsonObject json = gameStateJson(played.game());
                QCOMPARE(gameStateJson(readReplay(*writeReplay(played)).game.value().game()), json);
                QCOMPARE(json.contains("newWalls"), !mode.isClassic());
                QCOMPARE(json["snakes"][0].toObject().contains("meals"), !mode.isClassic());
            }
        }
    }

    void aPeacefulReplayCannotWaitForYears()
    {
        RecordedGame played(drawnGame("o>.... ...... ...... ......", {}, "peaceful=on").setup());
        played.advanceTo(1s);
        const QByteArray years =
            writeReplay(played)->replace("\"endMs\": 1000", "\"endMs\": 99000000000");
        QCOMPARE(keyword(readReplay(years).problem.value().code), "too-large");
    }
};

QSNAKE_TEST(TestModes, QCoreApplication)
#include "tst_modes.moc"
