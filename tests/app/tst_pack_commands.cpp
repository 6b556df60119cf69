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

    void checkPlaysOnlyOnRequest()
    {
        const Scratch scratch;
        const QByteArray puzzle = "qsnake level 2\nrule: turn-based=on\nrule: foods=0\npar: 2\n"
                                  "start: 0,0 right 1\nexit: 3,0\nmap:\n....\n....\n....\n....\n";
        const QString low = scratch.write("low.snake", puzzle);
        const QString pack = scratch.path("all.snakepack");
        runProgram({"pack", pack, scratch.write("a.snakepack", typedPack(1)), low});
        QCOMPARE(runProgram({"check", pack}).status, 0);

        const ProgramRun run = runProgram({"check", "--play", "--json", pack});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.errors, "");
        const QList<QJsonObject> lines = run.json();
        QVERIFY(lines.at(0)["ok"].toBool() && lines.at(0)["grade"].isString());
        QCOMPARE(lines.at(1)["result"], "winnable");
        QCOMPARE(lines.at(1)["shortest"], 3);
        QCOMPARE(lines.at(1)["problems"][0]["code"], "par-too-low");
        QVERIFY(runProgram({"check", "--play", low}).output.contains("error: Par is 2, but"));
    }

    void anExistingFileIsNotReplacedUnasked()
    {
        const Scratch scratch;
        const QString mine = scratch.write("mine.snakepack", typedPack(3));
        const QString other = scratch.write("other.snakepack", typedPack(1));
        const QString pen = scratch.write("pen.snake", "####\n..@.\n....\n####");
        for (const QStringList &call : {QStringList{"pack", mine, pen},
                                        {"pack", mine, other},
                                        {"pack", mine, mine + "#2"},
                                        {"convert", pen, mine},
                                        {"convert", other, mine}}) {
            const ProgramRun run = runProgram(call);
            QCOMPARE(run.status, 1);
            QVERIFY(run.errors.contains(QString("qsnake pack %1 %1 FILE").arg(mine)));
            QCOMPARE(contentsOf(mine), typedPack(3));
        }
        // It holds a drawing, whose own text the level would not keep.
        QCOMPARE(runProgram({"convert", pen, pen}).status, 1);
        QCOMPARE(runProgram({"convert", mine, pen, "--level", "1"}).status, 1);
        QVERIFY(contentsOf(pen).startsWith("####"));

        QCOMPARE(runProgram({"pack", mine, pen, "--force"}).status, 0);
        QCOMPARE(loadPack(mine).size(), 1);
        QCOMPARE(runProgram({"pack", mine, pen}).status, 0); // the same bytes
        QCOMPARE(runProgram({"convert", other, pen, "--level", "1", "--force"}).status, 0);
        QCOMPARE(loadLevel(pen).level.value().name, "L1");
    }

    void aPackKeepsItsWordsWhereverItStandsAmongTheInputs()
    {
        const Scratch scratch;
        const QString mine = scratch.write(
            "a.snakepack",
            typedPack(1, "name: Mine\nauthor: Zoë\ncomment: Hi\n; to do\n") + "; tight");
        QCOMPARE(
            runProgram({"pack", mine, scratch.write("b.snakepack", typedPack(2)), mine}).status, 0);
        const PackFile pack = loadPack(mine);
        QCOMPARE(QStringList({pack.name, pack.author, pack.comment}) + pack.notes,
                 QStringList({"Mine", "Zoë", "Hi", "to do"}));
        QCOMPARE(pack.read(3).level.value().notes, {"tight"});
    }

    void aBrokenLevelIsNamedAndTheOthersGoToANewFile()
    {
        const Scratch scratch;
        const QByteArray bytes = typedPack(3).replace("seed: 2", "seed: x");
        const QString broken = scratch.write("a.snakepack", bytes);
        const QString out = scratch.path("b.snakepack");
        const ProgramRun run = runProgram({"pack", out, broken});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains("a.snakepack:17:"), qPrintable(run.errors));
        QVERIFY(run.errors.contains("level 2 is left out"));
        QCOMPARE(loadPack(out).size(), 2);
        QCOMPARE(loadPack(out).read(2).level.value().name, "L3");

        QCOMPARE(runProgram({"convert", broken, broken, "--force"}).status, 1);
        QCOMPARE(contentsOf(broken), bytes);
        QCOMPARE(runProgram({"pack", scratch.path("c.snakepack"), out, "missing"}).status, 1);
        QVERIFY(!QFile::exists(scratch.path("c.snakepack")));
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

    void noTextOfAFileSteersTheTerminal()
    {
        const Scratch scratch;
        const QString pack = scratch.write(
            "a.snakepack", typedPack(1, "; \x1b[2J\n").replace("L1", "a\x1b[2J\xc2\x9b\x7fz"));
        const QString picture = scratch.write(
            "a.xpm", "/* XPM */\nstatic char *a[] = {\n\"4 4 1 1\",\n\"a \x1b[2J\",\n};\n");
        for (const QStringList &call : {QStringList{"convert", pack, "-"},
                                        {"convert", pack, "-", "--level", "1"},
                                        {"check", pack, "--json"},
                                        {"check", picture}}) {
            const ProgramRun run = runProgram(call);
            QVERIFY(!run.output.isEmpty());
            QVERIFY(!(run.output + run.errors).contains(QRegularExpression(R"([\x1b\x7f\x9b])")));
        }
        QCOMPARE(runProgram({"check", pack, "--json"}).json().at(0)["name"],
                 "a\x1b[2J\xc2\x9b\x7fz");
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
