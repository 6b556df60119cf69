#include "core/board/level_check.h"
#include "core/formats/fingerprint.h"
#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/game/puzzle_history.h"
#include "core/random.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/invariants.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

Game gravityGameAfter(const Level &level, const QString &moves)
{
    return puzzleAfter(gravityGame(level).setup(), parseMoves(moves)).game();
}

/// "playing", "won", or the cause of each death.
QString fateOf(const Game &game)
{
    QStringList causes;
    for (const Snake &snake : game.snakes()) {
        if (snake.crash)
            causes.append(keyword(snake.crash->cause));
    }
    return game.outcome() == Outcome::Lost ? causes.join(' ') : keyword(game.outcome());
}

/// The rules as docs/rules.md words them, step by step and with no thought of speed.
class PlainGravity
{
public:
    using Shape = std::vector<Cell>;

    explicit PlainGravity(Level level)
        : m_level(std::move(level))
    {
        std::ranges::transform(m_level.starts, std::back_inserter(m_bodies), cellsOf);
        std::ranges::copy(cratesOf(m_level), std::back_inserter(m_bodies));
    }

    const std::vector<Shape> &bodies() const { return m_bodies; }
    bool isLost() const { return m_isLost; }

    /// Returns false if the move is refused.
    bool play(Move move)
    {
        Shape &snake = m_bodies[move.snake];
        if (snake.empty())
            return false;
        const Cell target = adjacent(snake.front(), move.direction);
        if (isSolid(target) || covers(snake, target))
            return false;
        std::set<int> pushed;
        if (!gatherPushed(target, move, pushed))
            return false;

        snake.insert(snake.begin(), target);
        take(snake);
        m_touches.clear();
        if (covers(portals(), target))
            m_touches.emplace_back(move.snake, target);
        for (const int body : pushed)
            slide(body, move.direction);
        std::vector<std::vector<Shape>> earlier;
        do {
            if (std::ranges::count(earlier, m_bodies) > 0) {
                m_isLost = !std::ranges::all_of(std::span(m_bodies).first(m_level.starts.size()),
                                                &Shape::empty);
                break;
            }
            earlier.push_back(m_bodies);
        } while (playRound());
        return true;
    }

private:
    static bool covers(const Shape &shape, Cell cell)
    {
        return std::ranges::count(shape, cell) > 0;
    }
    Shape portals() const
    {
        return m_level.portals.empty() ? Shape()
                                       : Shape{m_level.portals[0].first, m_level.portals[0].second};
    }
    bool has(Cell cell, PieceKind kind) const
    {
        return std::ranges::count(m_level.pieces, Piece{cell, kind}) > 0;
    }
    bool has(Cell cell, Tile tile) const
    {
        return m_level.map.contains(cell) && m_level.map[cell] == tile;
    }
    bool hasItem(Cell cell) const
    {
        return has(cell, PieceKind::Key)
               || std::ranges::count(m_level.foods, cell, &Food::cell) > 0;
    }
    bool isSolid(Cell cell) const { return !has(cell, Tile::Floor) || has(cell, PieceKind::Door); }
    bool isSnake(int body) const { return body < std::ssize(m_level.starts); }
    std::optional<int> bodyOn(Cell cell) const
    {
        const auto body = std::ranges::find_if(
            m_bodies, [cell](const Shape &shape) { return covers(shape, cell); });
        return body == m_bodies.end() ? std::nullopt : std::optional<int>(body - m_bodies.begin());
    }

    bool gatherPushed(Cell cell, Move move, std::set<int> &pushed) const
    {
        if (bodyOn(cell))
            pushed.insert(*bodyOn(cell));
        for (std::set<int> known; known != pushed;) {
            known = pushed;
            for (const int body : known) {
                for (const Cell own : m_bodies[body]) {
                    const Cell next = adjacent(own, move.direction);
                    if (next == m_bodies[move.snake].back())
                        continue;
                    if (isSolid(next) || hasItem(next) || bodyOn(next) == move.snake)
                        return false;
                    pushed.insert(bodyOn(next).value_or(body));
                }
            }
        }
        return true;
    }

    void take(Shape &snake)
    {
        if (std::erase(m_level.pieces, Piece{snake.front(), PieceKind::Key}) > 0)
            std::erase_if(m_level.pieces,
                          [](const Piece &piece) { return piece.kind == PieceKind::Door; });
        const auto food = std::ranges::find(m_level.foods, snake.front(), &Food::cell);
        if (food == m_level.foods.end()) {
            snake.pop_back();
            return;
        }
        if (food->kind == FoodKind::Shrink)
            snake.resize(snake.size() - snake.size() / 2);
        if (food->kind == FoodKind::Reverse)
            std::ranges::reverse(snake);
        m_level.foods.erase(food);
    }

    void slide(int body, Direction direction)
    {
        const Shape before = m_bodies[body];
        for (Cell &cell : m_bodies[body])
            cell = adjacent(cell, direction);
        Shape fresh = portals();
        std::erase_if(fresh, [&](Cell portal) {
            return covers(before, portal) || !covers(m_bodies[body], portal);
        });
        if (fresh.size() == 1)
            m_touches.emplace_back(body, fresh.front());
    }

    void teleport()
    {
        const auto [body, from] = m_touches.front();
        m_touches.clear();
        const Cell to = portals()[from == portals()[0] ? 1 : 0];
        Shape there = m_bodies[body];
        for (Cell &cell : there) {
            cell = {cell.x + to.x - from.x, cell.y + to.y - from.y};
            if (isSolid(cell) || hasItem(cell) || bodyOn(cell).value_or(body) != body)
                return;
        }
        m_bodies[body] = there;
    }

    std::set<int> heldBodies() const
    {
        std::set<int> held;
        for (std::size_t pass = 0; pass < m_bodies.size(); ++pass) {
            for (int body = 0; body < std::ssize(m_bodies); ++body) {
                for (const Cell cell : m_bodies[body]) {
                    const Cell below = adjacent(cell, Direction::Down);
                    if (has(below, Tile::Wall) || has(below, PieceKind::Door) || hasItem(below)
                        || (has(below, Tile::Spike) && !isSnake(body))
                        || held.contains(bodyOn(below).value_or(-1)))
                        held.insert(body);
                }
            }
        }
        return held;
    }

    bool playRound()
    {
        if (m_touches.size() == 1)
            teleport();
        const std::vector<Shape> before = m_bodies;
        for (Shape &snake : std::span(m_bodies).first(m_level.starts.size())) {
            if (m_level.foods.empty() && !snake.empty() && has(snake.front(), PieceKind::Exit))
                snake.clear();
        }
        const std::set<int> held = heldBodies();
        for (int body = 0; body < std::ssize(m_bodies); ++body) {
            if (held.contains(body))
                continue;
            const auto meetsItsEnd = [this](Cell cell) {
                return isSolid(adjacent(cell, Direction::Down));
            };
            if (std::ranges::none_of(m_bodies[body], meetsItsEnd))
                slide(body, Direction::Down);
            else if (isSnake(body))
                m_isLost = true;
            else
                m_bodies[body].clear();
        }
        return !m_isLost && m_bodies != before;
    }

    Level m_level;
    std::vector<Shape> m_bodies;
    std::vector<std::pair<int, Cell>> m_touches;
    bool m_isLost = false;
};

QString gravityText(const QString &keys, const QString &lastRow = "####")
{
    return "qsnake level 3\n" + QString(keys).replace(';', '\n') + "\nmap:\n....\n....\n....\n"
           + lastRow + '\n';
}

} // namespace

class TestGravity : public QObject
{
    Q_OBJECT

private slots:
    void refusedMoves_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("move");
        const auto add = [](const char *name, const char *board, const char *move) {
            QTest::newRow(name) << board << move;
        };
        add("off the board", ".... ..>1 ####", "R");
        add("into a wall", ".... >1#. ####", "R");
        add("into a spike", ".... >1*. ####", "R");
        add("into a shut door", "...k >1D. ####", "R");
        add("into its neck", ".... >>1. ####", "L");
        add("into its own tail", "v1.. >^.. ####", "L");
        add("a crate against the edge", ".... .>1a ####", "R");
        add("a chain against a wall", "...... >1ab#. ######", "R");
        add("a crate against a spike", "..... >1a*. #####", "R");
        add("a crate against food", "..... >1af. #####", "R");
        add("a crate against a key", "....D >1ak. #####", "R");
        add("a crate against a door", "....k >1aD. #####", "R");
        add("a far cell of a crate against a wall", "...a# >1a.. #####", "R");
        add("a snake against a wall", "...... >1>2#. ######", "R");
        add("a crate against the pusher's body", "..... a>1a. .^... #####", "R");
        add("a snake that is not there", ".... >1.. ####", "2R");
    }
    void refusedMoves()
    {
        QFETCH(QString, board);
        QFETCH(QString, move);
        const Game game = gravityGameAfter(gravityLevel(board), move);
        QCOMPARE(gravityDrawingOf(game), board);
        QCOMPARE(game.puzzleMoves(), 0);
    }

    void moves_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("fate");
        const auto add = [](const char *name, const char *before, const char *moves,
                            const char *after, const char *fate = "playing") {
            QTest::newRow(name) << before << moves << after << fate;
        };
        add("nothing falls before the first move", ".>1. .... ####", "", ".>1. .... ####");
        add("a step", ".... >1.. ####", "R", ".... .>1. ####");
        add("a digit chooses the snake", "...... >1.>2. ######", "2R1R", "...... .>1.>2 ######");

        add("a chain is pushed", "...... >1ab.. ######", "R", "...... .>1ab. ######");
        add("a snake is pushed whole", "...2. >1>^. #####", "R", "....2 .>1>^ #####");
        add("what rests on a pushed crate stays behind", "..b.. >1a.. #####", "R",
            "..b.. .>1a. #####");
        add("a push upwards", ".... .a.. >1.. ####", "U", ".a.. .1.. .^.. ####");
        add("a crate follows the pusher's tail", "..... a>1a. #####", "R", "..... .a>1a #####");

        add("food grows a snake", ".... >1f. ####", "R", ".... >>1. ####");
        add("reverse food swaps its ends", ".... >1r. ####", "R", ".... 1<<. ####");
        add("shrink food halves it", "..... >>1m. #####", "R", "..... ..>1. #####");
        add("a key opens its doors for good", "...... >1k.D. ######", "RRRR",
            "...... ....>1 ######");
        add("what stood on a door falls", "....a >1k.D ###.. #####", "R",
            "..... .>1.. ###.a #####");

        add("a snake falls until it lands", ".>1. .#.. .... ####", "R", ".... .#.. ..>1 ####");
        add("one cell on the ground is enough", "..... >>1.. .#... #####", "R",
            "..... .>>1. .#... #####");
        add("food holds a snake", ".... >1.. #.f. ....", "R", ".... .>1. #.f. ....");
        add("a falling head takes nothing", ".>1. .#.. ...f ####", "R", ".... .#>1 ...f ####");
        add("a key holds a crate", ".a.D .... 1k.. ####", "U", "...D .a.. 1k.. ####");
        add("a body holds another", ".>1. .#aa ..2. ####", "R", "..>1 .#aa ..2. ####");
        add("bodies that only hold each other fall", ".aa.. .ab.. .aa.. ...1. #####", "R",
            "..... .aa.. .ab.. .aa.1 #####");
        add("a spike holds a crate, and that a snake", ".>1. .#a. ..*. ....", "R",
            "..>1 .#a. ..*. ....");
        add("a snake may lie partly on spikes", ".... >1.. ##*.", "R", ".... .>1. ##*.");
        add("but not on them alone", ".... >1.. #**#", "R", ".... .>1. #**#", "spike");
        add("a snake falls off the board", ".>1. .#.. ....", "R", ".... .#.. ..>1", "fall");
        add("a pushed snake can die", ".... >12. ###*", "R", ".... .>12 ###*", "spike");
        add("nothing moves after a loss", "..... >1... #**##", "RR", "..... .>1.. #**##", "spike");
        add("a crate falls off the board", "..... >1a.. ###..", "R", "..... .>1.. ###..");

        add("a snake leaves by an open exit", ".... >1X. ####", "R", ".... .... ####", "won");
        add("a shut exit is space", "...f >1X. ####", "R", "...f .>1. ####");
        add("a falling head leaves", ".>1. .#.X ....", "R", ".... .#.. ....", "won");
        add("a falling tail does not", ".>1. .#X. .... ####", "R", ".... .#.. ..>1 ####");
        add("a pushed head leaves", "..... >1>2X #####", "R", "..... .>1.. #####");
        add("a head on the exit leaves with the last meal", "...... 1X.2f. ######", "R2R",
            "...... ...>2. ######");
        add("what it carried falls", "..a. .>1X ####", "R", ".... ..a. ####", "won");
        add("every snake has to leave", "..... >1X2< #####", "R2L", "..... ..... #####", "won");

        add("a portal moves the whole snake", "....O. ...### >1O... ######", "R",
            "...>1. ...### ..O... ######");
        add("unless a wall is in the way", "...#O. ...### >1O... ######", "R",
            "...#O. ...### .>1... ######");
        add("or food", "...fO. ...### >1O... ######", "R", "...fO. ...### .>1... ######");
        add("or a body", "...aO. ...### >1O... ######", "R", "...aO. ...### .>1... ######");
        add("or the edge", "O..... #..... >1O... ######", "R", "O..... #..... .>1... ######");
        add("a failed touch is forgotten", "...#O. ...### >1O... ######", "RR",
            "...#O. ...### ..>1.. ######");
        add("a pushed crate goes through", "....O. ...### >1aO.. ######", "R",
            "....a. ...### .>1O.. ######");
        add("a falling body goes through", ".1... .#O.O ....# .....", "R",
            "..... .#O.1 ....# .....");
        add("portals may be side by side", "..... >1OO. #####", "R", "..... ..>1. #####");
        add("covering both portals is no touch", ".aa.. .OO.. ...1. #####", "R",
            "..... .OO.. .aa.1 #####");
        add("two touches stop the portals", ".a.b. .O.O. 1.... #####", "U",
            "..... .O.O. 1a.b. #####");
        add("a portal leads to the exit", "...O. ...X. 1O... ##...", "R", "...O. ..... .O... ##...",
            "won");
        add("an endless fall", "..O. .1.. .#O. ....", "R", "..O. ..1. .#O. ....", "endless");
        add("a crate's endless fall loses too", "...O. .1a.. ###O. .....", "R",
            "...O. ..1a. ###O. .....", "endless");
        add("unless every snake has left", "...O. 1X.a. ##.O. .....", "R",
            "...O. ..... ##.a. .....", "won");
    }
    void moves()
    {
        QFETCH(QString, before);
        QFETCH(QString, moves);
        const Game game = gravityGameAfter(gravityLevel(before), moves);
        QTEST(gravityDrawingOf(game), "after");
        QTEST(fateOf(game), "fate");
    }

    void eventsTellEachRound()
    {
        Game game = gravityGame(gravityLevel("....O. >1a... ###O.. ####X."));
        Events events;
        game.makeMove({0, Direction::Right}, events);
        QStringList told;
        for (const Event &event : events) {
            if (const auto *shifted = std::get_if<event::BodyShifted>(&event))
                told.append(QString("%1:%2").arg(shifted->round).arg(cellText(shifted->by)));
            else if (const auto *gone = std::get_if<event::CrateGone>(&event))
                told.append(QString("%1:gone").arg(gone->round));
        }
        QCOMPARE(told.join(' '), "0:1,0 1:0,1 2:1,-2 2:0,1 3:0,1 4:0,1 5:gone");
    }

    void randomPlayFollowsTheWrittenRules()
    {
        std::map<QString, int> fates;
        for (std::uint64_t seed = 1; seed <= 1500; ++seed) {
            const Level level = randomGravityLevel(seed);
            RecordedGame recorded(gravityGame(level).setup());
            const Game &game = recorded.game();
            GravityBoard restored = *game.gravity();
            PlainGravity plain(level);
            Random random(seed);
            for (int tries = 0; tries < 40 && !game.isOver(); ++tries) {
                const Move move{random.below(game.setup().snakeCount()),
                                allDirections[random.below(4)]};
                const bool isTaken = recorded.press(move.snake, move.direction);
                QCOMPARE(isTaken, plain.play(move));
                if (!isTaken)
                    continue;
                recorded.advance();
                QCOMPARE(game.outcome() == Outcome::Lost, plain.isLost());
                QVERIFY(noCellIsShared(game) && bodiesAreConnected(game)
                        && lengthsMatchMeals(game));
                if (plain.isLost())
                    break;
                restored.setPosition(game.position());
                QCOMPARE(restored.scene().foodsLeft(), std::ssize(game.foods()));
                for (int body = 0; body < restored.bodyCount(); ++body)
                    QCOMPARE(restored.cellsOf(body), plain.bodies()[body]);
            }
            if (++fates[fateOf(game)] <= 10) {
                QCOMPARE(readLevel(writeLevel(level), {}).level, level);
                QCOMPARE(readReplay(*writeReplay(recorded)).game.value().game().snakes(),
                         game.snakes());
            }
        }
        for (const char *fate : {"playing", "won", "spike", "fall", "endless"})
            QVERIFY2(fates[fate] > 0, fate);
    }

    void levelProblems_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problems");
        const auto add = [](const char *more, const char *problems, const char *lastRow = "####") {
            QTest::addRow("%s %s", more, lastRow) << gravityText(
                QString("rule: gravity=on;snake: 1,2 0,2;exit: 3,0;") + more, lastRow)
                                                  << problems;
        };
        add("goal: all;rule: foods=0;rule: turn-based=on;rule: growth=1", "");
        add("portal: 0,2 1,2", "");
        add("crate: 3,0 3,2", "");
        add("crate: 2,2", "", "##*.");
        add("crate: 2,0 3,1", "floating:5");
        add("", "floating:3", "**##");
        add("start: 3,2 right 3", "start-lacks-room:5");
        add("food: 3,0", "overlap:4");
        add("crate: 2,2 2,2", "overlap:5");
        add("food: 3,3", "in-wall:5", "###*");
        for (const char *line :
             {"wrap: both", "goal: 3", "goal: crates", "rule: growth=2", "rule: twin=on",
              "rule: trail=on", "rule: foods=1", "rule: turn-based=off", "rule: growing-walls=on",
              "rule: sprint=1"})
            add(line, "not-with-gravity:5");
        add("plate: 2,2;door: 2,0", "not-with-gravity:5");
        add("portal: 0,0 2,0;portal: 0,1 2,1", "not-with-gravity:6");
        for (const char *row : {"##>v", "##~~", "###,"})
            add("", "not-with-gravity:10", row);
        QTest::newRow("no exit") << gravityText("rule: gravity=on;snake: 1,2 0,2") << "bad-goal:0";
        QTest::newRow("a flat spike") << gravityText("snake: 1,1 0,1", "###*") << "needs-gravity:7";
        QTest::newRow("a flat wide crate")
            << gravityText("snake: 1,1 0,1;crate: 3,0 3,1") << "needs-gravity:3";
        QTest::newRow("a wide crate in version 2")
            << gravityText("crate: 3,0 3,1").replace("level 3", "level 2") << "bad-value:2";
        QTest::newRow("half a cell") << gravityText("crate: 3,0 3") << "bad-value:2";
    }
    void levelProblems()
    {
        QFETCH(QString, text);
        QStringList found;
        for (const Problem &problem : readLevel(text.toUtf8(), {}).problems)
            found.append(keyword(problem.code) + ':' + QString::number(problem.line.value_or(0)));
        QTEST(found.join(' '), "problems");
    }

    void whatDoesNotFitOfAStartIsLeftOut()
    {
        const QString text = gravityText("rule: gravity=on;start: 1,2 right 4;exit: 0,2");
        const Game game = gravityGameAfter(readLevel(text.toUtf8(), {}).level.value(), "RR");
        QCOMPARE(gravityDrawingOf(game), ".... .... ..>1 ####");
    }

    void onlyALevelSetsGravity()
    {
        const auto plays = [](const Level &level, const char *rule) {
            SetupRequest request{.level = level};
            return request.forcedRules.add(QString(rule)) && makeSetup(request);
        };
        const Level sideOn = gravityLevel(".... .... >1.. ####");
        Level flat = sideOn;
        flat.rules = {};
        QVERIFY(plays(sideOn, "gravity=on") && plays(flat, "gravity=off"));
        QVERIFY(!plays(flat, "gravity=on") && !plays(sideOn, "gravity=off"));
        QVERIFY(!plays(sideOn, "foods=2") && !plays(sideOn, "twin=on"));
    }

    void aLevelsKeyKnowsItsBodies()
    {
        const auto keyOf = [](const char *row) {
            return levelKey(gravityLevel(QString("...... %1 ######").arg(row)));
        };
        QCOMPARE(keyOf("1.aabb"), keyOf("1.bbaa"));
        QVERIFY(keyOf("1.aabb") != keyOf("1.abab"));
        QVERIFY(keyOf("1.2...") != keyOf("1..2.."));
    }
};

QSNAKE_TEST(TestGravity, QCoreApplication)

#include "tst_gravity.moc"
