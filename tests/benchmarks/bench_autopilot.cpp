#include "core/ai/play_out.h"
#include "core/board/generator.h"
#include "core/board/starts.h"
#include "tests/support/boards.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <ctime>

using namespace qsnake;

namespace {

Level emptyBoard(int side, int length = 2)
{
    return {.starts = {{{side / 2, side / 2}, Direction::Right, length}},
            .map = Grid<Tile>({side, side})};
}

ComputerPlayers computersFor(const Game &game)
{
    ComputerPlayers computers;
    computers.setDriver(0, makeAutopilot(game, 0));
    computers.addRivals(game, Strength::Hard);
    return computers;
}

void steerWith(ComputerPlayers &computers, Game &game)
{
    computers.steer(game, [&game](int snake, Direction way) { game.press(snake, way); });
}

/// By the wall clock, whatever else the machine does would decide the worst case.
void reportCpuTime(std::clock_t ticks)
{
    QTest::setBenchmarkResult(1000.0 * static_cast<double>(ticks) / CLOCKS_PER_SEC,
                              QTest::WalltimeMilliseconds);
}

} // namespace

class BenchAutopilot : public QObject
{
    Q_OBJECT

private slots:
    void wholeGame_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("10x10") << 10;
        QTest::newRow("30x30") << 30;
    }
    void wholeGame()
    {
        QFETCH(int, side);
        QBENCHMARK {
            Game game({emptyBoard(side), rulesWith("speed-food=off reverse-food=off")});
            for (ComputerPlayers computers = computersFor(game); !game.isOver(); game.advance())
                steerWith(computers, game);
            QCOMPARE(game.outcome(), Outcome::Won);
        }
    }

    void walledBoards_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("rules");
        for (const QSize size : {QSize(10, 9), QSize(17, 15), QSize(24, 18)}) {
            QTest::addRow("%dx%d, plain", size.width(), size.height())
                << size << "speed-food=off reverse-food=off";
            QTest::addRow("%dx%d, three foods", size.width(), size.height()) << size << "";
        }
    }
    /// How many of 210 boards are filled, ten for each share of walls from 0 to 20%.
    void walledBoards()
    {
        QFETCH(QSize, size);
        QFETCH(QString, rules);
        int wins = 0;
        int crashes = 0;
        double moves = 0;
        double movesOnTour = 0;
        for (int seed = 1; seed <= 210; ++seed) {
            Game game({bentLoopLevel(size, seed % 21, seed), rulesWith(rules),
                       static_cast<std::uint64_t>(seed)});
            playOut(game, autopilotFor(game));
            wins += game.outcome() == Outcome::Won ? 1 : 0;
            crashes += game.snakes().front().crash ? 1 : 0;
            moves += game.snakes().front().moves;
            movesOnTour += meanMovesOnTour(game);
        }
        qInfo("%d crashes, and %.2f times the moves of following the tour", crashes,
              moves / movesOnTour);
        QTest::setBenchmarkResult(wins, QTest::Events);
    }

    void takeOverTheLargestBoard()
    {
        const Game game({emptyBoard(limits::maxSide)});
        constexpr int times = 20;
        const std::clock_t before = std::clock();
        for (int time = 0; time < times; ++time)
            QVERIFY(makeAutopilot(game, 0));
        reportCpuTime((std::clock() - before) / times);
    }

    void slowestMove_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("rivals");
        QTest::addColumn<int>("moves");
        constexpr int side = limits::maxSide;
        Level maze = generateLevel(WallPattern::Maze, {side, side}, 1);
        maze.goal.reset();
        QTest::newRow("empty") << emptyBoard(side) << 0 << 20'000;
        QTest::newRow("a snake of 10,000") << emptyBoard(side, 10'000) << 0 << 12'000;
        QTest::newRow("scattered walls") << bentLoopLevel({side, side}, 5, 1) << 0 << 20'000;
        QTest::newRow("maze") << maze << 0 << 20'000;
        QTest::newRow("six hard snakes together")
            << *withStartsFor(emptyBoard(side), 6) << 5 << 300;
    }
    void slowestMove()
    {
        QFETCH(Level, level);
        QFETCH(int, rivals);
        QFETCH(int, moves);
        Game game({level, {}, 1, 1, rivals});
        ComputerPlayers computers = computersFor(game);
        std::clock_t slowest = 0;
        for (; !game.isOver() && game.snakes().front().moves < moves; game.advance()) {
            const std::clock_t before = std::clock();
            steerWith(computers, game);
            slowest = std::max(slowest, std::clock() - before);
        }
        QCOMPARE(game.snakes().front().moves, moves);
        reportCpuTime(slowest);
    }

    void duels_data()
    {
        QTest::addColumn<Strength>("stronger");
        QTest::addColumn<Strength>("weaker");
        QTest::newRow("hard, easy") << Strength::Hard << Strength::Easy;
        QTest::newRow("hard, normal") << Strength::Hard << Strength::Normal;
        QTest::newRow("normal, easy") << Strength::Normal << Strength::Easy;
    }
    /// The stronger rival's wins in 200 games, in which the two take turns at each start.
    void duels()
    {
        QFETCH(Strength, stronger);
        QFETCH(Strength, weaker);
        const Level level = *withStartsFor(emptyBoard(20, 3), 2);
        int wins = 0;
        for (int seed = 1; seed <= 200; ++seed) {
            const int seat = seed % 2;
            Game game({level, {}, static_cast<std::uint64_t>(seed), 2});
            ComputerPlayers computers;
            computers.setDriver(seat, makeRival(game, seat, stronger));
            computers.setDriver(1 - seat, makeRival(game, 1 - seat, weaker));
            for (MoveBudget budget; !game.isOver() && !budget.isSpent(game); game.advance())
                steerWith(computers, game);
            wins += game.winner() == seat ? 1 : 0;
        }
        QTest::setBenchmarkResult(wins, QTest::Events);
    }
};

QSNAKE_TEST(BenchAutopilot, QCoreApplication)
#include "bench_autopilot.moc"
