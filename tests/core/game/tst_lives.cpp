#include "core/ai/play_out.h"
#include "core/board/trap_rooms.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/formats/report_json.h"
#include "tests/support/boards.h"
#include "tests/support/invariants.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QJsonArray>

using namespace qsnake;

class TestLives : public QObject
{
    Q_OBJECT

private slots:
    void aSnakeComesBackWithItsFirstLengthAndItsScore()
    {
        Game game = drawnGame("o>f. .... .... ...f", "goal: 5", "lives=2 interval=100");
        const Snake &snake = game.snakes().front();
        play(game, "...");
        QVERIFY(!game.isOver() && !snake.onBoard);
        QCOMPARE(gameStateJson(game)["snakes"][0]["alive"], true);
        QCOMPARE(gameStateJson(game)["snakes"][0]["lives"], 1);

        game.advanceTo(1299ms);
        QVERIFY(snake.comeback.value().cells.empty());
        game.advanceTo(1799ms);
        QCOMPARE(snake.comeback.value().cells, (std::vector<Cell>{{1, 0}, {0, 0}}));
        QCOMPARE(drawingOf(game), ".... .... .... ....");
        game.advanceTo(1800ms);
        QCOMPARE(drawingOf(game), "o>.. .... .... ....");
        QVERIFY(snake.score == 10 && snake.eaten == 1 && snake.due == 1900ms);

        play(game, "...");
        QCOMPARE(game.outcome(), Outcome::Lost);
        QCOMPARE(game.setup().rulesVersion(), 3);
    }

    void itComesBackElsewhereIfAnotherIsNear()
    {
        const QString rows = QString(" ..............").repeated(6);
        Game game = drawnGame("o>#........... .............. o>............" + rows,
                              "wrap: horizontal\nfood: 13,8", "lives=2 interval=1000");
        game.advanceTo(2500ms);
        const Snake &snake = game.snakes().front();
        QVERIFY(snake.isAlive() && snake.body.length() == 2);
        const Cell other = game.snakes()[1].body.head().cell;
        const Cell head = snake.body.head().cell;
        QCOMPARE_GT(std::abs(head.x - other.x) + std::abs(head.y - other.y), 3);
    }

    void theRivalsPlayOnOnceThePlayersAreOut()
    {
        const Level level =
            drawnLevel("o>#..... ........ o>...... ........ o>......", "wrap: both\ngoal: 30");
        Game game({level, rulesWith("lives=2"), 1, 1, 2});
        Lineup lineup{.script = Script(1000)};
        lineup.computers.addRivals(game, Strength::Hard);
        playOut(game, std::move(lineup));
        QVERIFY(game.isOver() && !game.snakes().front().isInPlay());
        QVERIFY(game.ending() != Ending::Crash);
    }

    void twoThatLoseTheirLastLivesTogetherDraw()
    {
        Game apart = drawnGame("o>#....... .......... .......... .......... .......... o>#......f",
                               {}, "lives=2");
        apart.advanceTo(1min);
        QCOMPARE(apart.outcome(), Outcome::Draw);
    }

    void randomGamesKeepTheRulesAndReplay()
    {
        const QStringList extras{"", " foods=5 growth=3", " growing-walls=on bonus-food=on",
                                 " time-limit=6"};
        int comebacks = 0;
        for (int seed = 0; seed < 120; ++seed) {
            const int snakes = 1 + seed % 3;
            const Rules rules = rulesWith("lives=4" + extras[seed % extras.size()]);
            const Level level =
                seed % 5 < 2 ? randomPieceLevel(seed, snakes, 9, rules) : randomLevel(seed, snakes);
            RecordedGame recorded(
                {level, rules, std::uint64_t(seed), snakes, 0, hasTrapRooms(level, rules)});
            const Game &game = recorded.game();
            Random random(seed);
            for (int instant = 0; instant < 100 && !game.isOver(); ++instant) {
                for (int snake = 0; snake < snakes && instant % 3 == 0; ++snake)
                    recorded.press(snake, safeDirection(game, snake, random));
                for (const Event &event : recorded.advance())
                    comebacks += int{std::holds_alternative<event::CameBack>(event)};
                QVERIFY2(noCellIsShared(game) && bodiesAreConnected(game)
                             && lengthsMatchMeals(game),
                         writeLevel(game.level()));
            }
            QCOMPARE(gameStateJson(readReplay(*writeReplay(recorded)).game.value().game()),
                     gameStateJson(game));
        }
        QCOMPARE_GT(comebacks, 200);
    }
};

QSNAKE_TEST(TestLives, QCoreApplication)
#include "tst_lives.moc"
