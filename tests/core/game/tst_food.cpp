#include "core/game/food_supply.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

QString foodsText(const std::vector<Food> &foods)
{
    QStringList words;
    for (const Food &food : foods)
        words.append(cellText(food.cell) + keyword(food.kind).front());
    return words.join(' ');
}

/// The time between moves, over `count` moves straight on.
std::vector<int> gapsOver(Game &game, int count)
{
    std::vector<int> gaps;
    for (; count > 0; --count) {
        gaps.push_back(int((game.nextDue() - game.time()).count()));
        game.advance();
    }
    return gaps;
}

Board emptyBoard(QSize size)
{
    return Board({{.starts = {Start()}, .map = Grid<Tile>(size)}});
}

} // namespace

class TestFood : public QObject
{
    Q_OBJECT

private slots:
    // The vectors come from a second implementation of the description in docs/rules.md.
    void generatorVectors()
    {
        Random random(1234567);
        for (const quint64 value :
             {6457827717110365317U, 3203168211198807973U, 9817491932198370423U})
            QCOMPARE(quint64(random.next()), value);

        random = Random(42);
        std::vector<int> draws;
        for (const int bound : {1, 2, 100, 432, 65'536, 2'147'483'647})
            draws.push_back(random.below(bound));
        QCOMPARE(draws, (std::vector{0, 1, 58, 324, 9202, 2'030'649'085}));
    }

    void drawVectors()
    {
        const auto firstFour = [](std::uint64_t seed) {
            std::vector<Food> foods;
            for (std::uint64_t number = 0; number < 4; ++number)
                foods.push_back(drawFood(seed, number, emptyBoard({24, 18})));
            return foodsText(foods);
        };
        QCOMPARE(firstFour(1), "6,9p 15,5p 4,1p 14,7s");
        QCOMPARE(firstFour(~std::uint64_t{0}), "4,3s 21,8s 0,2p 18,3p");

        const Game crowded({drawnLevel("ooo> .... .... ...."), rulesWith("foods=8"), 7});
        QCOMPARE(foodsText(crowded.foods()), "2,3p 3,1p 3,3p 0,1p 1,1p 1,2s 2,2s 0,2p");
    }

    void oddsAre60To25To15()
    {
        const Board board = emptyBoard({8, 8});
        std::array<int, 3> counts{};
        for (std::uint64_t number = 0; number < 100'000; ++number)
            ++counts.at(std::size_t(drawFood(5, number, board).kind));
        QCOMPARE_LT(std::abs(counts[0] - 60'000), 600);
        QCOMPARE_LT(std::abs(counts[1] - 25'000), 600);
        QCOMPARE_LT(std::abs(counts[2] - 15'000), 600);
    }

    void theCellIsUniformAmongTheFreeOnes()
    {
        Board board = emptyBoard({20, 20});
        for (const Cell cell : board.layout().fairCells()) {
            if ((cell.x + 20 * cell.y) % 40 != 7)
                board.putSegment(cell, 0, 0);
        }
        Grid<int> counts({20, 20});
        for (std::uint64_t number = 0; number < 50'000; ++number)
            ++counts[drawFood(9, number, board).cell];
        for (const Cell cell : counts.cells())
            QVERIFY(board.isEmpty(cell) ? std::abs(counts[cell] - 5000) < 300 : counts[cell] == 0);
    }

    void foodDependsOnTheBoardOnlyWhereItsCellIsTaken()
    {
        Board busy = emptyBoard({10, 10});
        for (int x = 0; x < 10; ++x)
            busy.putSegment({x, 4}, 0, 0);
        for (std::uint64_t number = 0; number < 300; ++number) {
            const Food onEmpty = drawFood(3, number, emptyBoard({10, 10}));
            const Food onBusy = drawFood(3, number, busy);
            QCOMPARE(onBusy.kind, onEmpty.kind);
            QCOMPARE(onBusy.cell == onEmpty.cell, onEmpty.cell.y != 4);
        }
    }

    void fairCells_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("fair");
        QTest::newRow("a dead end") << ">...# ..#.. ###.# #####"
                                    << ""
                                    << "++... ++... ..... .....";
        QTest::newRow("a sealed room") << ">.#.. ..#.. ##### #####"
                                       << ""
                                       << "++... ++... ..... .....";
        QTest::newRow("joined by a wrap") << ">.#.. ..#.. ##### #####"
                                          << "wrap: horizontal"
                                          << "++.++ ++.++ ..... .....";
        QTest::newRow("joined by a portal") << ">.1#1.. ..###.. ####### #######"
                                            << ""
                                            << "++...++ ++...++ ....... .......";
        QTest::newRow("a start in a dead end") << "##v## ##.## ##..# ##..#"
                                               << ""
                                               << "..... ..... ..++. ..++.";
        QTest::newRow("a start that does not play") << ">.#>. ..#.. ##### #####"
                                                    << ""
                                                    << "++... ++... ..... .....";
    }
    void fairCells()
    {
        QFETCH(QString, board);
        QFETCH(QString, keys);
        const Game game({drawnLevel(board, keys), rulesWith("foods=20")});
        QString fair;
        for (const Cell cell : game.terrain().cells()) {
            fair += cell.x == 0 ? " " : "";
            fair += game.board().isFair(cell) ? '+' : '.';
            QCOMPARE(game.board().hasFood(cell),
                     game.board().isFair(cell) && !game.board().hasSnake(cell));
        }
        QTEST(fair.trimmed(), "fair");
    }

    void placedFoodCountsOnlyOnFairCells()
    {
        QCOMPARE(foodsText(drawnGame(">.fs .... ..## r.#f").foods()), "2,0p 3,0s 0,3r 3,3p");
        QCOMPARE(drawnGame(">... .... ..## ..#f").foods().size(), 2U);
        QCOMPARE(drawnGame(">..f .... .... ....", "", "foods=3").foods().size(), 3U);

        Game game = drawnGame(">ff. .... .... ....");
        play(game, ".");
        QCOMPARE(foodsText(game.foods()), "2,0p");
        play(game, ".");
        QCOMPARE(game.foods().size(), 1U);
    }

    void aKindThatIsOffIsPlain()
    {
        const QString board = ">.sr .... .... ....";
        QCOMPARE(foodsText(drawnGame(board, "", "speed-food=off").foods()), "2,0p 3,0r");
        QCOMPARE(foodsText(drawnGame(board, "", "reverse-food=off").foods()), "2,0s 3,0p");

        const Level field = presetLevel(Preset::Standard);
        std::vector<Food> expected = Game({field, rulesWith("foods=20")}).foods();
        QVERIFY(foodsText(expected).contains('s') && foodsText(expected).contains('r'));
        for (Food &food : expected)
            food.kind = FoodKind::Plain;
        const Game plain({field, rulesWith("foods=20 speed-food=off reverse-food=off")});
        QCOMPARE(foodsText(plain.foods()), foodsText(expected));
    }

    void scores_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("score");
        QTest::newRow("plain") << ">..f." << 10;
        QTest::newRow("speed") << ">..s." << 20;
        QTest::newRow("reverse") << ">..r." << 30;
        QTest::newRow("doubled in a boost") << ">ssr." << 20 + 40 + 60;
        QTest::newRow("on the last boosted move") << ">sf.." << 20 + 20;
        QTest::newRow("not after it") << ">s.f." << 20 + 10;
    }
    void scores()
    {
        QFETCH(QString, row);
        Game game = drawnGame("..... " + row + " ..... f....", "", "boost-moves=1");
        play(game, "...");
        QTEST(game.snakes().front().score, "score");
        QCOMPARE(game.snakes().front().body.length(), 5 - int(row.count('.')));
    }

    void violetBoostIs20MovesOf150Ms()
    {
        Game game({drawnLevel(">s.. .... .... f...", "wrap: both"), presetRules(Preset::Violet)});
        std::vector<int> expected(22, 150);
        expected.front() = expected.back() = 600;
        QCOMPARE(gapsOver(game, 22), expected);
    }

    void gaps_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<std::vector<int>>("gaps");
        QTest::newRow("a boost is rounded down")
            << ">s......"
            << "interval=145 boost-moves=2" << std::vector{145, 87, 87, 145};
        QTest::newRow("and at least 40 ms")
            << ">s......"
            << "boost-percent=10 boost-moves=1" << std::vector{140, 40, 140};
        QTest::newRow("another restarts the count")
            << ">ss....."
            << "boost-moves=3" << std::vector{140, 84, 84, 84, 84, 140};
        QTest::newRow("the ramp ends at 40 ms")
            << ">fff...."
            << "interval=75 ramp=15" << std::vector{75, 60, 45, 40, 40};
        QTest::newRow("a boost follows the ramp")
            << ">sf....."
            << "ramp=20 boost-percent=50" << std::vector{140, 60, 50};
        QTest::newRow("a swap holds and ends a boost") << "...>sr.."
                                                       << "" << std::vector{140, 84, 600, 140};
        QTest::newRow("a slow snake holds for its interval")
            << "...>r..."
            << "interval=800" << std::vector{800, 800, 800};
    }
    void gaps()
    {
        QFETCH(QString, row);
        QFETCH(QString, rules);
        QFETCH(std::vector<int>, gaps);
        Game game = drawnGame(row + " ........ ........ .......f", "", rules);
        QCOMPARE(gapsOver(game, int(gaps.size())), gaps);
    }

    void reversal_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *board, const char *keys,
                            const char *moves, const char *expected) {
            QTest::newRow(name) << board << keys << moves << expected;
        };
        row("outward wins a tie", "......f ....... ....... ...o>r. ....... ....... .......", "",
            ".", "....... ....... ....... ...<oo. ....... ....... .......");
        row("left wins over right", "....f ..... ..... .o>r. ..... ..... .....", "", ".",
            "..... ..... ..... .voo. ..... ..... .....");
        row("the longest run wins", "....f ..... ..... .o>r. .....", "", ".",
            "..... ..... ..... .^oo. .....");
        row("food ahead is free", "f.... f.... o>r.. ..... #....", "", ".",
            "..... ..... ^oo.. ..... #....");
        row("outward across a wrap", "f...... ....... r.....> .......", "wrap: horizontal", ".",
            "....... ....... o.....< .......");
        row("outward follows the link through a portal", "f....... ....>f1. ........ .1r.....", "",
            "..", "........ ....<o1. ........ .1o.....");
        row("outward is the link, not the heading", "f...... ...o>.. ....f.. ....r..", "", "D.",
            "....... ...<o.. ....o.. ....o..");
        row("a pocket that is too small is shut", "###....f ###..... ...oo>r. ########", "", ".",
            "###..... ###..... ...^ooo. ########");
        row("a pocket as large as the snake is open", "###...f ###.... ...o>r. #######", "", ".",
            "###.... ###.... ...<oo. #######");
        row("a small room that touches the tail is open", "###### #oo>## #..r.. ####.f", "", "D",
            "###### #voo## #..o.. ####..");
        row("into the tail's cell", "##### #o>## #rf.. ###.f", "", "DL", "##### #vo## #oo.. ###..");
    }
    void reversal()
    {
        QFETCH(QString, board);
        QFETCH(QString, keys);
        QFETCH(QString, moves);
        Game game = drawnGame(board, keys);
        play(game, moves);
        QTEST(drawingOf(game), "expected");
    }

    void withNoWayOutNothingSwaps()
    {
        Game game = drawnGame("#####.. #o>sr.. #####.f #######");
        play(game, "..");
        QCOMPARE(drawingOf(game), "#####.. #ooo>.. #####.. #######");
        QCOMPARE(game.snakes().front().score, 20 + 60);
        QCOMPARE(game.nextDue() - game.time(), 84ms);
    }

    void aGrowingTailIsNoWayOut()
    {
        Game game = drawnGame("##### #..## #rf.. ###.f", "start: 2,1 right 3");
        play(game, "DL");
        QCOMPARE(drawingOf(game), "##### #oo## #<o.. ###..");
    }

    void owedCellsDoNotCountAsLength()
    {
        // Food behind the start leaves 8 cells owed. The pocket holds just the 2 that are there.
        Game game = drawnGame("####.. .f.r.. ####.f ######", "start: 2,1 right 9");
        play(game, ".");
        QCOMPARE(drawingOf(game), "####.. ..<o.. ####.. ######");
    }

    void inTheHoldAPressReplacesTheHeading()
    {
        Game game = drawnGame("......f ...#... ...o>.. ....r.. .......", "", "instant-turns=on");
        play(game, "dr.");
        const Snake &snake = game.snakes().front();
        QCOMPARE(snake.nextHeading(), Direction::Left); // the waiting turn is gone
        const Millis due = game.nextDue();

        QVERIFY(!game.press(0, Direction::Right)); // the neck
        QVERIFY(!game.press(0, Direction::Up));    // a wall
        QVERIFY(game.press(0, Direction::Down));
        QCOMPARE(snake.heading, Direction::Down);
        QVERIFY(game.press(0, Direction::Left));
        QCOMPARE(game.nextDue(), due);
        play(game, "..");
        QCOMPARE(drawingOf(game), "....... ...#... .<oo... ....... .......");
    }

    void theGoalWins()
    {
        Game game = drawnGame(">fsf. ..... ..... .....", "goal: 2");
        play(game, ".");
        QCOMPARE(game.outcome(), Outcome::Playing);
        play(game, ".");
        QCOMPARE(game.outcome(), Outcome::Won);
        QVERIFY(!game.winner());
    }

    void aFullBoardWins()
    {
        for (const char *keys : {"", "goal: 99"}) {
            Game game = drawnGame("o>..# ....# ..... ....#", keys, "reverse-food=off");
            for (int lap = 0; lap < 16; ++lap)
                play(game, "RRDLLDRRDLLLUUUR");
            QCOMPARE(game.outcome(), Outcome::Won);
            QCOMPARE(game.snakes().front().body.length(), 16); // the dead end does not count
            QVERIFY(game.foods().empty());
        }
    }
};

QSNAKE_TEST(TestFood, QCoreApplication)
#include "tst_food.moc"
