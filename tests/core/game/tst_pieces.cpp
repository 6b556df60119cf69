#include "core/ai/play_out.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/formats/report_json.h"
#include "core/game/puzzle_history.h"
#include "core/game/steering.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/invariants.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// The rows go above three of floor and a last food, which keeps the game from ending.
Game pieceGame(const QString &row, const QString &rules = {})
{
    const QString floor(row.section(' ', 0, 0).size() - 1, '.');
    return drawnGame(row + QString(" %1. %1. %1f").arg(floor), "goal: all", "foods=0 " + rules);
}

/// Ignores bodies, and keeps off all that the rules count as a wall for food.
bool leadsSafelyTo(const Game &game, Cell from, Cell to)
{
    const Board &board = game.board();
    std::vector<Cell> reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction direction : allDirections) {
            const Step step = board.step(reached[next], direction);
            if (!step.isOpen() || std::ranges::count(reached, step.cell) > 0)
                continue;
            const Contents spot = board[step.cell];
            if (spot.tile() != Tile::Hole && spot.tile() != Tile::Fragile && !spot.loosePiece()
                && spot.fixture() != PieceKind::Door
                && !isAgainstArrow(board[reached[next]].tile(), direction, spot.tile()))
                reached.push_back(step.cell);
        }
    }
    return std::ranges::count(reached, to) > 0;
}

bool isFairFood(const Game &game, Cell food)
{
    return game.board()[food].isPlainFloor()
           && std::ranges::any_of(game.snakes(), [&](const Snake &snake) {
                  const Cell head = snake.body.head().cell;
                  const auto isRoundTrip = [&](Cell from) {
                      return leadsSafelyTo(game, from, food) && leadsSafelyTo(game, food, from);
                  };
                  return snake.isAlive()
                         && (isRoundTrip(head)
                             || std::ranges::any_of(game.terrain().neighbours(head), isRoundTrip));
              });
}

} // namespace

class TestPieces : public QObject
{
    Q_OBJECT

private slots:
    void aMoveMeets_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const char *row, const char *moves,
                            const char *cause) { QTest::newRow(name) << row << moves << cause; };
        add("along an arrow", ">E....", "..", "");
        add("across an arrow", ">N....", "..", "");
        add("into an arrow", ">W....", ".", "arrow");
        add("out of an arrow", ">N....", ".D", "arrow");
        add("a hole", ">~....", "..L", "hole");
        add("fragile floor under the tail", "ooo>~...", "..DLU", "");
        add("a shut door", ">D...k", ".", "door");
        add("a door after its key", ">k.D..", "....", "");
        add("a door while the body is on the plate", "o>p.D..", "....", "");
        add("a door once the tail has left the plate", "o>p..D.", "....", "door");
        add("a door with one plate of two", "o>pD.p", "..", "door");
        add("a door held by a crate", ">.D..*", "...", "");
        add("a crate with room", ">c....", "....", "");
        add("a crate at the edge", ">c....", ".....", "crate");
        for (const char *row :
             {">c#...", ">cc...", ">cf...", ">ck...", ">cX...", ">cW...", ">cD..k"})
            add(row, row, ".", "crate");
        add("a crate through a portal", ">c1.1.", ".", "");
        add("a crate through a portal into a wall", ">c1.1#", ".", "crate");
    }
    void aMoveMeets()
    {
        QFETCH(QString, row);
        QFETCH(QString, moves);
        Game game = pieceGame(row);
        play(game, moves);
        const std::optional<Crash> crash = game.snakes().front().crash;
        QTEST(crash ? keyword(crash->cause) : QString(""), "cause");
        QCOMPARE(game.snakes().front().moves, moves.size() - (crash ? 1 : 0));
    }

    void aCrateFillsAHole()
    {
        Game game = pieceGame(">~.... .c.... ......");
        play(game, "..");
        QCOMPARE(game.board().holes(), (std::vector<Cell>{{1, 0}}));
        play(game, "DDLUU");
        QVERIFY(!game.isOver() && game.board().holes().empty()
                && game.board().cellsOfLoose(PieceKind::Crate).empty());
        QCOMPARE(game.board()[(Cell{1, 0})].tile(), Tile::Floor);
    }

    void twoPushesIntoOneCellBothCrash()
    {
        Game game = pieceGame(">c.c<");
        game.advance();
        for (const Snake &snake : game.snakes())
            QCOMPARE(snake.crash.value().cause, CrashCause::Crate);
    }

    void shrinkFoodTakesTheRearHalf()
    {
        Game game = pieceGame("ooo>m...", "growth=3");
        play(game, "..");
        QCOMPARE(drawingOf(game).section(' ', 0, 0), "...oo>..");
    }

    void anExitWinsOnlyOnceTheGoalIsMet()
    {
        Game game = drawnGame(">Xf. .... .... ....", {}, "foods=0");
        play(game, "..");
        QVERIFY(!game.isOver() && game.exitsAreOpen());
        play(game, "DLU");
        QCOMPARE(game.ending(), Ending::Exit);
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void aPuzzleRefusesWhatWouldCrash()
    {
        const GameSetup setup = *makeSetup(
            {.rules = rulesWith("growth=5 interval=900"),
             .level = drawnLevel("o>r# .... .... ...X", "rule: turn-based=on\nrule: foods=0")});
        const RecordedGame game = puzzleAfter(setup, parseMoves(u"LURRD"));
        QCOMPARE(movesText(movesOf(game.recording())), "RD");
        QCOMPARE(drawingOf(game.game()), "oo.# v... .... ....");
        QCOMPARE(game.game().time(), 280ms);
        QVERIFY(readReplay(*writeReplay(game)).game.value().game().snakes()
                == game.game().snakes());
        QVERIFY(!makeSetup(
            {.level = setup.level,
             .forcedRules = drawnLevel(">... .... .... ....", "rule: turn-based=on").rules,
             .rivals = 1}));
    }

    void aHistoryNamesTheSnakeWhereItChanges()
    {
        const PuzzleHistory history = PuzzleHistory::fromString("R2U!L1D|D2R");
        QVERIFY((history.moves() == std::vector<Move>{{1, Direction::Left}, {0, Direction::Down}}));
        QCOMPARE(movesText(history.moves()), "2L1D");
        QCOMPARE(history.toString(), "R2U!L1D|D2R");
        QVERIFY(!pieceGame(">...", "turn-based=on").allows({1, Direction::Right}));
    }

    void aPositionBringsBackAllThatWasOnTheBoard()
    {
        const Rules rules = rulesWith("turn-based=on foods=0 growth=6");
        const auto boardOf = [](const Game &game) {
            const QJsonObject json = gameStateJson(game);
            return QJsonArray{json["foods"], json["pieces"], json["holes"],
                              json["snakes"][0]["body"], game.snakes().front().owed};
        };
        for (int seed = 0; seed < 200; ++seed) {
            Level level = randomPieceLevel(seed, 1, 9, rules);
            level.starts.front().length += seed % 30;
            Game game({level, rules});
            Game other = game;
            Random random(seed);
            for (int move = 0; move < 40 && !game.isOver(); ++move) {
                game.press(0, safeDirection(game, 0, random));
                game.advance();
                other.setPosition(Position(game.position().bytes()));
                QCOMPARE(boardOf(other), boardOf(game));
                QVERIFY(other.position() == game.position() && noCellIsShared(other));
                QCOMPARE(other.board().emptyFairCellCount(), game.board().emptyFairCellCount());
            }
        }
    }

    void aPositionIsSmallAndForgetsTheWayThere()
    {
        Game game = drawnGame(">.c.p ..... ..c.p .....", "goal: crates", "turn-based=on foods=0");
        const Position start = game.position();
        QCOMPARE(start.bytes().size(), 7U);
        play(game, "DRU");
        QVERIFY(game.position() != start);
        play(game, "L");
        QVERIFY(game.position() == start);
    }

    void theCheckKnowsThem_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("codes");
        QTest::newRow("a start on a plate") << ">..D"
                                            << "plate: 0,0\ngoal: 1"
                                            << "";
        QTest::newRow("a key on a plate") << ">.pD"
                                          << "key: 2,0\ngoal: 1"
                                          << "overlap";
        QTest::newRow("two crates on a plate") << ">.*D"
                                               << "crate: 2,0\ngoal: 1"
                                               << "overlap";
        QTest::newRow("an exit on fragile floor") << ">.~."
                                                  << "exit: 2,0"
                                                  << "bad-ground";
        QTest::newRow("too few crates") << ">*p."
                                        << "goal: crates"
                                        << "bad-goal";
        QTest::newRow("a lone door") << ">..D"
                                     << "goal: 1"
                                     << "unmatched-piece";
        QTest::newRow("another colour") << ">.kD"
                                        << "key: 1,1 BLUE\ngoal: 1"
                                        << "unmatched-piece";
    }
    void theCheckKnowsThem()
    {
        QFETCH(QString, row);
        QFETCH(QString, keys);
        QStringList codes;
        for (const Problem &problem :
             checkLevel(drawnLevel(row + " .... .... ....", keys)).problems)
            codes << keyword(problem.code);
        QTEST(codes.join(' '), "codes");
    }

    void theAutopilotFetchesAKeyAndLeaves()
    {
        const Game game = flownToTheEnd(*makeSetup(
            {.level = drawnLevel("o>....#.... ..~~..#.... ..WW..D..X. .k..c.#.... ......#....",
                                 "goal: 3")}));
        QCOMPARE(game.ending(), Ending::Exit);
    }

    void nobodyStartsBehindADoor()
    {
        const Level level = drawnLevel(
            "o>....#......... ......#......... k.....D......... ......#......... ......#.........");
        QCOMPARE_LT(makeSetup({.level = level, .rivals = 1})->level.starts.at(1).head.x, 6);
    }

    void randomGamesKeepTheRules()
    {
        const QStringList rules{"", "foods=3 twin=on", "peaceful=on growth=2",
                                "bonus-food=on growing-walls=on", "trail=on"};
        for (int seed = 0; seed < 400; ++seed) {
            const int snakes = 1 + seed % 3;
            const Rules own = rulesWith(rules[seed % rules.size()]);
            RecordedGame recorded(
                {randomPieceLevel(seed, snakes, 9, own), own, std::uint64_t(seed), snakes});
            const Game &game = recorded.game();
            Random random(seed);
            for (int instant = 0; instant < 80 && !game.isOver(); ++instant) {
                for (const Food &food : std::span(game.foods()).subspan(game.placedFoods().size()))
                    QVERIFY2(isFairFood(game, food.cell), writeLevel(game.level()));
                for (int snake = 0; snake < snakes; ++snake)
                    recorded.press(snake, safeDirection(game, snake, random));
                recorded.advance();
                QVERIFY2(noCellIsShared(game) && bodiesAreConnected(game)
                             && lengthsMatchMeals(game),
                         writeLevel(game.level()));
            }
            QCOMPARE(gameStateJson(readReplay(*writeReplay(recorded)).game.value().game()),
                     gameStateJson(game));
        }
    }

    void noDriverCrashesWhileItHasASafeMove()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Game game({randomPieceLevel(seed, 1, 9, {}), {}, std::uint64_t(seed)});
            const Snake &snake = game.snakes().front();
            const auto driver = makeRival(game, 0, allStrengths.at(seed % 3));
            while (!game.isOver() && snake.moves < 150) {
                const bool isDoomed = isShutIn(game.board(), snake);
                game.press(0, driver->choose(game));
                game.advance();
                QVERIFY2(snake.isAlive() || isDoomed, writeLevel(game.level()));
            }
        }
    }
};

QSNAKE_TEST(TestPieces, QCoreApplication)
#include "tst_pieces.moc"
