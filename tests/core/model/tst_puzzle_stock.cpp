#include "core/formats/level_writer.h"
#include "core/model/endless_puzzles.h"
#include "tests/core/model/sitting.h"
#include "tests/support/test_main.h"

#include <QThread>

using namespace qsnake;

namespace {

Level oneMovePuzzle(const QString &name)
{
    Level level =
        drawnLevel("o>f. .... .... ....", "goal: all\nrule: turn-based=on\nrule: foods=0\npar: 1");
    level.name = name;
    return level;
}

/// Counts how often it is made.
PuzzleStock::Item countedItem(const QString &name, std::atomic<int> &count)
{
    return {name, [name, &count](const KeepGenerating & /*keepGoing*/) {
                ++count;
                return std::optional(oneMovePuzzle(name));
            }};
}

/// It gets half way, and goes on until it is given up.
PuzzleStock::Item itemWithoutEnd(std::atomic<int> &starts)
{
    return {"slow", [&starts](const KeepGenerating &keepGoing) {
                for (++starts; keepGoing(50);)
                    QThread::msleep(1);
                return std::optional<Level>();
            }};
}

} // namespace

class TestPuzzleStock : public QObject
{
    Q_OBJECT

private slots:
    void aPuzzleIsMadeOnceAndKept()
    {
        const Scratch scratch;
        std::atomic<int> made = 0;
        const std::vector items{countedItem("a", made), countedItem("b", made)};
        {
            Profile profile(scratch.folders());
            PuzzleStock stock(profile);
            stock.prepare(items);
            QVERIFY(!stock.find(items.front()));
            QTRY_VERIFY(!stock.isBusy());
        }
        Profile profile(scratch.folders());
        PuzzleStock stock(profile);
        stock.prepare(items);
        QVERIFY(!stock.isBusy());
        QCOMPARE(stock.find(items.back()), oneMovePuzzle("b"));
        QCOMPARE(made.load(), 2);
    }

    void aDamagedFileIsMadeAgain()
    {
        const Scratch scratch;
        const QString path = scratch.write("data/generated/a.snake", "qsnake level 3\nname: a\nma");
        std::atomic<int> made = 0;
        Profile profile(scratch.folders());
        PuzzleStock stock(profile);
        stock.prepare({countedItem("a", made)});
        QTRY_COMPARE(contentsOf(path), writeLevel(oneMovePuzzle("a")));
    }

    void aPuzzleThatCannotBeStoredIsStillThere()
    {
        const Scratch scratch;
        scratch.write("data/generated", "not a folder");
        std::atomic<int> made = 0;
        Profile profile(scratch.folders());
        PuzzleStock stock(profile);
        stock.prepare({countedItem("a", made)});
        QTRY_VERIFY(!stock.isBusy());
        QCOMPARE(stock.find(countedItem("a", made)), oneMovePuzzle("a"));
    }

    void workGoesOnForAsLongAsItIsWanted()
    {
        const Scratch scratch;
        std::atomic<int> starts = 0;
        std::atomic<int> made = 0;
        const PuzzleStock::Item slow = itemWithoutEnd(starts);
        Profile profile(scratch.folders());
        PuzzleStock stock(profile);
        stock.prepare({slow});
        QTRY_COMPARE(stock.percentOf(slow), 50);
        stock.prepare({slow, countedItem("a", made)});
        QCOMPARE(stock.percentOf(slow), 50);

        stock.prepare({countedItem("b", made), slow});
        QTRY_COMPARE(starts.load(), 2); // and the destructor has to end that
        QVERIFY(stock.find(countedItem("b", made)) && !stock.find(countedItem("a", made)));
    }

    void eachKindOfEndlessKeepsItsPlace()
    {
        const Scratch scratch;
        PuzzleOrder easy;
        PuzzleOrder hard;
        {
            Profile profile(scratch.folders());
            PuzzleStock stock(profile);
            EndlessPuzzles endless(profile, stock);
            QVERIFY(!stock.isBusy());
            const PuzzleOrder first = endless.order();
            endless.skip();
            easy = endless.order();
            QVERIFY(easy != first && endless.solved() == 0);
            endless.choose(PuzzleGrade::Hard, true);
            hard = endless.order();
            QVERIFY(hard.gravity && hard.grade == PuzzleGrade::Hard);
        }
        Profile profile(scratch.folders());
        PuzzleStock stock(profile);
        EndlessPuzzles endless(profile, stock);
        QVERIFY(endless.order() == hard);
        endless.choose(PuzzleGrade::Easy, false);
        QVERIFY(endless.order() == easy);
    }

    void anEndlessPuzzleIsStillOneAfterQuitting()
    {
        const Scratch scratch;
        Level level = oneMovePuzzle("a");
        level.foods.front().cell = {3, 0};
        level.par = 2;
        Sitting(scratch, GamePlan{.level = level, .isEndless = true}).runFor(1s);
        Sitting sitting(scratch);
        sitting.runFor(1s);
        QCOMPARE(sitting.model.game().outcome(), Outcome::Won);
        QCOMPARE(sitting.session.status().next, GameStatus::Next::EndlessPuzzle);
        QVERIFY(sitting.session.status().countsForStars);
        QVERIFY(!QFile::exists(scratch.folders().scoresFile()));
    }
};

QSNAKE_TEST(TestPuzzleStock, QCoreApplication)
#include "tst_puzzle_stock.moc"
