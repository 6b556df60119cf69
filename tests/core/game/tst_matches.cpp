#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// "won by 0: alive snake", with each snake's crash.
QString standingOf(const Game &game)
{
    QString text = keyword(game.outcome());
    if (game.winner())
        text += QString(" by %1").arg(*game.winner());
    text += ':';
    for (const Snake &snake : game.snakes())
        text += ' ' + (snake.crash ? keyword(snake.crash->cause) : "alive");
    return text;
}

} // namespace

class TestMatches : public QObject
{
    Q_OBJECT

private slots:
    void oneInstant_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("rivals");
        QTest::addColumn<QString>("standing");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *board, const char *keys, int rivals,
                            const char *status, const char *expected) {
            QTest::newRow(name) << board << keys << rivals << status << expected;
        };
        row("two heads enter one cell", "o>.<o ..... ..... f....", "", 0, "draw: head-on head-on",
            "o>.<o ..... ..... .....");
        row("two heads swap cells", ".><.. ..... ..... f....", "", 0, "draw: head-on head-on",
            ".><.. ..... ..... .....");
        row("into a body", ".v... oo>.. ..... f....", "", 0, "won by 1: snake alive",
            ".v... .oo>. ..... .....");
        row("a tail makes way", "v.... oo>.. ..... f....", "", 0, "playing: alive alive",
            "..... voo>. ..... .....");
        row("a tail that eats stays", "v.... oo>f. ..... f....", "", 0, "won by 1: snake alive",
            "v.... ooo>. ..... .....");
        row("a tail makes way though its owner crashes", "v.... oo>#. ..... f....", "", 0,
            "won by 0: alive wall", "..... v..#. ..... .....");
        row("a crashed snake leaves", "o>#.. o>... o>... f....", "", 0, "playing: wall alive alive",
            "..#.. .o>.. .o>.. .....");
        row("the first to the goal", "o>... o>f.. ..... f....", "goal: 1", 0,
            "won by 1: alive alive", ".o>.. oo>.. ..... .....");
        row("both at the goal", "o>f.. o>f.. ..... f....", "goal: 1", 0, "draw: alive alive",
            "oo>.. oo>.. ..... .....");
        row("a rival at the goal", "o>... o>f.. ..... f....", "goal: 1", 1,
            "lost by 1: alive alive", ".o>.. oo>.. ..... .....");
        row("rivals do not play on alone", "o>#.. o>... o>... f....", "", 2,
            "lost: wall alive alive", "o>#.. .o>.. .o>.. .....");
        row("a tie on a full board", "oo>f f<oo #### ####", "", 0, "draw: alive alive",
            "ooo> <ooo #### ####");
        row("the longest on a full board", "ooo>f f<oo# ##### #####", "", 0,
            "won by 0: alive alive", "oooo> <ooo# ##### #####");
    }
    void oneInstant()
    {
        QFETCH(QString, board);
        QFETCH(QString, keys);
        QFETCH(int, rivals);
        const Level level = drawnLevel(board, keys);
        Game game({level, {}, 1, int(level.starts.size()) - rivals, rivals});
        game.advance();
        QTEST(standingOf(game), "standing");
        QTEST(drawingOf(game), "expected");
    }

    void contestedFoodStays()
    {
        Game game = drawnGame("o>f<o ..... o>... .....");
        game.advance();
        QCOMPARE(game.foods().front().cell, (Cell{2, 0}));
        QCOMPARE(game.snakes().front().score, 0);
    }

    void bodiesStopAtOtherSnakes()
    {
        QCOMPARE(drawingOf(
                     drawnGame("f.... ..... ..... .....", "start: 3,1 right 4\nstart: 1,1 down 2")),
                 ".o... .vo>. ..... .....");
    }

    void eachSnakeHasItsOwnTimeAndNoInstantTurns()
    {
        Game game = drawnGame(".>s.... ....... .>..... f......", "", "instant-turns=on");
        game.press(1, Direction::Down);
        QCOMPARE(game.nextDue(), 140ms);
        game.press(1, Direction::Right);
        game.advanceTo(140ms + 2 * 84ms);
        QCOMPARE(game.snakes()[0].moves, 3);
        QCOMPARE(game.snakes()[1].moves, 2);
    }

    void aTailThatIsNotDueStays()
    {
        Game game = drawnGame("...... .o>s.. ..o>.. f.....");
        game.advance();
        game.press(0, Direction::Down);
        game.advance();
        QCOMPARE(standingOf(game), "won by 1: snake alive");
    }
};

QSNAKE_TEST(TestMatches, QCoreApplication)
#include "tst_matches.moc"
