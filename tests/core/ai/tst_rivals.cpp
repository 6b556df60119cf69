#include "core/ai/play_out.h"
#include "core/board/level_check.h"
#include "core/board/starts.h"
#include "core/random.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace qsnake;

namespace {

Level arena(int width, int height)
{
    return {.starts = {{{width / 4, height / 2}, Direction::Right, 3}},
            .map = Grid<Tile>({width, height})};
}

Game fought(Game game, const std::vector<Strength> &strengths)
{
    ComputerPlayers computers;
    for (int snake = 0; snake < std::ssize(strengths); ++snake)
        computers.setDriver(snake, makeRival(game, snake, strengths[snake]));
    for (MoveBudget budget; !game.isOver() && !budget.isSpent(game); game.advance())
        computers.steer(game, [&game](int snake, Direction way) { game.press(snake, way); });
    return game;
}

} // namespace

class TestRivals : public QObject
{
    Q_OBJECT

private slots:
    void theStrongerWinsMoreOften_data()
    {
        QTest::addColumn<Strength>("stronger");
        QTest::addColumn<Strength>("weaker");
        QTest::newRow("hard, normal") << Strength::Hard << Strength::Normal;
        QTest::newRow("normal, easy") << Strength::Normal << Strength::Easy;
    }
    void theStrongerWinsMoreOften()
    {
        QFETCH(Strength, stronger);
        QFETCH(Strength, weaker);
        const Level level = *withStartsFor(arena(14, 12), 2);
        int wins = 0;
        for (int round = 0; round < 100; ++round) {
            const int seat = round % 2;
            std::vector strengths(2, weaker);
            strengths[seat] = stronger;
            const Game game({level, {}, static_cast<std::uint64_t>(round), 2});
            wins += fought(game, strengths).winner() == seat ? 1 : 0;
        }
        QCOMPARE_GE(wins, 67);
    }

    void everyRivalFindsFoodBehindAWall()
    {
        for (const Strength strength : allStrengths) {
            const Game game = drawnGame("o>.#.f ...#.. ...#.. ......", "goal: 1");
            QCOMPARE(fought(game, {strength}).outcome(), Outcome::Won);
        }
    }

    void givesUpFoodThatMeansAHeadOnCrash()
    {
        const Game game = drawnGame("....... ....... oo>f<oo ....... .......");
        for (const Strength strength : {Strength::Normal, Strength::Hard})
            QVERIFY(makeRival(game, 0, strength)->choose(game) != Direction::Right);
    }

    void keepsOutOfADeadEnd()
    {
        const Game game = drawnGame("#####. oo>..# ...### ...... f....<");
        for (const Strength strength : {Strength::Normal, Strength::Hard})
            QCOMPARE(makeRival(game, 0, strength)->choose(game), Direction::Down);
    }

    void extraStartsAreSpreadOutAndSafe()
    {
        const Level before = arena(24, 18);
        const Level level = *withStartsFor(before, 6);
        QCOMPARE(level.starts.size(), 6U);
        QVERIFY(level.starts.front() == before.starts.front());
        QVERIFY(checkLevel(level).problems.empty());
        for (const Start &start : level.starts) {
            QCOMPARE(start.length, 3);
            for (const Start &other : level.starts) {
                const int distance =
                    std::abs(start.head.x - other.head.x) + std::abs(start.head.y - other.head.y);
                QVERIFY(&start == &other || distance >= 6);
            }
        }

        Game game({level, {}, 1, 6});
        play(game, ".....");
        QVERIFY(std::ranges::all_of(game.snakes(), &Snake::isAlive));
    }

    void extraStartsShareTheFirstOnesRoom()
    {
        const Result<Level> level =
            withStartsFor(drawnLevel("o>...#...... .....#...... .....#...... .....#......"), 3);
        for (const Start &start : level->starts)
            QCOMPARE_LT(start.head.x, 5);
    }

    void enoughStartsStayAsTheyAre()
    {
        const Level level = drawnLevel("o>.. .... ..<o ....");
        QVERIFY(*withStartsFor(level, 1) == level);
        QVERIFY(*withStartsFor(level, 2) == level);
    }

    void aCrampedBoardSaysSo()
    {
        const Result<Level> level = withStartsFor(drawnLevel("o>## ..## #### ####"), 4);
        QVERIFY(!level);
        QVERIFY(level.error().message.contains("no room for 4 snakes"));
        QVERIFY(!withStartsFor(arena(24, 18), 7));
    }

    void matchesRunOnRandomLevels()
    {
        int played = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Result<Level> level = withStartsFor(randomLevel(seed), 3);
            if (!level)
                continue;
            ++played;
            for (const Problem &problem : checkLevel(*level).problems)
                QVERIFY2(problem.severity() != Severity::Error, qPrintable(problem.message));
            const Game game({*level, {}, seed, 1, 2});
            const std::vector strengths{Strength::Hard, Strength::Normal, Strength::Easy};
            QVERIFY(fought(game, strengths).snakes() == fought(game, strengths).snakes());
        }
        QCOMPARE_GE(played, 40);
    }

    /// With no food the seed changes nothing, so it chooses where the two start, face to face.
    void hardBeatsEasyInTrailDuels()
    {
        int wins = 0;
        for (int seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            const Cell head{2 + random.below(5), random.below(15)};
            Level level = arena(17, 15);
            level.starts = {{head, Direction::Right},
                            {{16 - head.x, 14 - head.y}, Direction::Left}};
            std::vector strengths{Strength::Easy, Strength::Easy};
            strengths[seed % 2] = Strength::Hard;
            const Game game(
                *makeSetup({.mode = *modeWithId(u"trail"), .level = level, .players = 2}));
            wins += fought(game, strengths).winner() == seed % 2 ? 1 : 0;
        }
        qInfo("%d of 200", wins);
        QCOMPARE_GE(wins, 180);
    }
};

QSNAKE_TEST(TestRivals, QCoreApplication)
#include "tst_rivals.moc"
