#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QJsonArray>
#include <QTest>

#include <cmath>

using namespace qsnake;

namespace {

ProgramRun simulate(const QString &options, const QStringList &more = {})
{
    return runProgram(("simulate " + options).split(' ') + more);
}

QJsonObject snakeIn(const QJsonObject &game, int index = 0)
{
    return game["snakes"][index].toObject();
}

} // namespace

class TestSimulate : public QObject
{
    Q_OBJECT

private slots:
    void theAutopilotFillsTheBoard()
    {
        const ProgramRun run = simulate("--size 6x6 --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
        const QJsonObject game = run.json().value(0);
        QCOMPARE(game["outcome"], "won");
        QCOMPARE(snakeIn(game)["body"].toArray().size(), 36);
    }

    void aLevelsRivalsPlayUnlessTheOptionSaysOtherwise()
    {
        const Scratch scratch;
        const QByteArray level = "qsnake level 3\nname: Duel\ngoal: 5\nstart: 1,0 right 2\n%1map:\n"
                                 + QByteArray("..........\n").repeated(10);
        const QString own =
            scratch.write("own.snake", QByteArray(level).replace("%1", "rivals: 2 hard\n"));
        const QString none = scratch.write("none.snake", QByteArray(level).replace("%1", ""));
        const auto snakes = [](const QString &options, const QString &path) {
            return simulate(options, {path}).json().value(0)["snakes"].toArray();
        };
        QCOMPARE(snakes("--json", own).size(), 3);
        QCOMPARE(snakes("--json", own), snakes("--json --rivals 2 --strength hard", none));
        QCOMPARE(snakes("--json --strength easy", own),
                 snakes("--json --rivals 2 --strength easy", none));
        QCOMPARE(snakes("--json --rivals 0", own), snakes("--json", none));
    }

    void theAutopilotGivesUp()
    {
        // Two loops and a bridge: a snake too long to turn in the far loop cannot eat there.
        const Scratch scratch;
        const QString level =
            scratch.write("bridge.snake", "qsnake level 1\nstart: 5,0 right 6\nmap:\n"
                                          "......####\n.####.####\n.####.....\n......##..\n");
        const QJsonObject game = simulate("--json --set reverse-food=off", {level}).json().value(0);
        QCOMPARE(game["outcome"], "playing");
        QCOMPARE_GE(snakeIn(game)["moves"].toInt(), 400);
    }

    void gamesComeInOrderAndEqualSingleOnes()
    {
        const QList<QJsonObject> games = simulate("--size 6x4 --seed 5 --games 70 --json").json();
        QCOMPARE(games.size(), 70);
        for (int index = 0; index < games.size(); ++index)
            QCOMPARE(games[index]["seed"], QString::number(5 + index));
        QCOMPARE(games.last(), simulate("--size 6x4 --seed 74 --json").json().value(0));
    }

    void aSeriesEndsWithItsFigures()
    {
        const ProgramRun run = simulate("--size 6x6 --games 2 --json");
        const int first = snakeIn(run.json().value(0))["moves"].toInt();
        const int second = snakeIn(run.json().value(1))["moves"].toInt();
        const QString summary =
            QString("won 2 of 2, lost 0, drawn 0, unfinished 0\n"
                    "moves to win: mean %1, standard deviation %2, least %3, most %4\n")
                .arg((first + second) / 2.0, 0, 'f', 1)
                .arg(std::abs(first - second) / std::sqrt(2.0), 0, 'f', 1)
                .arg(std::min(first, second))
                .arg(std::max(first, second));
        QCOMPARE(run.errors, summary);

        const ProgramRun asText = simulate("--size 6x6 --games 2");
        QCOMPARE(asText.errors, "");
        QCOMPARE(asText.output.count('\n'), 4);
        QVERIFY(asText.output.endsWith(summary));
    }

    void aSeriesWithoutAWinHasNoMean()
    {
        QVERIFY(simulate("--size 4x4 --games 3 --moves ....")
                    .output.endsWith("won 0 of 3, lost 3, drawn 0, unfinished 0\n"));
    }

    void rivalsJoinIn()
    {
        const QJsonObject game = simulate("--rivals 5 --strength easy --json").json().value(0);
        QCOMPARE(game["snakes"].toArray().size(), 6);
        QVERIFY(game["outcome"] != "playing");
        QVERIFY(game != simulate("--rivals 5 --strength HARD --json").json().value(0));
    }

    void movesSteerTheFirstSnakeAmongRivals()
    {
        const QJsonObject game = simulate("--rivals 1 --moves U.L --json").json().value(0);
        QCOMPARE(game["outcome"], "playing");
        QCOMPARE(snakeIn(game)["body"].toArray().first().toArray(), QJsonArray({5, 7}));
        QCOMPARE(snakeIn(game, 1)["moves"], 3);
    }

    void aRecordingReplaysToTheSameEnd_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("the autopilot") << "--size 8x6 --preset violet";
        QTest::newRow("a match") << "--size 16x12 --rivals 3";
        QTest::newRow("unfinished") << "--rivals 1 --moves U.L";
    }
    void aRecordingReplaysToTheSameEnd()
    {
        QFETCH(QString, options);
        const Scratch scratch;
        const QString path = scratch.path("game.snakereplay");
        const ProgramRun run = simulate(options + " --json --record", {path});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, simulate(options + " --json").output);
        QCOMPARE(runProgram({"replay", path, "--json"}).output, run.output);
    }

    void aRecordingThatCannotBeSavedIsAFailure()
    {
        const Scratch scratch;
        const ProgramRun run = simulate("--size 4x4 --record", {scratch.write("file", "") + "/a"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("file"));
    }

    void refusesWhatCannotBePlayed_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--rivals 6") << "0 to 5";
        QTest::newRow("--rivals 1 --strength mean") << "easy, normal, hard";
        QTest::newRow("--strength hard") << "--rivals";
        QTest::newRow("--games 2 --record a.snakereplay") << "one game";
    }
    void refusesWhatCannotBePlayed()
    {
        QFETCH(QString, cause);
        const ProgramRun run = simulate(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
    }

    void aCrashIntoAPieceIsNamed()
    {
        const Scratch scratch;
        const QString level = scratch.write(
            "door.snake",
            "qsnake level 2\nstart: 1,0 right 2\ndoor: 2,0 red\nmap:\n....\n....\n....\n....\n");
        const ProgramRun run = simulate("--moves ...", {level});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.contains("lost (door)"), qPrintable(run.output));
    }

    void aLevelWithoutRoomForRivalsIsABadFile()
    {
        const Scratch scratch;
        const QString level = scratch.write(
            "cell.snake", "qsnake level 1\nstart: 1,0 right 2\nmap:\n..##\n..##\n####\n####\n");
        const ProgramRun run = simulate("--rivals 3", {level});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("cell.snake: This level has no room for 4 snakes"));
    }
};

QSNAKE_TEST(TestSimulate, QApplication)
#include "tst_simulate.moc"
