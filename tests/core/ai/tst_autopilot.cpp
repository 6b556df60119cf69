#include "core/ai/lanes.h"
#include "core/ai/play_out.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <map>
#include <set>

using namespace qsnake;

namespace {

const QString plainFood = "speed-food=off reverse-food=off";

Level emptyRoom(int width, int height)
{
    return {.starts = {{{width / 2, height / 2}, Direction::Right, 2}},
            .map = Grid<Tile>({width, height})};
}

/// Lets a new autopilot play until the game ends or leads nowhere.
Game flown(Game game)
{
    ComputerPlayers computers;
    computers.setDriver(0, makeAutopilot(game, 0));
    for (MoveBudget budget; !game.isOver() && !budget.isSpent(game); game.advance())
        computers.steer(game, [&game](int snake, Direction way) { game.press(snake, way); });
    return game;
}

int winsOf(const Level &level, const QString &rules, int games)
{
    int wins = 0;
    for (int seed = 1; seed <= games; ++seed) {
        const Game game = flown(Game({level, rulesWith(rules), static_cast<std::uint64_t>(seed)}));
        wins += game.outcome() == Outcome::Won ? 1 : 0;
    }
    return wins;
}

std::optional<ai::Lanes> lanesOf(const Game &game)
{
    return ai::layLanes(ai::Roads(game.terrain()), game.layout());
}

/// What keeps a snake alive on lanes: places that share one exit share them all, and are as many.
bool junctionsBalance(const ai::Roads &roads)
{
    std::map<std::set<ai::Place>, std::size_t> waysIn;
    for (ai::Place place = 0; place < roads.placeCount(); ++place) {
        std::set<ai::Place> exits(roads.exits(place).begin(), roads.exits(place).end());
        exits.erase(roads.nowhere());
        if (!exits.empty())
            ++waysIn[exits];
    }
    std::set<ai::Place> entered;
    for (const auto &[exits, count] : waysIn) {
        const std::size_t before = entered.size();
        entered.insert(exits.begin(), exits.end());
        if (count != exits.size() || entered.size() != before + count)
            return false;
    }
    return true;
}

} // namespace

class TestAutopilot : public QObject
{
    Q_OBJECT

private slots:
    void laysLanes_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<bool>("possible");
        QTest::newRow("even sides") << ".... .>.. .... ...." << true;
        QTest::newRow("an odd width") << "..... .>... ..... ....." << true;
        QTest::newRow("an odd height") << ".... .>.. .... .... ...." << true;
        QTest::newRow("inside a frame") << "###### #.>..# #....# ######" << true;
        QTest::newRow("round a pillar") << "...... .>.... ..##.. ..##.. ...... ......" << true;
        QTest::newRow("a dead end is left out") << ".>... ....# ....# ....#" << true;
        QTest::newRow("an odd area") << "..... .>... ..... ..... ....." << true;
        QTest::newRow("rooms with a narrow door") << ".>##.. ...... ..##.. ..##.." << false;
    }
    void laysLanes()
    {
        QFETCH(QString, drawing);
        QFETCH(bool, possible);
        QCOMPARE(lanesOf(drawnGame(drawing)).has_value(), possible);
    }

    void lanesBalanceThroughWrapsAndPortals()
    {
        int laid = 0;
        for (std::uint64_t seed = 1; seed <= 3000; ++seed) {
            Level level = randomLevel(seed);
            if (seed % 2 == 0)
                level.map = Grid<Tile>(level.map.size());
            const Game game({level});
            const auto lanes = lanesOf(game);
            if (lanes && game.layout().fairCells().size() % 2 == 0) {
                ++laid;
                QVERIFY2(junctionsBalance(lanes->clockwise), qPrintable(QString::number(seed)));
                QVERIFY(junctionsBalance(lanes->anticlockwise));
            }
        }
        QVERIFY(laid > 100);
    }

    void fillsEmptyBoards_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("rules");
        QTest::newRow("the smallest") << QSize(4, 4) << "";
        QTest::newRow("plain food") << QSize(8, 8) << plainFood;
        QTest::newRow("speed and reverse food") << QSize(12, 10) << "";
        QTest::newRow("an odd side") << QSize(7, 6) << "";
        QTest::newRow("an odd area") << QSize(11, 9) << "";
        QTest::newRow("much food") << QSize(8, 8) << "foods=20";
        QTest::newRow("instant turns") << QSize(6, 6) << "instant-turns=on";
    }
    void fillsEmptyBoards()
    {
        QFETCH(QSize, size);
        QFETCH(QString, rules);
        QCOMPARE(winsOf(emptyRoom(size.width(), size.height()), rules, 8), 8);
    }

    void needsFewMoves()
    {
        constexpr int games = 10;
        int moves = 0;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            const Game game = flown(Game({emptyRoom(10, 10), rulesWith(plainFood), seed}));
            QCOMPARE(game.outcome(), Outcome::Won);
            moves += game.snakes().front().moves;
        }
        QCOMPARE_LE(moves / games, 950);
    }

    void reachesGoals_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<QString>("keys");
        QTest::newRow("corridors") << "......... .#.#.#.#. .o>...... .#.#.#.#. ......... "
                                      ".#.#.#.#. ........."
                                   << "goal: 12";
        QTest::newRow("rooms joined by a wrap")
            << "....#.... .o>.#.... ....#.... ....#.... ....#...."
            << "goal: 20\nwrap: horizontal";
        QTest::newRow("rooms joined by a portal")
            << ".....#..... .o>..#..... ..1..#..1.. .....#..... .....#....."
            << "goal: 20";
        QTest::newRow("rooms to coil up in")
            << "......#...... ......#...... .o>.......... ......#...... ......#...... ......#......"
            << "goal: 20";
        QTest::newRow("bait in dead ends") << "f#f#f#f#f .#.#.#.#. ..o>..... ......... ........."
                                           << "goal: 10";
        QTest::newRow("a start in a dead end") << "o>...... ####.... ####.... ####...."
                                               << "goal: 8";
    }
    void reachesGoals()
    {
        QFETCH(QString, drawing);
        QFETCH(QString, keys);
        QCOMPARE(winsOf(drawnLevel(drawing, keys), "", 8), 8);
    }

    void eatsInANarrowDoor()
    {
        const Game game = flown(drawnGame("....#.... ....#.... ooo>f.... ....#....", "goal: 2"));
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void growsToALongStartLength()
    {
        Level level = emptyRoom(8, 8);
        level.starts.front().length = 30;
        QCOMPARE(winsOf(level, "", 5), 5);
    }

    void takesTheLastFoodEvenInADeadEnd()
    {
        const Game game = flown(drawnGame("o>..f ...## ...## ..f##", "goal: 2", "foods=1"));
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void leavesADeadEndByReverseFood()
    {
        const Game game = flown(drawnGame("o>...r ...### ...### ...###", "goal: 3"));
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void takesOverFromAPerson()
    {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            // A random walk stands in for the person, and starts afresh if it crashes.
            Game game({emptyRoom(8, 8), rulesWith(plainFood), seed});
            Random random(seed);
            for (Game next = game; next.snakes().front().body.length() < 9;) {
                next.press(0, safeDirection(next, 0, random));
                next.advance();
                if (next.isOver())
                    next = Game({emptyRoom(8, 8), rulesWith(plainFood), random.next()});
                game = next;
            }
            QCOMPARE(flown(game).outcome(), Outcome::Won);
        }
    }

    void letsWaitingTurnsRunOut()
    {
        Game game({emptyRoom(8, 8)});
        play(game, "ul");
        const auto driver = makeAutopilot(game, 0);
        for (const int waiting : {1, 0}) {
            QVERIFY(!game.press(0, driver->choose(game)));
            game.advance();
            QCOMPARE(game.snakes().front().turns.size(), waiting);
        }
        QCOMPARE(flown(game).outcome(), Outcome::Won);
    }

    void knowsNothingOfTheSeed()
    {
        // Until the placed food is eaten, these games differ in nothing that a player sees.
        Level level = emptyRoom(12, 12);
        level.starts.front().length = 6;
        level.foods = {{{1, 1}}};
        level.goal = 100;
        const auto bodyAtFirstMeal = [&level](std::uint64_t seed) {
            Game game({level, {}, seed});
            const auto driver = makeAutopilot(game, 0);
            for (; !game.isOver() && game.snakes().front().eaten == 0; game.advance())
                game.press(0, driver->choose(game));
            return drawingOf(game);
        };
        for (std::uint64_t seed = 2; seed <= 6; ++seed)
            QCOMPARE(bodyAtFirstMeal(seed), bodyAtFirstMeal(1));
    }

    void playsTheSameGameTwice()
    {
        const Game game({emptyRoom(8, 6)});
        QVERIFY(flown(game).snakes() == flown(game).snakes());
    }

    void winsMostRandomLevels()
    {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            Level level = randomLevel(seed);
            level.goal = 1 + static_cast<int>(Game({level}).layout().fairCells().size()) / 5;
            wins += flown(Game({level, {}, seed})).outcome() == Outcome::Won ? 1 : 0;
        }
        QCOMPARE_GE(wins, 85);
    }

    void patienceLastsTenMovesACell()
    {
        Game game = drawnGame("o>.. .... .... ...f");
        MoveBudget budget;
        while (!budget.isSpent(game))
            play(game, QString("DLUR").at(game.snakes().front().moves % 4));
        QCOMPARE(game.snakes().front().moves, 160);
    }

    void winsUnderEachRule_data()
    {
        QTest::addColumn<int>("leastWins");
        QTest::newRow("sprint=25") << 198;
        for (const char *rule : {"twin=on", "growth=3", "growing-walls=on"})
            QTest::newRow(rule) << 190;
    }
    void winsUnderEachRule()
    {
        QFETCH(int, leastWins);
        const Level level{.goal = 60, .starts = {{{4, 7}}}, .map = Grid<Tile>({17, 15})};
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Game game({level, rulesWith(QTest::currentDataTag()), seed});
            playOut(game, autopilotFor(game));
            wins += game.outcome() == Outcome::Won ? 1 : 0;
        }
        qInfo("%d of 200", wins);
        QCOMPARE_GE(wins, leastWins);
    }
};

QSNAKE_TEST(TestAutopilot, QCoreApplication)
#include "tst_autopilot.moc"
