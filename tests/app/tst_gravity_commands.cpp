#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace qsnake;

namespace {

/// The wide crate lies on the second snake, and comes down once that has moved on.
const QByteArray pierLevel = "qsnake level 3\nname: Pier\nrule: gravity=on\n"
                             "snake: 4,2 3,2\nsnake: 1,2 0,2\nfood: 5,2\nexit: 6,2\n"
                             "crate: 0,1 1,0 0,0\nmap:\n.......\n.......\n.......\n######*\n";

QByteArray compactText(const QJsonValue &array)
{
    return QJsonDocument(array.toArray()).toJson(QJsonDocument::Compact);
}

} // namespace

class TestGravityCommands : public QObject
{
    Q_OBJECT

private slots:
    void digitsChooseTheSnakeAndEachHasItsOwnMoves()
    {
        const Scratch scratch;
        const QString level = scratch.write("pier.snake", pierLevel);
        // The last move is one of a snake that has left.
        const QJsonObject game =
            runProgram({"simulate", level, "--moves", "RR2rr1R", "--json"}).json().value(0);
        QCOMPARE(game["outcome"], "playing");
        QCOMPARE(game["snakes"][0]["moves"], 2);
        QCOMPARE(game["snakes"][0]["alive"], true);
        QCOMPARE(compactText(game["snakes"][0]["body"]), "[]");
        QCOMPARE(game["snakes"][1]["moves"], 2);
        QCOMPARE(compactText(game["snakes"][1]["body"]), "[[3,2],[2,2]]");
        QCOMPARE(compactText(game["pieces"]),
                 R"([{"cell":[6,2],"kind":"exit"},)"
                 R"({"cell":[0,1],"cells":[[0,1],[1,1],[0,2]],"kind":"crate"}])");
    }

    void theSolversMovesWinAndTheirReplayIsVerified()
    {
        const Scratch scratch;
        const QString level = scratch.write("pier.snake", pierLevel);
        const QString replay = scratch.write("pier.snakereplay", {});
        const QString moves =
            runProgram({"solve", level, "--json"}).json().value(0)["moves"].toString();
        const ProgramRun run =
            runProgram({"simulate", level, "--moves", moves, "--record", replay});
        QVERIFY2(run.output.contains(": won,") && run.output.contains("moves 6,"),
                 qPrintable(run.output));
        QCOMPARE(runProgram({"replay", replay}).output, run.output);
        QCOMPARE(runProgram({"simulate", level}).output, run.output);
    }

    void aDeathHasItsCauseWhicheverSnakeItIs()
    {
        const Scratch scratch;
        const QString link =
            scratch.write("link.txt", "#level=HyRr4JK1&4&4?4*701122/s0?8/s1?9/#replay=nmGTi8PB&1r");
        QVERIFY(runProgram({"replay", link}).output.contains("lost (spike)"));
        const QJsonObject game =
            runProgram({"simulate", link, "--moves", "2R", "--json"}).json().value(0);
        QCOMPARE(game["end"], "crash");
        QCOMPARE(game["snakes"][0]["alive"], true);
        QCOMPARE(game["snakes"][1]["cause"], "spike");
    }

    void whatGravityRulesOutIsAWrongCall()
    {
        const Scratch scratch;
        const QString level = scratch.write("pier.snake", pierLevel);
        const QList<std::pair<QStringList, QString>> calls{
            {{"simulate", level, "--moves", "3R"}, "has 2 snakes"},
            {{"simulate", level, "--moves", "0R"}, "snake 0"},
            {{"simulate", "--moves", "1R"}, "under gravity"},
            {{"simulate", level, "--rivals", "1"}, "one player"},
            {{"simulate", level, "--set", "twin=on"}, "does not work with gravity"},
            {{"simulate", "--set", "gravity=on"}, "Only the level"},
            {{"solve", level, "--set", "gravity=off"}, "Only the level"}};
        for (const auto &[arguments, cause] : calls) {
            const ProgramRun run = runProgram(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        }
    }
};

QSNAKE_TEST(TestGravityCommands, QCoreApplication)
#include "tst_gravity_commands.moc"
