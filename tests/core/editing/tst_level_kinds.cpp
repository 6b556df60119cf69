#include "core/editing/edits.h"
#include "core/editing/level_kind.h"
#include "core/model/play_check.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

class TestLevelKinds : public QObject
{
    Q_OBJECT

private slots:
    void everyKindBecomesEveryOtherAndStillPlays()
    {
        const Level drawn = drawnLevel("....... ...f... ....... ...X... o>...<o #######",
                                       "goal: 5\npar: 30\nseed: 3\nrule: time-limit=60");
        for (const LevelKind from : allLevelKinds) {
            for (const LevelKind to : allLevelKinds) {
                const Level level = withKind(withKind(drawn, from), to);
                QCOMPARE(kindOf(level), to);
                QCOMPARE(summaryOf(checkLevel(level).problems), "");
                QCOMPARE(isForSolver(level), to == LevelKind::Puzzle || to == LevelKind::Gravity);
                QCOMPARE(level.par.has_value(), from == to && to == LevelKind::Arcade);
            }
        }
    }

    void aPuzzleHidesNoRuleThatActs()
    {
        const auto used = [](const Level &level) {
            QStringList names;
            for (const RuleInfo &rule : allRules()) {
                if (usesRule(level, rule))
                    names << rule.name;
            }
            return names.join(' ');
        };
        const Level typed = drawnLevel(">..X .... .... ....", "rule: turn-based=on");
        QCOMPARE(used(typed), "foods reverse-food growth twin trail");
        QCOMPARE(used(withKind(newLevel({8, 8}, {}), LevelKind::Puzzle)),
                 "reverse-food growth twin trail");
    }

    void theChosenTaskIsTheOneThatCounts()
    {
        const Level sprint = drawnLevel(">.f. .... .... ....", "rule: sprint=3");
        for (const Task task : {Task::Meals, Task::AllFood, Task::Crates, Task::None})
            QCOMPARE(taskOf(withTask(sprint, task)), task);
        const Level longer = withMealGoal(sprint, 4);
        QCOMPARE(mealGoalOf(longer, longer.rules.appliedTo({})), 4);
    }

    void aParFixesTheSeedOnlyWhereChanceCounts()
    {
        const QString rows = ">.f. .... .... ....";
        QCOMPARE(withPar(drawnLevel(rows, "goal: 2"), 9, 7).seed, 7U);
        QCOMPARE(withPar(drawnLevel(rows, "goal: 2\nseed: 4"), 9, 7).seed, 4U);
        QVERIFY(!withPar(drawnLevel(rows, "goal: 1\nrule: foods=0"), 9, 7).seed);
    }

    void playingFindsWhatTheCheckCannot_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("found");
        const QString puzzle = "rule: turn-based=on\nrule: foods=0\n";
        const QString room = "...... .oo>.. ...... ......";
        QTest::newRow("solved") << ">..X .... .... ...." << puzzle + "par: 3"
                                << "winnable";
        QTest::newRow("low par") << ">..X .... .... ...." << puzzle + "par: 2"
                                 << "winnable par-too-low";
        QTest::newRow("shut in") << ">.#X ...# .... ...." << puzzle << "unwinnable unsolvable";
        QTest::newRow("seeded") << room << "goal: 2\npar: 9\nseed: 1"
                                << "winnable";
        QTest::newRow("lucky") << room << "goal: 2\npar: 9"
                               << "winnable par-needs-seed";
        QTest::newRow("blind alley") << "oo>..# .##### ...... ......"
                                     << "goal: 3"
                                     << "unknown no-win-found";
        QTest::newRow("unfillable") << "#oo>.. ...... ...... ...... ...... .....#"
                                    << ""
                                    << "unwinnable";
    }

    void playingFindsWhatTheCheckCannot()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        const PlayReport report = *checkByPlay(drawnLevel(rows, keys), [] { return true; });
        QTEST((keyword(report.result) + ' ' + summaryOf(report.problems)).trimmed(), "found");
    }

    void aMatchIsPlayedAgainstItsRivals()
    {
        const auto resultOf = [](const Level &level) {
            return keyword(checkByPlay(level, [] { return true; })->result);
        };
        Level level =
            drawnLevel("o>....... ......... .....f.<o .........", "goal: 1\nrule: foods=0");
        QCOMPARE(resultOf(level), "winnable");
        level.rivals = Rivals{1, Strength::Hard}; // who starts two steps from the only food
        QCOMPARE(resultOf(level), "unknown");
    }

    void aStoppedCheckGivesNoReport()
    {
        int asked = 0;
        QVERIFY(!checkByPlay(blankLevel({30, 30}), [&asked] { return ++asked < 1000; }));
    }
};

QSNAKE_TEST(TestLevelKinds, QCoreApplication)
#include "tst_level_kinds.moc"
