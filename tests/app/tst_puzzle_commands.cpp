#include "core/formats/level_writer.h"
#include "core/puzzles/puzzle_generator.h"
#include "core/storage/pack_file.h"
#include "tests/support/printing.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace qsnake;

namespace {

QByteArray emptyPuzzleText(const QByteArray &things, int side)
{
    return "qsnake level 3\nname: Field\nrule: turn-based=on\nrule: foods=0\n" + things + "map:\n"
           + (QByteArray(side, '.') + '\n').repeated(side);
}

} // namespace

class TestPuzzleCommands : public QObject
{
    Q_OBJECT

private slots:
    void explainAddsItsFactsToASolvedPuzzle()
    {
        const Scratch scratch;
        const QString file = scratch.write(
            "a.snake",
            emptyPuzzleText("start: 0,0 right 1\nfood: 2,1 plain\ncrate: 0,3\nexit: 3,1\n", 4));
        const QJsonObject json = runProgram({"solve", file, "--explain", "--json"}).json().at(0);
        QCOMPARE(json["solutions"], 3);
        QCOMPARE(json["grade"], "easy");
        QCOMPARE(QJsonDocument(json["idle"].toArray()).toJson(QJsonDocument::Compact),
                 R"([{"cell":[2,1],"kind":"food"},{"cell":[0,3],"kind":"crate"}])");
        QVERIFY(runProgram({"solve", file, "--explain"})
                    .output.endsWith("\n  Shortest solutions: 3\n  Idle: the food at 2,1; the "
                                     "crate at 0,3\n  Grade: Easy\n"));
        QVERIFY(!runProgram({"solve", file, "--json"}).json().at(0).contains("grade"));

        const QString stuck = scratch.write("a.xsb", "#####\n#@.$#\n#####\n");
        const ProgramRun run = runProgram({"solve", stuck, "--explain", "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(!run.json().at(0).contains("grade"));
    }

    void solveSaysThatAPackIsEmpty()
    {
        const Scratch scratch;
        const ProgramRun run =
            runProgram({"solve", scratch.write("a.snakepack", "qsnake pack 1\n")});
        QCOMPARE(run.status, 0);
        QVERIFY(run.errors.contains("has no levels yet"));
    }

    void explainSaysWhatItCouldNotFindOut()
    {
        // No machine has the memory for all the ways in which this snake can lie.
        const Scratch scratch;
        const QString file =
            scratch.write("a.snake", emptyPuzzleText("start: 40,0 right 40\nexit: 41,0\n", 60));
        const ProgramRun run = runProgram({"solve", file, "--explain", "--json", "--seconds", "1"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json().at(0)["grade"], "unknown");
    }

    void generateWritesThePuzzlesOfSeedsInARow()
    {
        const Scratch scratch;
        const QString out = scratch.path("fresh.snakepack");
        const ProgramRun run = runProgram(
            {"generate", out, "--gravity", "--grade", "Easy", "--seed", "6", "--count", "2"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output + run.errors, "");
        const PackFile pack = loadPack(out);
        QCOMPARE(pack.name, "fresh");
        QCOMPARE(pack.size(), 2);
        QCOMPARE(*pack.read(2).level, *generatePuzzle({7, PuzzleGrade::Easy, true}));
    }

    void generateReplacesAFileOnlyByForce()
    {
        // So many would take hours, so these also show that it refuses before it begins.
        const Scratch scratch;
        const QString out = scratch.write("mine.snakepack", "mine");
        const ProgramRun run = runProgram({"generate", out, "--count", "10000"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("--force"));
        QCOMPARE(contentsOf(out), "mine");
        QCOMPARE(
            runProgram({"generate", scratch.path("no/a.snakepack"), "--count", "10000"}).status, 1);

        QCOMPARE(
            runProgram({"generate", out, "--gravity", "--grade", "easy", "--seed", "7", "--force"})
                .status,
            0);
        QCOMPARE(loadPack(out).size(), 1);
    }
};

QSNAKE_TEST(TestPuzzleCommands, QCoreApplication)
#include "tst_puzzle_commands.moc"
