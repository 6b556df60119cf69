#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "tests/support/campaign.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace qsnake;

class TestPackCommands : public QObject
{
    Q_OBJECT

private slots:
    void packGathersLevelsAndPacksInOrder()
    {
        const Scratch scratch;
        const QString out = scratch.path("gift.snakepack");
        const QString drawing = scratch.write("pen.txt", "####\n..@.\n....\n####");
        QCOMPARE(
            runProgram({"pack", out, drawing, scratch.write("a.snakepack", typedPack(2))}).status,
            0);
        QCOMPARE(loadPack(out).name, "gift");
        QCOMPARE(runProgram({"pack", out, out, drawing, "--name", "Zoë’s"}).status, 0);
        QCOMPARE(loadPack(out).name, "Zoë’s");

        QStringList checked;
        for (const QJsonObject &line : runProgram({"check", "--json", out}).json())
            checked << QString::number(line["level"].toInt()) + line["name"].toString();
        QCOMPARE(checked, QStringList({"1pen", "2L1", "3L2", "4pen"}));
    }

    void aBrokenLevelIsNamedAndNothingIsWritten()
    {
        const Scratch scratch;
        const QString broken =
            scratch.write("a.snakepack", typedPack(3).replace("seed: 2", "seed: x"));
        const ProgramRun run = runProgram({"pack", scratch.path("b.snakepack"), broken});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains("a.snakepack:17:"), qPrintable(run.errors));
        QVERIFY(!QFile::exists(scratch.path("b.snakepack")));
        QCOMPARE(runProgram({"check", broken}).status, 1);
        QCOMPARE(runProgram({"simulate", broken, "--level", "3", "--moves", ".."}).status, 0);
    }

    void solveTellsOfEachLevel()
    {
        const Scratch scratch;
        const QString sheds =
            scratch.write("a.xsb", "######\n#@$ .#\n######\n\n#####\n#@.$#\n#####\n");
        const ProgramRun run = runProgram({"solve", sheds, "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json().at(0)["moves"], "RR");
        QCOMPARE(run.json().at(1)["result"], "unsolvable");
        QCOMPARE(run.json().at(1)["level"], 2);
        QCOMPARE(runProgram({"simulate", sheds, "--level", "1", "--moves", "UR.R", "--json"})
                     .json()
                     .at(0)["outcome"],
                 "won");
        QCOMPARE(runProgram({"simulate", sheds, "--level", "1", "--rivals", "1"}).status, 2);

        const QString realTime = scratch.write("b.snakepack", typedPack(1));
        QVERIFY(runProgram({"solve", realTime}).errors.contains("turn-based=on"));
        QCOMPARE(
            runProgram({"solve", realTime, "--set", "turn-based=on", "--set", "foods=0"}).status,
            0);
    }

    void oneLevelIsTakenByItsNumber()
    {
        const Scratch scratch;
        const QString pack = scratch.write("a.snakepack", typedPack(3));
        QVERIFY(runProgram({"convert", pack, "-", "--level", "2"}).output.contains("name: L2\n"));
        QCOMPARE(runProgram({"convert", pack, scratch.path("b.snakepack")}).status, 0);
        QCOMPARE(loadPack(scratch.path("b.snakepack")).name, "Five");

        QVERIFY(runProgram({"convert", pack, "-", "--level", "4"}).errors.contains("3 levels"));
        QVERIFY(runProgram({"simulate", pack, "--moves", "."}).errors.contains("--level"));
        QCOMPARE_NE(runProgram({"convert", pack, pack, "--level", "1"}).status, 0);
        QCOMPARE(contentsOf(pack), typedPack(3));
    }

    void aCutIsReportedOnce()
    {
        const Scratch scratch;
        const ProgramRun run =
            runProgram({"check", scratch.write("a.snakepack", typedPack(2, "levels: 3\n"))});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output.count("The pack was cut short"), 1);
        QCOMPARE(run.output.count(": ok: "), 1);
    }
};

QSNAKE_TEST(TestPackCommands, QCoreApplication)
#include "tst_pack_commands.moc"
