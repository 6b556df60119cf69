#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

// Boards are drawn as in drawnLevel(). An "f" out of the way keeps chance food off them.
class TestMoving : public QObject
{
    Q_OBJECT

private slots:
    void presets_data()
    {
        QTest::addColumn<Preset>("preset");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("body");
        QTest::newRow("standard") << Preset::Standard << "140 0 1 true true 20 60 false"
                                  << QSize(24, 18) << "6,9 5,9 4,9";
        QTest::newRow("lime") << Preset::Lime << "150 0 1 false false 20 60 false" << QSize(20, 20)
                              << "1,2 0,2";
        QTest::newRow("violet") << Preset::Violet << "600 0 1 true true 20 25 true" << QSize(20, 20)
                                << "10,10";
        QTest::newRow("ink") << Preset::Ink << "100 0 1 false false 20 60 true" << QSize(40, 30)
                             << "7,4 6,4 5,4 4,4";
    }
    void presets()
    {
        QFETCH(Preset, preset);
        const Game game({presetLevel(preset), presetRules(preset)});
        QStringList rules;
        for (const RuleInfo &rule : allRules())
            rules.append(ruleText(game.rules(), rule));
        QStringList body;
        for (const Segment &segment : game.snakes().front().body)
            body.append(cellText(segment.cell));

        QTEST(rules.first(8).join(' '), "rules");
        QCOMPARE(rules.sliced(8).join(' '), "1 0 0 false false false false false 1 false false");
        QTEST(game.level().map.size(), "size");
        QTEST(body.join(' '), "body");
        QCOMPARE(game.level().wrap, Wrap::None);
        QCOMPARE(game.snakes().front().heading, Direction::Right);
        QCOMPARE(summaryOf(checkLevel(game.level()).problems), "");
        const std::vector<Food> placed{{{3, 2}, FoodKind::Plain}};
        QVERIFY(game.level().foods == (preset == Preset::Lime ? placed : std::vector<Food>()));
    }

    void ruleRanges_data()
    {
        QTest::addColumn<int>("least");
        QTest::addColumn<int>("most");
        QTest::newRow("interval") << 40 << 1000;
        QTest::newRow("ramp") << 0 << 20;
        QTest::newRow("foods") << 0 << 20;
        QTest::newRow("growth") << 1 << 10;
        QTest::newRow("sprint") << 0 << 65'536;
        QTest::newRow("time-limit") << 0 << 3600;
        QTest::newRow("boost-moves") << 1 << 200;
        QTest::newRow("boost-percent") << 10 << 90;
    }
    void ruleRanges()
    {
        QFETCH(int, least);
        QFETCH(int, most);
        const auto takes = [](int value) {
            Rules rules;
            return !setRule(rules, QString(QTest::currentDataTag()), QString::number(value));
        };
        QVERIFY(takes(least) && takes(most));
        QVERIFY(!takes(least - 1) && !takes(most + 1));
    }

    void moves_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("crash");
        const auto row = [](const char *name, const char *board, const char *keys,
                            const char *moves, const char *expected, const char *crash = "") {
            QTest::newRow(name) << board << keys << moves << expected << crash;
        };

        row("the body stops at the edge", "f.... ..... ..... .....", "start: 1,2 right 4", "",
            "..... ..... o>... .....");
        row("the body does not wrap", "f.... ..... ..... .....", "wrap: both\nstart: 0,2 right 3",
            "", "..... ..... >.... .....");
        row("the body stops at a wall", "f.... ..... #.... .....", "start: 2,2 right 4", "",
            "..... ..... #o>.. .....");
        row("the body stops at a portal", "f...1 ..... 1.... .....", "start: 2,2 right 4", "",
            "....1 ..... 1o>.. .....");
        row("the body stops at food", "..... ..... f.... .....", "start: 2,2 right 4", "",
            "..... ..... .o>.. .....");
        row("owed cells grow", "f..... ...... ...... ......", "start: 0,2 right 3", "...",
            "...... ...... .oo>.. ......");
        row("a meal pays no debt", "f..... ...... .f.... ......", "start: 0,2 right 3", "....",
            "...... ...... .ooo>. ......");

        row("straight on", "f.... oo>.. ..... .....", "", "..", "..... ..oo> ..... .....");
        row("two quick presses make a U-turn", "f.... oo>.. ..... .....", "", "dl..",
            "..... ..o.. .<o.. .....");
        row("a third press is dropped", "f.... .oo>. ..... .....", "", "dld...",
            "..... ..... .<oo. .....");
        row("the heading takes no place in the queue", "f.... oo>.. ..... .....", "", "rrdl..",
            "..... ..o.. .<o.. .....");
        row("a repeat takes no place in the queue", "f.... oo>.. ..... .....", "", "dddl..",
            "..... ..o.. .<o.. .....");
        row("never into the neck", "f.... oo>.. ..... .....", "", "L", "..... .oo>. ..... .....");
        row("nor at length 2", "f.... .o>.. ..... .....", "", "L", "..... ..o>. ..... .....");
        row("nor by a second press", "f.... oo>.. ..... .....", "", "du..",
            "..... ..o.. ..o.. ..v..");
        row("length 1 turns straight round", "f.... ..>.. ..... .....", "", "L",
            "..... .<... ..... .....");
        row("but not by a second press", "f.... ..>.. ..... .....", "", "du..",
            "..... ..... ..... ..v..");
        row("the neck across a wrap", "f.... ...o> ..... .....", "wrap: horizontal", ".L",
            "..... o>... ..... .....");

        row("an edge kills", "f... .oo> .... ....", "", ".", ".... .oo> .... ....", "edge");
        row("a wall kills", "f... oo>. ..#. ....", "", "D", ".... oov. ..#. ....", "wall");
        row("horizontal wrap", "f... .oo> .... ....", "wrap: horizontal", ".",
            ".... >.oo .... ....");
        row("the other axis kills", "f... .oo> .... ....", "wrap: horizontal", "U.",
            "...^ ..oo .... ....", "edge");
        row("vertical wrap", "f... .oo> .... ....", "wrap: vertical", "U.", "...o ...o .... ...^");
        row("a wall beyond a wrap", "f... #oo> .... ....", "wrap: both", ".", ".... #oo> .... ....",
            "wall");
        row("through a portal", "f.... o>1.. ..... .1...", "", ".", "..... .o1.. ..... .1>..");
        row("a portal works both ways", "f.... ..1.. ..... .1<o.", "", ".",
            "..... .<1.. ..... .1o..");
        row("a wall beyond a portal", "f.... o>1.. ..... .1#..", "", ".", "..... o>1.. ..... .1#..",
            "wall");
        row("an edge beyond a portal", "f.... o>1.. ..... ....1", "", ".",
            "..... o>1.. ..... ....1", "edge");
        row("a wrap beyond a portal", "f.... o>1.. ..... ....1", "wrap: both", ".",
            "..... .o1.. ..... >...1");
        row("food beyond a portal", "f.... o>1.. ..... .1f..", "", ".", "..... oo1.. ..... .1>..");
        row("into itself", "f..... oooo>. ...... ......", "", "DLU", "...... ..ooo. ...^o. ......",
            "self");
        row("length 4 circles a 2×2 block", "f.... ooo>. ..... .....", "", "DLURDLURDLUR",
            "..... ..o>. ..oo. .....");
        row("a growing tail stays", "f.... ..... ..... .....", "start: 0,1 right 5", "RDLU",
            "..... oo... ^o... .....", "self");
    }
    void moves()
    {
        QFETCH(QString, board);
        QFETCH(QString, keys);
        QFETCH(QString, moves);
        Game game = drawnGame(board, keys);
        play(game, moves);

        const std::optional<Crash> crash = game.snakes().front().crash;
        QTEST(drawingOf(game), "expected");
        QTEST(crash ? keyword(crash->cause) : "", "crash");
        QCOMPARE(game.outcome(), crash ? Outcome::Lost : Outcome::Playing);
    }

    void aPortalThatLeadsIntoTheNeckIsRefused()
    {
        // To the right of the head, the portal leads out onto the neck.
        Game game = drawnGame("f.o.. .1o.. ..v1. .....");
        QVERIFY(!game.press(0, Direction::Right));

        // The same, once a waiting turn has been made.
        game = drawnGame("f.... .1<o. ...1. .....");
        QVERIFY(game.press(0, Direction::Down));
        QVERIFY(!game.press(0, Direction::Right));
        QVERIFY(game.press(0, Direction::Left));
    }

    void timing_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("presses"); // such as "20U 300L"
        QTest::addColumn<QString>("times");   // of the first four moves
        const auto row = [](const char *name, const char *rules, const char *presses,
                            const char *times) {
            QTest::newRow(name) << rules << presses << times;
        };
        row("the first move is due at the interval", "", "", "140 280 420 560");
        row("turns wait for the move", "", "20U 150L", "140 280 420 560");
        row("a held key is no faster", "instant-turns=on", "10R 60R 150R 200R", "140 280 420 560");
        row("instant: 50 ms after the start", "instant-turns=on", "0U", "50 190 330 470");
        row("instant: 50 ms after the last move", "instant-turns=on", "150U", "140 190 330 470");
        row("instant: just after the press", "instant-turns=on", "100U", "101 241 381 521");
        row("instant: the second turn too", "instant-turns=on", "10U 20L", "50 100 240 380");
        row("instant: never a delay", "instant-turns=on interval=40", "0U", "40 80 120 160");
        row("a move comes before a press at its time", "instant-turns=on", "140U",
            "140 190 330 470");
    }
    void timing()
    {
        QFETCH(QString, rules);
        QFETCH(QString, presses);
        Game game({presetLevel(Preset::Standard), rulesWith(rules + " speed-food=off")});
        QStringList times;
        QStringList waiting = presses.split(' ', Qt::SkipEmptyParts);
        for (Millis now = 0ms; times.size() < 4; ++now) {
            if (!game.advanceTo(now).empty())
                times.append(QString::number(now.count()));
            if (!waiting.isEmpty() && waiting.front().chopped(1).toInt() == now.count())
                play(game, waiting.takeFirst().back().toLower());
        }
        QTEST(times.join(' '), "times");
    }

    void aFinishedGameStandsStill()
    {
        Game game = drawnGame("f... oo>. .... ....");
        game.advanceTo(10s);
        QCOMPARE(game.snakes().front().moves, 1);
        QCOMPARE(game.lastMoveTime(), 280ms);
        QCOMPARE(game.time(), 280ms);
        QVERIFY(!game.press(0, Direction::Up));
        QVERIFY(game.advance().empty());
    }
};

QSNAKE_TEST(TestMoving, QCoreApplication)
#include "tst_moving.moc"
