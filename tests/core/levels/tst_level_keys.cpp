#include "core/formats/fingerprint.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "tests/support/boards.h"
#include "tests/support/invariants.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

QByteArray levelTextWith(int version, QString keys)
{
    return QString("qsnake level %1\nname: Keys\n%2\nmap:\n.....#\n......\n......\n......\n")
        .arg(version)
        .arg(keys.replace('|', '\n'))
        .toUtf8();
}

} // namespace

/// Bent snakes, rivals and hints, and the versions that keys need.
class TestLevelKeys : public QObject
{
    Q_OBJECT

private slots:
    void theyAreSavedAsTheyWereRead_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("a bent snake") << "goal: 3|snake: 2,1 2,2 1,2|start: 4,3 up 1";
        QTest::newRow("a hint") << "hint: Go round.|goal: 3|start: 2,1 right 3";
        QTest::newRow("rivals") << "goal: 3|rivals: 2 hard|start: 2,1 right 3";
        QTest::newRow("lives") << "goal: 3|rule: lives=3|start: 2,1 right 3";
    }
    void theyAreSavedAsTheyWereRead()
    {
        QFETCH(QString, keys);
        const LevelReading reading = readLevel(levelTextWith(3, keys), {});
        QCOMPARE(summaryOf(reading.problems), "");
        QCOMPARE(writeLevel(*reading.level), levelTextWith(3, keys));
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char *name, int version, const char *keys, const char *problems) {
            QTest::newRow(name) << version << QString(keys) + "|goal: 3" << problems;
        };
        row("a gap", 3, "snake: 2,1 2,3", "bad-value@3");
        row("half a cell", 3, "snake: 2,1 2", "bad-value@3");
        row("no cell", 3, "snake:", "bad-value@3");
        row("through a wall", 3, "snake: 4,1 4,0 5,0 5,1", "in-wall@3 start-lacks-room@3");
        row("across itself", 3, "snake: 2,1 2,2 1,2 1,1 2,1", "overlap@3");
        row("on food", 3, "snake: 2,1 2,2 1,2|food: 1,2", "overlap@4");
        row("on a plate", 3, "snake: 2,1 2,2 1,2|plate: 1,2|door: 4,3", "");
        row("six rivals", 3, "rivals: 6", "bad-value@3");
        row("rivals in a puzzle", 3, "rivals: 1|rule: turn-based=on|start: 2,1", "bad-value@3");
        row("a hint in version 2", 2, "hint: Up.|start: 2,1", "unknown-key@3");
        row("lives in version 2", 2, "rule: lives=2", "bad-value@3");
    }
    void mistakesAreNamed()
    {
        QFETCH(int, version);
        QFETCH(QString, keys);
        QTEST(summaryOf(readLevel(levelTextWith(version, keys), {}).problems), "problems");
    }

    void aKeyThatDidNothingStillDoesNothingInALaterVersion()
    {
        Level level = *readLevel(levelTextWith(2, "rivals: none|par: 9|start: 2,1"), {}).level;
        QVERIFY(writeLevel(level).contains("\nrivals: none\n"));
        level.hint = "Up.";
        QVERIFY(writeLevel(level).contains("\nold-rivals: none\n"));
    }

    void aBentSnakeHeadsAwayFromItsNeck()
    {
        RecordedGame game({*readLevel(levelTextWith(3, "snake: 2,1 2,2 1,2"), {}).level});
        QCOMPARE(drawingOf(game.game()), ".....# ..^... .oo... ......");
        QVERIFY(bodiesAreConnected(game.game()));
        game.advance();
        QCOMPARE(game.game().snakes().front().body.head().cell, (Cell{2, 0}));
        QCOMPARE(game.game().setup().rulesVersion(), 3);
        QVERIFY(readReplay(*writeReplay(game)).game);
    }

    void aHintDoesNotAffectPlay()
    {
        const Level plain = *readLevel(levelTextWith(1, "start: 2,1"), {}).level;
        Level hinted = plain;
        hinted.hint = "Up.";
        QCOMPARE(levelKey(hinted), levelKey(plain));
        QCOMPARE(*writeReplay(RecordedGame(*makeSetup({.level = hinted}))),
                 *writeReplay(RecordedGame(*makeSetup({.level = plain}))));
    }
};

QSNAKE_TEST(TestLevelKeys, QCoreApplication)
#include "tst_level_keys.moc"
