#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "tests/support/extremes.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace qsnake;

namespace {

constexpr int largestSide = limits::maxSide;

Level emptyLargestLevel()
{
    return {.wrap = Wrap::Both, .map = Grid<Tile>({largestSide, largestSide})};
}

Level mostOfEverything()
{
    Level level = emptyLargestLevel();
    for (int row = 0; row < limits::maxStarts; ++row)
        level.starts.push_back({{largestSide - 1, row}, Direction::Right, limits::maxStartLength});
    for (int food = 0; food < limits::maxPlacedFoods; ++food)
        level.foods.push_back({level.map.cellAt(10 * largestSide + food)});
    for (int pair = 0; pair < limits::maxPortals; ++pair)
        level.portals.push_back({{2 * pair, 100}, {2 * pair, 200}});
    return level;
}

Level mostRooms()
{
    Level level = emptyLargestLevel();
    for (const Cell cell : level.map.cells())
        level.map[cell] = (cell.x + cell.y) % 2 == 0 ? Tile::Wall : Tile::Floor;
    return level;
}

/// A level of just under 1 MiB, most of which is `line` over and over below the header.
QByteArray paddedWith(const QByteArray &line)
{
    QByteArray text = writeLevel(emptyLargestLevel());
    const qsizetype count = (limits::maxLevelBytes - text.size()) / line.size();
    return text.insert(text.indexOf('\n') + 1, line.repeated(count));
}

/// Speed foods put the snakes out of step, so that each move is an instant of its own.
GameSetup sixOutOfStep()
{
    GameSetup setup = endlessSetup(largestSide, limits::maxStarts, {.boostPercent = 90});
    for (int row = 0; row < limits::maxStarts; ++row) {
        for (int food = 0; food < row; ++food)
            setup.level.foods.push_back({{10 + food, row}, FoodKind::Speed});
    }
    return setup;
}

/// A snake winds over half of the largest board, and then eats 1,000 reverse foods in a row.
RecordedGame mostSwaps()
{
    constexpr int half = limits::maxPlacedFoods / 2;
    constexpr int length = largestSide * largestSide / 2;
    Level level = emptyLargestLevel();
    const auto wayAt = [](Cell cell) {
        return (cell.x + cell.y) % largestSide == largestSide - 1 ? Direction::Down
                                                                  : Direction::Right;
    };
    std::vector<Cell> path{{0, 0}};
    for (const Terrain terrain(level); std::ssize(path) < length + 2 * half;)
        path.push_back(terrain.neighbour(path.back(), wayAt(path.back())).cell);
    level.starts = {{path[half], Direction::Right, length}};
    for (int food = 0; food < half; ++food) {
        level.foods.push_back({path[food], FoodKind::Reverse});
        level.foods.push_back({path[half + length + food], FoodKind::Reverse});
    }

    RecordedGame game({level});
    const auto moveTo = [&game](Cell target) {
        const Cell head = game.game().snakes().front().body.head().cell;
        for (const Direction direction : allDirections) {
            if (game.game().terrain().neighbour(head, direction).leadsTo(target))
                game.press(0, direction);
        }
        game.advance();
    };
    for (int place = half + 1; place < half + length; ++place)
        moveTo(path[place]);
    for (int food = 0; food < half; ++food) {
        moveTo(path[half + length + food]);
        moveTo(path[half - 1 - food]);
    }
    return game;
}

} // namespace

/// The slowest files known inside the limits, and past them.
class BenchLimits : public QObject
{
    Q_OBJECT

private slots:
    void checkLevel_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a dead end of 32,892 cells") << writeLevel(longestDeadEnd());
        QTest::newRow("the most and longest starts, foods and portals")
            << writeLevel(mostOfEverything());
        QTest::newRow("no start on an empty board") << writeLevel(emptyLargestLevel());
        QTest::newRow("no start and 32,768 rooms") << writeLevel(mostRooms());
        QTest::newRow("1 MiB of unknown keys") << paddedWith("a:\n");
        QTest::newRow("1 MiB of repeated keys") << paddedWith("goal:1\n");
        QTest::newRow("1 MiB of empty lines") << paddedWith("\r");
    }
    void checkLevel()
    {
        QFETCH(QByteArray, bytes);
        QBENCHMARK {
            QVERIFY(readLevel(bytes, {}).level);
        }
    }

    void refuseReplay_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto justOver = [](const char *name, const GameSetup &setup) {
            const Millis end = 140ms * (limits::maxReplayMoves / setup.snakeCount() + 1);
            QTest::newRow(name) << replayClaiming(setup, end);
        };
        QTest::newRow("years of play") << replayClaiming(endlessSetup(4, 1), std::chrono::years(3));
        justOver("just over 10 million moves, 4x4", endlessSetup(4, 1));
        justOver("the same on 256x256", endlessSetup(largestSide, 1));
        justOver("the same with six snakes", endlessSetup(largestSide, limits::maxStarts));
        justOver("the same with six snakes out of step", sixOutOfStep());
        QTest::newRow("16 MiB of nested arrays") << deepAndWideJson();
    }
    void refuseReplay()
    {
        QFETCH(QByteArray, bytes);
        QBENCHMARK {
            QVERIFY(readReplay(bytes).problem.value().code != ProblemCode::BadChecksum);
        }
    }

    void readReplayOfALongSnakeSwapping()
    {
        const RecordedGame game = mostSwaps();
        QCOMPARE(game.game().snakes().front().score, 30 * limits::maxPlacedFoods);
        const QByteArray bytes = *writeReplay(game);
        QBENCHMARK {
            QVERIFY(readReplay(bytes).game);
        }
    }
};

QSNAKE_TEST(BenchLimits, QCoreApplication)
#include "bench_limits.moc"
