#include "core/game/food_supply.h"
#include "core/game/recorded_game.h"
#include "core/model/game_model.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/manual_clock.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"

#include <QTest>

using namespace qsnake;

namespace {

constexpr int side = limits::maxSide;

/// A way through every cell: along the rows, and back up the first column.
Direction tourFrom(Cell cell)
{
    if (cell.x == 0)
        return cell.y == 0 ? Direction::Right : Direction::Up;
    if (cell.y % 2 == 0)
        return cell.x == side - 1 ? Direction::Down : Direction::Right;
    return cell.x > 1 || cell.y == side - 1 ? Direction::Left : Direction::Down;
}

template <typename AnyGame>
void followTour(AnyGame &game, const Game &state)
{
    game.press(0, tourFrom(state.snakes().front().body.head().cell));
    game.advance();
}

/// A snake of about this length on the largest board.
RecordedGame grownGame(int length, int moves = 0)
{
    const Level level{.name = "Large",
                      .starts = {{{1, 0}, Direction::Right, length}},
                      .map = Grid<Tile>({side, side})};
    RecordedGame game({level, {.speedFood = false, .reverseFood = false}});
    while (game.game().snakes().front().owed > 0 || game.game().snakes().front().moves < moves)
        followTour(game, game.game());
    return game;
}

void addLengths()
{
    QTest::addColumn<int>("length");
    QTest::newRow("length 10") << 10;
    QTest::newRow("length 60000") << 60'000;
}

/// 55×38, with hills, ledges and spikes all over. A step right drops a snake of 12, with five
/// others and a wide crate on its back, from the top of the board to the bottom.
Level tallDrop()
{
    constexpr int width = 55;
    QStringList rows;
    for (int y = 0; y < 38; ++y) {
        QString &row = rows.emplace_back(width, u'.');
        for (int x = 0; x < width; ++x) {
            const bool isShaft = x >= 20 && x < 36;
            if (y > 33 || (!isShaft && y > 8 && (x / 3 * 7 + y / 2 * (x / 3)) % 5 < 2))
                row[x] = (x + 3 * y) % 11 == 0 && !isShaft ? u'*' : u'#';
        }
    }
    rows[0].replace(23, 8, "aaaa..aa");
    for (int snake = 1; snake <= 6; ++snake)
        rows[7 - snake].replace(snake == 1 ? 20 : 21, 12,
                                QString(11, u'>') + QString::number(snake));
    rows[7][20] = u'#';
    return gravityLevel(rows.join(u' '));
}

struct FullScreenStage
{
    explicit FullScreenStage(const RecordedGame &game)
        : model(game.game().setup(), std::unique_ptr<Clock>(clock))
    {
        model.setGame(game, {}, {});
        view.resize(1920, 1080);
        showActive(view);
    }

    ManualClock *clock = new ManualClock;
    GameModel model;
    GameView view{model};
};

} // namespace

class BenchPlay : public QObject
{
    Q_OBJECT

private slots:
    void thousandMoves_data() { addLengths(); }
    void thousandMoves()
    {
        QFETCH(int, length);
        Game game = grownGame(length).game();
        QBENCHMARK {
            for (int move = 0; move < 1000; ++move)
                followTour(game, game);
        }
        QVERIFY(!game.isOver());
    }

    void thousandFoods_data()
    {
        QTest::addColumn<int>("length");
        QTest::newRow("empty board") << 10;
        QTest::newRow("nearly full board") << side * side - 100;
    }
    void thousandFoods()
    {
        QFETCH(int, length);
        Board board = grownGame(length).game().board();
        std::uint64_t number = 0;
        QBENCHMARK {
            for (int count = 0; count < 1000; ++count) {
                const Food food = drawFood(1, number++, board);
                board.set(food.cell, Contents().withFood(food.kind));
                board.set(food.cell, Contents());
            }
        }
    }

    void frame_data() { addLengths(); }
    void frame()
    {
        QFETCH(int, length);
        FullScreenStage stage(grownGame(length));
        QBENCHMARK {
            stage.model.steer(0, tourFrom(stage.model.game().snakes().front().body.head().cell));
            stage.clock->pass(16ms);
            stage.view.showFrame();
            QCoreApplication::processEvents();
        }
        QCOMPARE(stage.model.phase(), Phase::Playing);
    }

    void frameOfAFall()
    {
        FullScreenStage stage(RecordedGame(gravityGame(tallDrop()).setup()));
        QBENCHMARK {
            if (!stage.view.isSettling()) {
                stage.model.puzzle()->undo();
                stage.model.steer(0, Direction::Right);
            }
            stage.clock->pass(16ms);
            stage.view.showFrame();
            QCoreApplication::processEvents();
        }
        QVERIFY(stage.model.game().snakes().front().body.head().cell.y > 30);
    }

    void firstPaintOfASideView()
    {
        const Level level = tallDrop();
        const Theme theme = loadTheme("light", {});
        QBENCHMARK {
            QVERIFY(!renderLevel(level, theme, 27).isNull());
        }
    }

    void fullRepaint_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::newRow("24x18") << 24 << 18;
        QTest::newRow("256x144, walls all over") << side << 144;
        QTest::newRow("256x256, walls all over") << side << side;
        QTest::newRow("256x256, length 60000") << 0 << 0;
    }
    void fullRepaint()
    {
        QFETCH(int, width);
        QFETCH(int, height);
        Level level{.starts = {{{2, 0}}}, .map = Grid<Tile>({width, height})};
        for (const Cell cell : level.map.cells())
            level.map[cell] =
                cell.y > 1 && (cell.x * 7 + cell.y * cell.x) % 5 < 2 ? Tile::Wall : Tile::Floor;
        FullScreenStage stage(width > 0 ? RecordedGame({level}) : grownGame(60'000));
        QBENCHMARK {
            stage.view.viewport()->repaint();
        }
    }

    void seekIn100000Moves()
    {
        const Timeline timeline(grownGame(60'000, 100'000));
        // Just before a snapshot is the farthest that a moment can be from one.
        const Millis worst = timeline.end() / 48 * 47 - 1s;
        QBENCHMARK {
            QVERIFY(!timeline.at(worst).atEnd());
        }
    }
};

QSNAKE_TEST(BenchPlay, QApplication)
#include "bench_play.moc"
