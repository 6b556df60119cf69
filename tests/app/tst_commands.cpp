#include "core/storage/files.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QProcess>
#include <QTest>

using namespace qsnake;

namespace {

const QByteArray hallLevel = "qsnake level 1\nname: Hall ü\nwrap: vertical\ngoal: 9\n"
                             "start: 2,1 right 3\nfood: 4,1 speed\nfood: 0,3 plain\nmap:\n"
                             ".......\n......#\n.......\n.......\n";

QJsonObject parsed(const char *json)
{
    return QJsonDocument::fromJson(QByteArray(json).replace('\'', '"')).object();
}

} // namespace

class TestCommands : public QObject
{
    Q_OBJECT

private slots:
    void helpAndVersion()
    {
        for (const QString command :
             {"", "edit", "check", "convert", "simulate", "replay", "pack", "solve", "generate"}) {
            const ProgramRun run = runProgram((command + " --help").split(' ', Qt::SkipEmptyParts));
            QCOMPARE(run.status, 0);
            QVERIFY(run.output.startsWith("Usage: qsnake " + command));
        }
        QVERIFY(runProgram({"--version"}).output.startsWith("qsnake 0."));
    }

    void wrongCalls_data()
    {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *call, const char *cause) { QTest::newRow(call) << cause; };
        row("--nonsense", "nonsense");
        row("--preset pink", "standard, lime, violet, ink");
        row("--seed -1", "--seed");
        row("a b", "“b”");
#ifdef Q_OS_LINUX
        row("--seed 1", "no display");
        row("edit", "no display");
#endif
        row("check", "LEVEL");
        row("convert a", "IN OUT");
        row("convert a b.jpg", ".png");
        row("generate", "OUT.snakepack");
        row("generate a.snake", ".snakepack");
        row("generate a.snakepack --grade tough", "easy, medium, hard");
        row("generate a.snakepack --count 0", "1 to 10000");
        row("simulate a --size 8x8 --moves .", "not both");
        row("simulate --size 3x8 --moves .", "4x4");
        row("simulate --size 8x99999999999 --moves .", "256x256");
        row("simulate --moves RX", "“X”");
        row("simulate --moves . --set speed", "RULE=VALUE");
        row("simulate --moves . --set speed=1", "no rule “speed”");
        row("simulate --moves . --set interval=39", "40 to 1000");
        row("simulate --moves . --set speed-food=maybe", "on or off");
        row("simulate --moves . --record -", "needs a file");
        row("simulate --moves . --games 0", "--games");
        row("simulate --moves . --seed 18446744073709551616", "--seed");
        row("simulate --moves . --seed 18446744073709551615 --games 2", "largest seed");
    }
    void wrongCalls()
    {
        QFETCH(QString, cause);
        const ProgramRun run = runProgram(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QCOMPARE(run.errors.count('\n'), 1);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
    }

    void aBadFileGetsOneMessage()
    {
        const Scratch scratch;
        const QString bad =
            QDir::toNativeSeparators(scratch.write("bad.snake", hallLevel + "...\n"));
        const QString target = scratch.write("target.snake", "old");
        for (const QStringList &call : {QStringList{bad},
                                        {"edit", bad},
                                        {"convert", bad, target},
                                        {"simulate", bad, "--moves", "."}}) {
            const ProgramRun run = runProgram(call);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.startsWith(bad + ":13: error: "), qPrintable(run.errors));
            QCOMPARE(run.errors.count('\n'), 1);
        }
        QCOMPARE(contentsOf(target), "old");
    }

    void checkGivesEachFileItsLine()
    {
        const Scratch scratch;
        const QString odd =
            scratch.write("odd.snake", QByteArray(hallLevel).replace("goal", "x:\ngoal"));
        QCOMPARE(runProgram({"check", odd}).status, 0);

        const ProgramRun run = runProgram({"check", scratch.path("none"), odd, "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json().size(), 2);
        QCOMPARE(run.json().at(0)["ok"], false);
        QCOMPARE(run.json().at(0)["problems"][0]["code"], "unreadable");

        QJsonObject report = run.json().at(1);
        QJsonObject problem = report.take("problems")[0].toObject();
        QCOMPARE(report.take("file"), odd);
        QCOMPARE(report,
                 parsed("{'ok':true,'name':'Hall ü','width':7,'height':4,'wrap':'vertical'}"));
        QVERIFY(problem.take("message").toString().contains("“x”"));
        QCOMPARE(problem, parsed("{'severity':'warning','code':'unknown-key','line':4}"));
    }

    void aLevelsTextCannotSteerTheTerminal()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("a.snake", QByteArray(hallLevel).replace("Hall", "\x1b[2J"));
        QVERIFY(runProgram({"check", path}).output.contains("\uFFFD[2J"));
    }

    void convert()
    {
        const Scratch scratch;
        const QString typed = scratch.write(
            "typed.snake",
            "Title\r\n" + QByteArray(hallLevel).replace("\n", " \r\n").replace("goal:", "GOAL ="));
        const QByteArray tidied = QByteArray(hallLevel).replace("name:", "; Title\nname:");
        QCOMPARE(runProgram({"convert", typed, "-"}).output, tidied);
        const ProgramRun inPlace = runProgram({"convert", typed, typed});
        QCOMPARE(inPlace.status, 0);
        QCOMPARE(inPlace.errors, "");
        QCOMPARE(contentsOf(typed), tidied);
        QCOMPARE(runProgram({"convert", typed, scratch.path("no/such.snake")}).status, 1);

        QCOMPARE(runProgram({"convert", typed, scratch.path("a.png")}).status, 0);
        const QImage picture(scratch.path("a.png"));
        QCOMPARE(picture.size(), QSize(7 * 32 + 16, 4 * 32 + 16));
        QCOMPARE(picture.pixelColor(8 + 6 * 32 + 16, 8 + 32 + 12), QColor("#55705c")); // the wall
    }

    void simulateFollowsTheMoves()
    {
        const Scratch scratch;
        const QString hall = scratch.write("hall.snake", hallLevel);
        QCOMPARE(
            runProgram({"simulate", hall, "--moves", "..U.", "--json"}).json(),
            {parsed("{'seed':'1','outcome':'playing','timeMs':448,"
                    "'foods':[{'cell':[0,3],'kind':'plain'}],'snakes':[{'alive':true,'moves':4,"
                    "'score':20,'heading':'up','body':[[4,3],[4,0],[4,1],[3,1]]}]}")});
        QCOMPARE(
            runProgram(
                {"simulate", hall, "--moves", "......U", "--set", "speed-food=off", "--json"})
                .json(),
            {parsed("{'seed':'1','outcome':'lost','timeMs':560,"
                    "'foods':[{'cell':[0,3],'kind':'plain'}],'snakes':[{'alive':false,'moves':3,"
                    "'cause':'wall','score':10,'heading':'right',"
                    "'body':[[5,1],[4,1],[3,1],[2,1]]}]}")});
    }

    void simulateTakesSizesPresetsAndSeeds()
    {
        const QList<QJsonObject> games =
            runProgram({"simulate", "--size", "9x6", "--preset", "ink", "--moves", "U", "--games",
                        "2", "--seed", "18446744073709551614", "--json"})
                .json();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[1]["seed"], "18446744073709551615");
        QCOMPARE(games[1]["timeMs"], 50);
        QCOMPARE(games[1]["snakes"][0]["body"][0], (QJsonArray{4, 2}));
        QVERIFY(runProgram({"simulate", "--preset", "lime", "--moves", ".."})
                    .output.contains("score 10"));
    }

    void replayEndsAsTheRecordedGameDid()
    {
        const Scratch scratch;
        const QString path = scratch.path("a.snakereplay");
        const ProgramRun played = runProgram(
            {"simulate", "--preset", "violet", "--moves", "U.L..D", "--record", path, "--json"});
        QCOMPARE(played.json().at(0)["snakes"][0]["moves"], 6);
        QCOMPARE(runProgram({"replay", path, "--json"}).output, played.output);

        scratch.write("a.snakereplay", contentsOf(path).replace("0U", "0D"));
        const ProgramRun changed = runProgram({"replay", path, "--json"});
        QCOMPARE(changed.status, 1);
        QCOMPARE(changed.json().at(0)["ok"], false);
        QCOMPARE(changed.json().at(0)["problems"][0]["code"], "bad-checksum");
        QCOMPARE(runProgram({path}).status, 1);
    }

    void commandsIgnoreTheSettings()
    {
        QCoreApplication::setApplicationName("qsnake");
        const QString settings = UserFolders::standard().settingsFile();
        QVERIFY(!saveFileWithFolder(settings, "[rules]\ninterval=999\n"));
        const ProgramRun run = runProgram({"simulate", "--moves", ".", "--json"});
        QVERIFY(QFile::remove(settings));
        QCOMPARE(run.json().at(0)["timeMs"], 140);
    }

    void pathsMayBeInAnyScript()
    {
        const Scratch scratch;
        const QString grid =
            scratch.write("Zoé 的 files/été 蛇.txt", "######\n#.@..#\n#....#\n######\n");
        const QString level = scratch.path("Zoé 的 files/贪吃 à.snake");
        QCOMPARE(runProgram({"convert", grid, level}).status, 0);
        QVERIFY(contentsOf(level).contains("name: été 蛇\n"));
        QCOMPARE(runProgram({"convert", level, "-"}).output, QString(contentsOf(level)));
        QCOMPARE(runProgram({"check", "--json", level}).json().value(0)["file"], level);
    }

#ifdef Q_OS_WIN
    void wildcardsNameFiles()
    {
        const Scratch scratch;
        for (const char *name : {"b.txt", "A.TXT", "c.md"})
            scratch.write(name, "######\n#.@..#\n#....#\n######\n");
        const QList<QJsonObject> lines =
            runProgram({"check", "--json", scratch.path("*.txt")}).json();
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0]["file"], scratch.path("A.TXT"));
        QCOMPARE(runProgram({"check", scratch.path("*.snake")}).status, 1);
    }
#endif

    void noFileOfAnotherKindIsReplaced()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        const QString level = scratch.write("a.snake", hallLevel);
        const QByteArray replay = contentsOf(fixture("replays-1/ink.snakereplay"));
        const QString untidy = scratch.write("d.snake", hallLevel + QByteArray("; mine"));
        QVERIFY(QFile::link(untidy, scratch.path("link.snake")));
        const QList<std::pair<QStringList, QString>> calls{
            {{"simulate", "--record", level}, "not a replay"},
            {{"simulate", level, "--record", level}, "not a replay"},
            {{"simulate", "--record", scratch.write("b.snakereplay", "notes")}, "not a replay"},
            {{"convert", level, scratch.write("b.snake", replay)}, "--force"},
            {{"convert", level, scratch.write("b.png", hallLevel)}, "--force"},
            {{"convert", untidy, level}, "--force"},
            {{"convert", untidy, scratch.path("link.snake")}, "--force"},
        };
        for (const auto &[call, cause] : calls) {
            const QByteArray before = contentsOf(call.last());
            const ProgramRun run = runProgram(call);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
            QCOMPARE(contentsOf(call.last()), before);
        }
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(runProgram({"convert", level, scratch.path("c.png")}).status, 0);
            QCOMPARE(runProgram({"convert", level, scratch.path("c.snake")}).status, 0);
            QCOMPARE(runProgram({"simulate", level, "--record", scratch.path("c")}).status, 0);
        }
    }

    void aSeriesStopsOnceItsOutputIsLost()
    {
        SKIP_WITHOUT_POSIX();
        if (!QFile::exists("/dev/full"))
            QSKIP("This needs /dev/full.");
        QProcess series;
        series.setStandardOutputFile("/dev/full");
        series.start(QSNAKE_PROGRAM,
                     {"simulate", "--size", "12x12", "--games", "1000000", "--json"});
        QVERIFY(series.waitForFinished(60'000)); // all of them would take hours
        QCOMPARE(series.exitCode(), 1);
        QCOMPARE(series.readAllStandardError(), "qsnake: Cannot write to standard output.\n");
    }

    void oddFileNames()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        scratch.write("./:x.snake", hallLevel);
        const auto shell = [&scratch](const QString &script) {
            QProcess process;
            process.setWorkingDirectory(scratch.path());
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start("sh", {"-c", script + "; echo $?", QSNAKE_PROGRAM});
            process.waitForFinished();
            return QString(process.readAll());
        };
        QCOMPARE(shell("$0 convert :x.snake :y.snake && $0 check :y.snake"),
                 ":y.snake: ok: “Hall ü”, 7×4\n0\n");
        QVERIFY(shell("$0 simulate :x.snake --record :r && $0 replay :r").endsWith("\n0\n"));

        const QString latin = "$(printf 'Zo\\353.snake')";
        QVERIFY(
            shell("$0 convert :x.snake " + latin).endsWith("not UTF-8, so it needs another.\n1\n"));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files).size(), 3);
        QVERIFY(shell("cp ./:x.snake " + latin + "; $0 check " + latin).contains("not UTF-8"));
    }

    void simulatePlaysModesAndALevelsOwnRules()
    {
        const QJsonObject trail =
            runProgram({"simulate", "--size", "6x4", "--mode", "trail", "--moves", "...", "--json"})
                .json()
                .at(0);
        QCOMPARE(trail,
                 parsed("{'seed':'1','outcome':'lost','end':'crash','timeMs':420,'foods':[],"
                        "'pieces':[],'holes':[],'newWalls':[],'snakes':[{'alive':false,'moves':2,"
                        "'meals':0,'cause':'edge','score':2,'heading':'right',"
                        "'body':[[5,2],[4,2],[3,2],[2,2]]}]}"));

        const Scratch scratch;
        const QString level =
            scratch.write("a.snake", QByteArray(hallLevel)
                                         .replace("level 1", "level 2\nseed: 8\nrule: foods=0")
                                         .replace("goal: 9", "goal: 2"));
        QCOMPARE(runProgram({"simulate", level, "--games", "2", "--json"}).json().at(1)["seed"],
                 "8");
        QCOMPARE(runProgram({"simulate", level, "--seed", "3", "--json"}).json().at(0)["seed"],
                 "3");
        QCOMPARE(runProgram({"simulate", level, "--mode", "sprint"}).status, 2);
        QVERIFY(runProgram({level, "--mode", "sprint"}).errors.contains("does not fit"));
        QVERIFY(runProgram({"simulate", "--mode", "x"}).errors.contains("classic, sprint"));
    }

    void theColoursOfAFlatPictureAreSymbols()
    {
        const Scratch scratch;
        const QByteArray xpm = R"(/* XPM */
static char *yard[] = {"5 4 4 1", "w c #508232", "b c #000000", ". c None", "o c #C80000",
"wwwwb", "w.o.w", "w...w", "wwwww"};
)";
        const QString png = scratch.path("yard.png");
        QVERIFY(QImage::fromData(xpm).save(png));
        for (const QString &picture : {png, scratch.write("yard.xpm", xpm)}) {
            const ProgramRun unclear = runProgram({"convert", picture, "-"});
            QCOMPARE(unclear.status, 1);
            QVERIFY(unclear.errors.contains("“508232”, “000000”, “ffffff”, “c80000”"));
            QVERIFY(runProgram(
                        {"convert", picture, "-", "--wall", "508232,000000", "--start", "#C80000"})
                        .output.endsWith("start: 2,1 right 3\nmap:\n#####\n#...#\n#...#\n#####\n"));
        }
        QCOMPARE(runProgram({"convert", png, "-", "--wall", "508232", "--start", "123456"}).status,
                 2);
    }

    void convertTakesGridsAndPictures()
    {
        const Scratch scratch;
        const QString grid = scratch.write("grid.dat", "WWWWW\nW.&.W\nW..oW\nWWWWW\n");
        QCOMPARE(runProgram({"convert", grid, "-"}).status, 1);
        QVERIFY(runProgram({"convert", grid, "-", "--wall", "W", "--start", "&"})
                    .output.endsWith("start: 2,1 right 3\nmap:\n#####\n#...#\n#...#\n#####\n"));

        QImage image(600, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(0, 0, 600, 100, Qt::black);
        const QString picture = scratch.path("logo.png");
        QVERIFY(image.save(picture));
        QCOMPARE(runProgram({"check", picture}).status, 1);
        QVERIFY(runProgram({"convert", picture, "-", "--size", "6x4"})
                    .output.endsWith("map:\n######\n......\n......\n......\n"));
        QCOMPARE(runProgram({"convert", picture, picture, "--size", "6x4"}).status, 1);
        QCOMPARE(QImage(picture).size(), image.size());

        for (const QStringList &wrong : {QStringList{grid, "--wall", "W", "--size", "6x4"},
                                         {grid, "--wall", "W", "--start", "S"},
                                         {picture, "--size", "6"},
                                         {picture, "--size", "6x4", "--wall", "W"}})
            QCOMPARE(runProgram(QStringList{"convert"} + wrong + QStringList{"-"}).status, 2);
    }
};

QSNAKE_TEST(TestCommands, QCoreApplication)
#include "tst_commands.moc"
