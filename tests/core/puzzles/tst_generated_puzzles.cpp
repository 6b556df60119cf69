#include "core/board/level_check.h"
#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "core/puzzles/daily_puzzle.h"
#include "core/puzzles/explanation.h"
#include "core/puzzles/recipes.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>

using namespace qsnake;

class TestGeneratedPuzzles : public QObject
{
    Q_OBJECT

private slots:
    /// The days that are too slow for tst_pinned_puzzles.
    void aHarderPastDayNeverChanges()
    {
        const auto hashOf = [](QDate day) {
            const QByteArray text = writeLevel(dailyPuzzle(day).value());
            return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
        };
        QCOMPARE(hashOf({2026, 12, 31}), "a7f0e58ca65ec435");
        QCOMPARE(hashOf({2027, 1, 2}), "fe72942bed821c43");
        QCOMPARE(hashOf({2027, 1, 9}), "c5f48e9161853b4e");
    }

    /// Every easy and medium recipe, and a hard one of each kind. QSNAKE_SEEDS asks for more.
    void eachKeepsEveryPromise_data()
    {
        QTest::addColumn<PuzzleOrder>("order");
        for (const PuzzleGrade grade : allPuzzleGrades) {
            for (const bool gravity : {false, true}) {
                const int recipes = int(puzzles::recipesFor({1, grade, gravity}).size());
                const int seeds = std::max(qEnvironmentVariableIntValue("QSNAKE_SEEDS"),
                                           grade == PuzzleGrade::Hard ? 1 : recipes);
                for (int seed = 1; seed <= seeds; ++seed) {
                    QTest::addRow("%s %s %d", qPrintable(keyword(grade)),
                                  gravity ? "gravity" : "flat", seed)
                        << PuzzleOrder{std::uint64_t(seed), grade, gravity};
                }
            }
        }
    }
    void eachKeepsEveryPromise()
    {
        QFETCH(PuzzleOrder, order);
        std::vector<int> progress;
        const Level level = generatePuzzle(order, [&progress](int percent) {
                                progress.push_back(percent);
                                return true;
                            }).value();
        QVERIFY(std::ranges::is_sorted(progress));
        QVERIFY(progress.front() == 0 && progress.back() > 50 && progress.back() < 100);

        const LevelReading reading = readLevel(writeLevel(level), {});
        QCOMPARE(summaryOf(reading.problems), "");
        QCOMPARE(*reading.level, level);
        QCOMPARE(hasGravity(level), order.gravity);
        QVERIFY(level.map.width() <= 12 && level.map.height() <= 10);
        QVERIFY(!level.name.isEmpty() && !level.hint.isEmpty() && !level.scenery.isEmpty());

        const GameSetup setup = *makeSetup({.level = level});
        QCOMPARE(int(solve(Game(setup), {}).moves.size()), level.par);
        constexpr std::array leastMoves{10, 18, 28};
        QCOMPARE_GE(*level.par, leastMoves.at(std::size_t(order.grade)));
        const Explanation explanation = explain(setup, *level.par, {});
        QCOMPARE(explanation.grade, order.grade);
        QVERIFY2(explanation.idle.value().empty(), writeLevel(level));
    }
};

QSNAKE_TEST(TestGeneratedPuzzles, QCoreApplication)
#include "tst_generated_puzzles.moc"
