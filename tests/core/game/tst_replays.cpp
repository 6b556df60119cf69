#include "core/formats/report_json.h"
#include "core/game/recorded_game.h"
#include "core/model/game_model.h"
#include "core/model/replay_model.h"
#include "core/storage/replay_file.h"
#include "tests/support/boards.h"
#include "tests/support/extremes.h"
#include "tests/support/manual_clock.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace qsnake;

namespace {

bool isSameGame(const Game &left, const Game &right)
{
    return left.snakes() == right.snakes() && left.foods() == right.foods()
           && left.time() == right.time() && left.outcome() == right.outcome();
}

GameSetup randomSetup(std::uint64_t seed)
{
    const int snakes = seed % 3 == 0 ? 2 + int(seed % 5) : 1;
    const QString turns = seed % 2 == 0 ? "on" : "off";
    return {randomLevel(seed, snakes), rulesWith("foods=4 ramp=3 instant-turns=" + turns), seed,
            snakes};
}

/// Presses at any millisecond, mostly safe ones.
void playABit(RecordedGame &game, Random &random)
{
    for (int snake = 0; snake < std::ssize(game.game().snakes()); ++snake) {
        if (game.game().snakes()[snake].turns.isEmpty() || random.below(30) == 0)
            game.press(snake, safeDirection(game.game(), snake, random));
    }
    game.advanceTo(game.game().time() + Millis(random.below(70)));
}

RecordedGame ringGame(Millis length)
{
    RecordedGame game({drawnLevel(">... .... .... f...", "wrap: both")});
    game.advanceTo(length);
    return game;
}

} // namespace

class TestReplays : public QObject
{
    Q_OBJECT

private slots:
    void aSceneryWithOddBlanksReadsBack()
    {
        const RecordedGame game(
            drawnGame(".... o>.. .... ....", "scenery: Deep \u00a0 Sea").setup());
        QCOMPARE(game.game().level().scenery, "deep sea");
        QVERIFY(readReplay(*writeReplay(game)).game.value().game().setup() == game.game().setup());
    }

    void anyGameWithAnyPausesReplaysToTheSameEnd()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            auto *clock = new ManualClock;
            GameSetup setup = randomSetup(seed);
            setup.rivals = setup.players - 1;
            setup.players = 1;
            GameModel model(setup, std::unique_ptr<Clock>(clock));
            model.newGame(setup);
            Random random(seed);
            for (int step = 0; step < 400; ++step) {
                const int action = random.below(20);
                if (action == 0)
                    model.togglePause();
                else if (action == 1)
                    clock->stall(Millis(random.below(2000)));
                else if (model.game().snakes().front().turns.isEmpty())
                    model.steer(0, safeDirection(model.game(), 0, random));
                clock->pass(Millis(random.below(90)));
            }
            const ReplayReading reading = readReplay(*writeReplay(model.recordedGame()));
            QVERIFY2(reading.game && isSameGame(reading.game->game(), model.game()),
                     qPrintable(QString::number(seed)));
        }
    }

    void savingAndResumingAnywhereChangesNothing()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            RecordedGame straight(randomSetup(seed));
            RecordedGame resumed = straight;
            Random random(seed);
            for (int step = 0; step < 150 && !straight.game().isOver(); ++step) {
                Random same = random;
                playABit(straight, random);
                playABit(resumed, same);
                if (step % 7 == int(seed % 7))
                    resumed = *readReplay(*writeReplay(resumed)).game;
                QVERIFY(isSameGame(straight.game(), resumed.game()));
            }
        }
    }

    void seekingEqualsPlayingThrough()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            GameSetup setup = randomSetup(seed);
            setup.rules.interval = 1000; // long enough for several snapshots
            RecordedGame game(setup);
            Random random(seed);
            while (!game.game().isOver() && game.game().time() < 5min)
                playABit(game, random);

            const Timeline timeline(game);
            QCOMPARE(int(timeline.meals().size()), game.game().snakes().front().eaten);
            QVERIFY(isSameGame(timeline.at(1h).game(), game.game()));
            for (int probe = 0; probe < 10; ++probe) {
                const Millis time(random.below(int(timeline.end().count())));
                Game expected(setup);
                for (const Press &press : game.recording().presses) {
                    if (press.time > time)
                        break;
                    expected.advanceTo(press.time);
                    expected.press(press.snake, press.direction);
                }
                expected.advanceTo(time);
                QVERIFY(isSameGame(timeline.at(time).game(), expected));
                QVERIFY(readReplay(*writeReplay(timeline.untilMoveAt(time))).game);
            }
        }
    }

    void theModelPlaysAtAnySpeedAndSteps()
    {
        for (const double speed : ReplayModel::speeds) {
            auto *clock = new ManualClock;
            ReplayModel replay(ringGame(1min), std::unique_ptr<Clock>(clock));
            replay.setSpeed(speed);
            replay.togglePause();
            clock->pass(2800ms);
            const int moves = int(20 * speed);
            QCOMPARE(replay.game().snakes().front().moves, moves);

            replay.stepBack();
            QCOMPARE(replay.time(), (moves - 1) * 140ms);
            replay.stepForward();
            replay.stepForward();
            QCOMPARE(replay.time(), (moves + 1) * 140ms);
            QVERIFY(!clock->hasAlarm());

            replay.togglePause();
            clock->pass(5min);
            QCOMPARE(replay.phase(), Phase::Finished);
            QVERIFY(isSameGame(replay.game(), replay.wholeGame().game()));
        }
    }

    void badReplays_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const char *key, const QJsonValue &value,
                            const char *code = "bad-replay") {
            QTest::newRow(name) << key << value << code;
        };
        row("another format", "format", "x");
        row("a newer format", "version", 2, "newer-version");
        row("newer rules", "rulesVersion", 1e30, "newer-version");
        row("no version", "version", QJsonValue::Undefined);
        row("a bad level", "level", "qsnake level 1");
        row("a missing rule", "rules", QJsonObject{{"interval", 140}});
        row("a seed as a number", "seed", 1);
        row("another seed", "seed", "2", "bad-checksum");
        row("more snakes than starts", "rivals", 1);
        row("no player", "players", 0);
        row("a bad press", "presses", QJsonArray{"10X"});
        row("a press back in time", "presses", QJsonArray{"10U -5L"});
        row("a press after the end", "presses", QJsonArray{"9223372036854775807U"});
        row("another press", "presses", QJsonArray{"0U"}, "bad-checksum");
        row("a fraction of time", "endMs", 0.5);
        row("years of play", "endMs", 1e12, "too-large");
    }
    void badReplays()
    {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QJsonObject json = QJsonDocument::fromJson(*writeReplay(ringGame(1s))).object();
        json.insert(key, value);
        const ReplayReading reading = readReplay(QJsonDocument(json).toJson());
        QVERIFY(!reading.game);
        QTEST(keyword(reading.problem->code), "code");
    }

    void badBytes()
    {
        const QByteArray good = *writeReplay(ringGame(1s));
        QVERIFY(readReplay("\xef\xbb\xbf" + QByteArray(good).replace("\n", "\r\n")).game);
        QCOMPARE(readReplay(good.chopped(40)).problem->code, ProblemCode::BadReplay);
        QCOMPARE(readReplay(QByteArray(1 << 20, '[')).problem->code, ProblemCode::BadReplay);
    }

    /// Refusing by arithmetic must never catch a game that fits.
    void theLimitOnMovesIsExact_data()
    {
        QTest::addColumn<int>("snakes");
        QTest::newRow("one snake") << 1;
        QTest::newRow("two snakes") << 2;
    }
    void theLimitOnMovesIsExact()
    {
        if (isSanitized)
            QSKIP("Ten million moves take minutes under the sanitizers.");
        QFETCH(int, snakes);
        const Millis end = 140ms * (limits::maxReplayMoves / snakes + 1);
        Game game(endlessSetup(4, snakes, {.reverseFood = false}));
        game.skipTo(end - 1ms);
        const QByteArray longest = *writeReplay({game, {}});
        QVERIFY(readReplay(longest).game);

        game.advance();
        QVERIFY(!writeReplay({game, {}}));
    }

    // These files were written by the first release. They never change, and nor may their results.
    void storedReplaysKeepTheirResults_data()
    {
        QTest::addColumn<QString>("result");
        QTest::newRow("standard") << "won 450 200 28496";
        QTest::newRow("lime") << "won 300 196 29400";
        QTest::newRow("violet") << "won 450 200 63750";
        QTest::newRow("ink") << "won 300 196 15150";
        QTest::newRow("match") << "lost 150 97 12391";
    }
    void storedReplaysKeepTheirResults()
    {
        const ReplayReading reading =
            loadReplay(fixture(QString("replays-1/") + QTest::currentDataTag() + replaySuffix));
        QVERIFY(reading.game);
        const Game &game = reading.game->game();
        const Snake &snake = game.snakes().front();
        QTEST(QString("%1 %2 %3 %4")
                  .arg(keyword(game.outcome()))
                  .arg(snake.score)
                  .arg(snake.moves)
                  .arg(game.lastMoveTime().count()),
              "result");
    }
};

QSNAKE_TEST(TestReplays, QCoreApplication)
#include "tst_replays.moc"
