#include "core/formats/level_reader.h"
#include "core/formats/replay_json.h"
#include "core/model/game_status.h"
#include "tests/support/boards.h"
#include "tests/support/extremes.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// Keys are parted by |, and begin on line 2. Rows are parted by blanks.
LevelReading readParts(QString keys, QString rows)
{
    const QString text =
        "qsnake level 1\n" + keys.replace('|', '\n') + "\nmap:\n" + rows.replace(' ', '\n');
    return readLevel(text.toUtf8(), "File");
}

QString cellsOf(const Problems &problems)
{
    QStringList cells;
    for (const Problem &problem : problems) {
        if (problem.cell)
            cells.append(cellText(*problem.cell));
    }
    return cells.join(' ');
}

} // namespace

class TestLevelCheck : public QObject
{
    Q_OBJECT

private slots:
    void finds_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("cells");
        const auto row = [](const char *name, const char *keys, const char *rows,
                            const char *problems, const char *cells = "") {
            QTest::newRow(name) << keys << rows << problems << cells;
        };
        const char *open = "...... ...... ...... ......";
        const char *ledge = "...... ...... ...... ....##";
        row("nothing", "start: 2,1", open, "");

        row("start off the map", "start: 6,1", open, "off-map@2", "6,1");
        row("food off the map", "start: 2,1|food: -1,0", open, "off-map@3", "-1,0");
        row("portal off the map", "start: 2,1|portal: 4,2 0,4", open, "off-map@3", "0,4");
        row("start in a wall", "start: 4,3", ledge, "in-wall@2", "4,3");
        row("food in a wall", "start: 2,1|food: 5,3", ledge, "in-wall@3", "5,3");
        row("portal in a wall", "start: 2,1|portal: 4,3 0,0", ledge, "in-wall@3", "4,3");
        row("two starts on a cell", "start: 2,1|start: 2,1 up 1", open, "overlap@3", "2,1");
        row("food on a start", "start: 2,1|food: 2,1", open, "overlap@3", "2,1");
        row("portal on food", "start: 2,1|goal: 1|food: 4,2|portal: 4,2 1,2", open, "overlap@5",
            "4,2");
        row("portal to itself", "start: 2,1|portal: 4,2 4,2", open, "overlap@3", "4,2");
        row("a pair side by side", "start: 2,0|goal: 1|portal: 2,2 3,2", open, "adjacent-portals@4",
            "3,2");
        row("two pairs side by side",
            "start: 2,0|goal: 1|wrap: both|portal: 1,2 3,2|portal: 5,1 3,3", open,
            "adjacent-portals@6", "3,3");
        row("side by side across a wrap", "start: 2,0|goal: 1|wrap: horizontal|portal: 0,2 5,2",
            open, "adjacent-portals@5", "5,2");
        row("not without the wrap", "start: 2,0|goal: 1|portal: 0,2 5,2", open, "");
        row("nor corner to corner", "start: 2,0|goal: 1|portal: 2,2 3,1", open, "");

        row("all wall", "", "#### #### #### ####", "no-room@4");
        row("only a corridor", "start: 2,0", "...... ###### ###### ######", "no-room@2", "2,0");
        row("four fair cells", "start: 0,0 right 1", "..## ..## #### ####", "");
        row("a ring by wrap", "start: 2,0|wrap: horizontal", ".... #### #### ####", "");
        row("the first start counts alone", "start: 0,0 right 1|start: 2,2",
            "..#### ###### ...... ......", "no-room@2", "0,0");

        const char *split = "....#.. ....#.. ....#.. ....#..";
        row("sealed floor", "start: 2,1", split, "sealed-floor@4", "5,0");
        row("opened by wrap", "start: 2,1|wrap: horizontal", split, "");
        row("opened by a portal", "start: 2,1|goal: 1|portal: 1,2 5,1", split, "");
        row("opened by a start", "start: 2,1|start: 5,2 down", split, "");
        row("sealed food", "start: 2,1|food: 6,2", split, "unfair-food@3 sealed-floor@5",
            "6,2 5,0");
        row("food in a dead end", "start: 2,0|food: 4,1", "....## ...... ....## ....##",
            "unfair-food@3", "4,1");

        row("facing a wall", "start: 3,3", ledge, "start-faces-wall@2", "3,3");
        row("facing an edge", "start: 5,0", open, "start-faces-wall@2", "5,0");
        row("facing a wrap", "start: 5,0|wrap: both", open, "");
        row("a body off the board", "start: 1,0|wrap: both", open, "start-lacks-room@2", "1,0");
        row("a body on food", "start: 2,0|food: 0,0", open, "start-lacks-room@2", "2,0");
        row("a body on a body", "start: 2,1|start: 1,2 down", open, "start-lacks-room@3", "1,2");

        row("a goal that just fits", "start: 2,1|goal: 21", open, "");
        row("one more", "start: 2,1|goal: 22", open, "goal-too-large@3");

        const char *lopsided = "#.... ..... ..... ..... ....#";
        const char *pillars = "...... .#.... ...... ...#.. ...... ......";
        row("an odd board", "start: 2,1", "..... ..... ..... ..... .....", "");
        row("one cell over", "start: 2,1", lopsided, "");
        row("two cells over", "start: 2,0", pillars, "unfillable");
        row("with a goal", "start: 2,0|goal: 5", pillars, "");
        row("an even wrap keeps the colours", "start: 2,0|wrap: both", pillars, "unfillable");
        row("an odd wrap mixes them", "start: 2,0|wrap: horizontal",
            "....... .#..... ....... ...#... ....... .......", "");

        row("errors come first", "start: 0,0 right 3|food: 9,9", open,
            "off-map@3 start-lacks-room@2", "9,9 0,0");
    }
    void finds()
    {
        QFETCH(QString, keys);
        QFETCH(QString, rows);
        const LevelReading reading = readParts(keys, rows);
        QTEST(summaryOf(reading.problems), "problems");
        QTEST(cellsOf(reading.problems), "cells");
    }

    void tellsWhetherItCanBeWon_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char *name, const char *rows, const char *keys,
                            const char *problems) {
            QTest::newRow(name) << rows << keys << problems;
        };
        const char *bare = ",,,, ,,,, ,,,, ,,,,";
        row("bare floor alone", bare, "start: 2,0\ngoal: 3", "no-food");
        row("bare floor to fill", bare, "start: 2,0", "no-food");
        row("bare floor with enough placed food", bare, "start: 2,0\ngoal: 1\nfood: 3,3", "");
        row("one plain cell", ",,,, ,,,, ,,,, ,,,.", "start: 2,0\ngoal: 3", "");
        row("plain floor in a dead end", ",,,,# ,,,,. ,,,,# ,,,,#", "start: 2,0\ngoal: 3",
            "no-food");
        row("plain floor among fragile", ",,,, ,,,, ,,~~ ,,~.", "start: 2,0\ngoal: 3", "no-food");
        row("plain floor under an exit", ",,,, ,,,, ,,,, ,,,X", "start: 2,0\ngoal: 3", "no-food");
        const char *yard = ",,,,#.. ,,,,D.. ,,,,#.. ,,,,#..";
        row("a door that nothing opens", yard, "start: 2,0\ngoal: 3", "no-food unmatched-piece");
        row("a door with a key", yard, "start: 2,0\ngoal: 3\nkey: 0,3", "");

        row("too many meals", "oo>. .... .... ....", "goal: 14", "goal-too-large");
        row("shrink food makes room", "oo>. .... .... m...", "goal: 21", "");
        row("but no more than half", "oo>. .... .... m...", "goal: 22", "goal-too-large");

        row("a portal into a wall", "oo>..#1# .....### ..1..... ........", "goal: 1",
            "portal-crash");
        row("a portal into a dead end", "oo>..#1.# .....#### ..1...... .........", "goal: 1",
            "portal-crash");
        row("a portal that is safe from one side", "oo>...1# ......## ..1..... ........", "goal: 1",
            "");

        const char *puzzle = "goal: crates\nrule: turn-based=on\nrule: foods=0";
        row("solved from the start", ">.*. .... .... ....", puzzle, "starts-solved");
        row("one plate to go", ">.*. .cp. .... ....", puzzle, "");
        row("an exit to go", ">.*. .... .... ...X", puzzle, "");
        row("sealed floor in a puzzle", ">cp#. ...#. ...#. ...#.", puzzle, "");
    }
    void tellsWhetherItCanBeWon()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QTEST(summaryOf(checkLevel(drawnLevel(rows, keys)).problems), "problems");
    }

    void aStoredGameWithoutFoodStillOpens()
    {
        const Level level = drawnLevel(",,,, ,,,, ,,,, ,,,,", "start: 2,0\ngoal: 3\npar: 9");
        const GameSetup setup{withoutOwnRules(level)};
        const ReplayReading saved = readReplay(*writeReplay(
            RecordedGame(setup), GameStatus{.plan = {level}}.toSaved(RecordedGame(setup)).resume));
        QVERIFY(saved.game);
        const GamePlan plan = GameStatus::fromSaved(saved.resume, setup).plan;
        QCOMPARE(plan.level.par, 9);
        QVERIFY(makeSetup(plan.request({})));
    }

    void aModeThatNeedsMoreFoodThanCanAppearDoesNotFit()
    {
        const Level level = drawnLevel(",,,, ,,,, ,,,, ,,,,", "start: 2,0\ngoal: 1\nfood: 3,3");
        QVERIFY(makeSetup({.level = level}));
        QVERIFY(!makeSetup({.mode = *modeWithId(u"sprint"), .level = level}));
    }

    void theManualListsEveryCodeWithItsSeverity()
    {
        const QString manual =
            QString::fromUtf8(contentsOf(QSNAKE_SOURCE_DIR "/docs/level-format.md"));
        for (const ProblemInfo &info : allProblemCodes()) {
            const Problem problem{info.code};
            const QString entry =
                QString("| `%1` | %2 |").arg(keyword(problem.code), keyword(problem.severity()));
            QVERIFY2(manual.contains(entry), qPrintable(entry));
        }
    }

    /// Files without a start depend on these choices.
    void choosesARoomyStart_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("start");
        QTest::newRow("a clear run ahead") << "........ ........ ........ ........"
                                           << "2,2 right";
        QTest::newRow("the long way") << ".... .... .... .... .... .... .... ...."
                                      << "2,5 up";
        QTest::newRow("the larger room") << "..#..... ..#..... ..#..... ########"
                                         << "5,2 right";
        QTest::newRow("not a long dead end")
            << "............ ############ ....######## ....########"
            << "2,2 right";
    }
    void choosesARoomyStart()
    {
        QFETCH(QString, rows);
        const Start start = readParts("", rows).level.value().starts.at(0);
        QTEST(cellText(start.head) + ' ' + keyword(start.heading), "start");
        QCOMPARE(start.length, 3);
    }

    void peelsTheLongestDeadEnd()
    {
        const LevelReport report = checkLevel(longestDeadEnd());
        QCOMPARE(summaryOf(report.problems), "");
        QCOMPARE(std::ssize(cellsWith(report.reach, Reach::Fair)), 4);
        QCOMPARE(std::ssize(cellsWith(report.reach, Reach::DeadEnd)), 32'892);
    }
};

QSNAKE_TEST(TestLevelCheck, QCoreApplication)
#include "tst_level_check.moc"
