#include "core/ai/crew.h"
#include "core/board/extra_starts.h"
#include "core/board/generator.h"
#include "tests/support/boards.h"

#include <QTest>

#include <ctime>

using namespace qsnake;

namespace {

Level emptyBoard(int side, int length = 2)
{
    return {.starts = {{{side / 2, side / 2}, Direction::Right, length}},
            .map = Grid<Tile>({side, side})};
}

Crew crewFor(const Game &game)
{
    Crew crew;
    crew.add(0, makeAutopilot(game, 0));
    crew.addRivals(game, Strength::Hard);
    return crew;
}

void steerWith(Crew &crew, Game &game)
{
    crew.steer(game, [&game](int snake, Direction way) { game.press(snake, way); });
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
            for (Crew crew = crewFor(game); !game.isOver(); game.advance())
                steerWith(crew, game);
            QCOMPARE(game.outcome(), Outcome::Won);
        }
    }

    void takeOverTheLargestBoard()
    {
        const Game game({emptyBoard(limits::maxSide)});
        QBENCHMARK {
            QVERIFY(makeAutopilot(game, 0));
        }
    }

    void slowestMove_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("rivals");
        QTest::addColumn<int>("moves");
        constexpr int side = limits::maxSide;
        Level maze = generateLevel(Layout::Maze, {side, side}, 1);
        maze.goal.reset();
        QTest::newRow("empty") << emptyBoard(side) << 0 << 60'000;
        QTest::newRow("a snake of 10,000") << emptyBoard(side, 10'000) << 0 << 20'000;
        QTest::newRow("maze") << maze << 0 << 60'000;
        QTest::newRow("six hard snakes together")
            << *withStartsFor(emptyBoard(side), 6) << 5 << 1000;
    }
    /// In CPU time, since a busy machine would otherwise decide the worst case.
    void slowestMove()
    {
        QFETCH(Level, level);
        QFETCH(int, rivals);
        QFETCH(int, moves);
        Game game({level, {}, 1, 1, rivals});
        Crew crew = crewFor(game);
        std::clock_t slowest = 0;
        for (; !game.isOver() && game.snakes().front().moves < moves; game.advance()) {
            const std::clock_t before = std::clock();
            steerWith(crew, game);
            slowest = std::max(slowest, std::clock() - before);
        }
        QCOMPARE(game.snakes().front().moves, moves);
        QTest::setBenchmarkResult(1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC,
                                  QTest::WalltimeMilliseconds);
    }
};

QTEST_GUILESS_MAIN(BenchAutopilot)
#include "bench_autopilot.moc"
