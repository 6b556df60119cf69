#include "core/ai/gravity_bound.h"
#include "core/ai/gravity_space.h"
#include "core/ai/matching.h"
#include "core/ai/position_set.h"
#include "core/ai/push_space.h"
#include "core/ai/solver.h"
#include "core/formats/level_writer.h"
#include "core/formats/report_json.h"
#include "core/game/puzzle_history.h"
#include "tests/support/boards.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

using namespace qsnake;

namespace {

const QString puzzleRules = "turn-based=on foods=0 speed-food=off";

QByteArray positionTextOf(const Game &game)
{
    const QJsonObject json = gameStateJson(game);
    QByteArray text =
        QJsonDocument(QJsonArray{json["foods"], json["pieces"], json["holes"],
                                 json["snakes"][0]["body"], game.snakes().front().owed})
            .toJson();
    for (const Cell cell : game.terrain().cells())
        text += char(game.board()[cell].tile());
    return text;
}

/// Tries every move on copies of the whole game. Gives −1 for no solution, and nothing past its
/// limit.
std::optional<int> fewestMovesByHand(const Game &start)
{
    QSet<QByteArray> seen{positionTextOf(start)};
    for (std::deque<Game> open{start}; !open.empty(); open.pop_front()) {
        if (seen.size() > 600)
            return std::nullopt;
        for (const Direction direction : allDirections) {
            Game game = open.front();
            if (!game.press(0, direction))
                continue;
            game.advance();
            if (game.isOver())
                return game.snakes().front().moves;
            if (const QByteArray standing = positionTextOf(game); !seen.contains(standing)) {
                seen.insert(standing);
                open.push_back(std::move(game));
            }
        }
    }
    return -1;
}

int lengthOf(const Solution &solution)
{
    return solution.result == Solution::Result::Solved ? int(solution.moves.size()) : -1;
}

/// Whether the game takes each of these moves, and is won by the last.
bool winsWith(Game game, const std::vector<Move> &moves)
{
    Events events;
    for (const Move move : moves) {
        if (!game.allows(move))
            return false;
        game.makeMove(move, events);
    }
    return game.outcome() == Outcome::Won;
}

/// A lone head among crates and plates. Few have fragile floor, where a walk leaves traces.
Level randomShed(int seed, const Rules &rules)
{
    Level level = randomPieceLevel(seed, 1, 5, rules);
    level.objective = Objective::Crates;
    level.starts.front().length = 1;
    level.foods.clear();
    level.pieces.clear();
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Fragile && seed % 5 != 0)
            level.map[cell] = Tile::Floor;
    }
    Random random(seed);
    const int plates = 1 + random.below(3);
    const int pieces = 2 * plates + random.below(4) / 3;
    for (int piece = 0; piece < pieces; ++piece) {
        const int margin = int{piece >= plates && level.wrap == Wrap::None};
        level.pieces.push_back({{margin + random.below(level.map.width() - 2 * margin),
                                 margin + random.below(level.map.height() - 2 * margin)},
                                piece < plates ? PieceKind::Plate : PieceKind::Crate});
    }
    return level;
}

/// The same with its walls mirrored, and its plates too if it has two. Its arrows are not, so they
/// spoil the symmetry of some.
Level mirrored(Level level)
{
    const auto imageOf = [&](Cell cell) { return Cell{level.map.width() - 1 - cell.x, cell.y}; };
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Wall && level.map[imageOf(cell)] != Tile::Wall)
            level.map[cell] = Tile::Floor;
    }
    level.portals.clear();
    if (countOf(level, PieceKind::Plate) == 2)
        level.pieces[1].cell = imageOf(level.pieces[0].cell);
    return level;
}

/// A position of a gravity puzzle, as trying every move finds it.
struct TriedPosition
{
    GravityBoard board;
    std::vector<Move> way; ///< From the start.
    std::vector<std::size_t> origins;
    int movesLeft = -1; ///< The fewest that were found to win, if any were.
};

QString keyOf(const GravityScene &scene)
{
    QString key;
    for (int body = 0; body < scene.bodyCount(); ++body) {
        for (const int place : scene.placesOf(body))
            key += scene.isOnBoard(body) ? QString(QChar(place)) : QString();
        key += QChar(0);
    }
    for (int item = 0; item < std::ssize(scene.items()); ++item)
        key += QChar(int{scene.isTaken(item)});
    return key;
}

void countMovesLeft(std::deque<TriedPosition> &positions)
{
    std::deque<TriedPosition *> open;
    for (TriedPosition &position : positions) {
        if (position.board.outcome() == Outcome::Won)
            open.emplace_back(&position)->movesLeft = 0;
    }
    for (; !open.empty(); open.pop_front()) {
        for (const std::size_t origin : open.front()->origins) {
            if (positions[origin].movesLeft < 0)
                open.emplace_back(&positions[origin])->movesLeft = open.front()->movesLeft + 1;
        }
    }
}

constexpr std::size_t mostTried = 300;

/// Tries every move from the first mostTried positions, breadth first. It works on copies of the
/// board, and so packs nothing and takes nothing back.
std::deque<TriedPosition> positionsFrom(const GravityBoard &start)
{
    std::deque<TriedPosition> positions{{start}};
    QHash<QString, std::size_t> indices{{keyOf(start.scene()), 0}};
    for (std::size_t index = 0; index < std::min(positions.size(), mostTried); ++index) {
        for (int choice = 0; choice < 4 * start.snakeCount(); ++choice) {
            const Move move{choice / 4, allDirections[choice % 4]};
            if (!positions[index].board.allows(move))
                continue;
            GravityBoard board = positions[index].board;
            board.makeMove(move);
            if (board.outcome() == Outcome::Lost)
                continue;
            const QString key = keyOf(board.scene());
            if (!indices.contains(key)) {
                indices.insert(key, positions.size());
                positions.push_back({std::move(board), positions[index].way});
                positions.back().way.push_back(move);
            }
            positions[indices[key]].origins.push_back(index);
        }
    }
    countMovesLeft(positions);
    return positions;
}

/// randomGravityLevel(), with an exit low enough for most snakes, and now and then a second.
Level lowGravityLevel(int seed)
{
    Level level = randomGravityLevel(seed);
    Random random(seed);
    for (int tries = 0; tries < 2; ++tries) {
        Level lower = level;
        const Cell cell{random.below(level.map.width()), level.map.height() - 2 - random.below(2)};
        if (tries == 0)
            std::ranges::find(lower.pieces, PieceKind::Exit, &Piece::kind)->cell = cell;
        else if (seed % 3 == 0)
            lower.pieces.push_back({cell, PieceKind::Exit});
        if (!hasErrors(checkLevel(lower).problems))
            level = lower;
    }
    return level;
}

QStringList featuresOf(const Level &level)
{
    QStringList features{"any"};
    for (const Food &food : level.foods)
        features << keyword(food.kind);
    if (level.starts.size() > 1)
        features << "snakes";
    if (cratesOf(level).size() > 1)
        features << "crates";
    if (!level.portals.empty())
        features << "portals";
    if (countOf(level, PieceKind::Door) > 0)
        features << "door";
    return features;
}

/// The first way in which the solver or its bound is wrong about these positions, if there is one.
QString mistakeAbout(const std::deque<TriedPosition> &positions, const Game &start)
{
    const ai::GravityBound bound(start.gravity()->scene());
    std::vector<const TriedPosition *> known;
    for (const TriedPosition &position : positions) {
        const int most = position.movesLeft;
        if (most > 0 && bound.movesLeft(position.board.scene()).value_or(INT_MAX) > most)
            return "The bound is too high after " + movesText(position.way);
        if (most > 0 || (most < 0 && positions.size() <= mostTried))
            known.push_back(&position);
    }
    for (std::size_t index = 0; index < known.size(); index += known.size() / 3 + 1) {
        const Game game = puzzleAfter(start.setup(), known[index]->way).game();
        const Solution solution = solve(game, {});
        const int most = known[index]->movesLeft;
        if (most > 0 ? !winsWith(game, solution.moves) || lengthOf(solution) > most
                     : solution.result != Solution::Result::Unsolvable)
            return "The solution is wrong after " + movesText(known[index]->way);
    }
    return {};
}

} // namespace

class TestSolver : public QObject
{
    Q_OBJECT

private slots:
    void itAgreesWithTryingEveryMove()
    {
        const QStringList extras{"", " twin=on", " growth=2", "", " trail=on"};
        std::array<int, 2> verdicts{};
        for (int seed = 0; seed < 700; ++seed) {
            const Rules rules = rulesWith(puzzleRules + extras[seed % extras.size()]);
            const GameSetup setup{randomPieceLevel(seed, 1, 5, rules), rules};
            const std::optional<int> expected = fewestMovesByHand(Game(setup));
            if (!expected)
                continue;
            const Solution solution = solve(Game(setup), {});
            QVERIFY2(lengthOf(solution) == expected && solution.result != Solution::Result::Unknown,
                     writeLevel(setup.level));
            QCOMPARE(puzzleAfter(setup, solution.moves).game().outcome() == Outcome::Won,
                     expected > 0);
            ++verdicts.at(int{expected > 0});
        }
        QCOMPARE_GT(verdicts[0], 30);
        QCOMPARE_GT(verdicts[1], 30);
    }

    void pruningChangesNoAnswer()
    {
        const Rules rules = rulesWith(puzzleRules);
        int solved = 0;
        for (int seed = 0; seed < 250; ++seed) {
            Level level = randomPieceLevel(seed, 1, 6, rules);
            level.foods.clear();
            level.starts.front().length = 1 + seed % 2;
            level.objective = Objective::Crates;
            Random random(seed);
            for (const PieceKind kind : {PieceKind::Crate, PieceKind::Plate}) {
                Level more = level;
                more.pieces.push_back({{1 + random.below(2), 1 + random.below(2)}, kind});
                level = std::ranges::count(checkLevel(more).problems, ProblemCode::Overlap,
                                           &Problem::code)
                                == 0
                            ? more
                            : level;
            }
            if (errorUnder(level, rules))
                continue;
            const Solution plain = solve(
                Game({level, rules}),
                {.keepGoing = [](qint64 states) { return states < 30'000; }, .prunes = false});
            if (plain.result == Solution::Result::Unknown)
                continue;
            QVERIFY2(lengthOf(solve(Game({level, rules}), {})) == lengthOf(plain),
                     writeLevel(level));
            solved += int{lengthOf(plain) > 0};
        }
        QCOMPARE_GT(solved, 20);
    }

    void pushByPushAgreesWithMoveByMove()
    {
        const Rules rules = rulesWith(puzzleRules);
        std::array<int, 2> verdicts{};
        for (int seed = 0; seed < 2000; ++seed) {
            const Level level =
                seed % 2 == 0 ? randomShed(seed, rules) : mirrored(randomShed(seed, rules));
            if (errorUnder(level, rules))
                continue;
            const Game game({level, rules});
            const Solution plain =
                solve(game, {.keepGoing = [](qint64) { return false; }, .prunes = false});
            if (plain.result == Solution::Result::Unknown)
                continue;
            const Solution solution = solve(game, {});
            QVERIFY2(solution.result == plain.result && lengthOf(solution) == lengthOf(plain),
                     writeLevel(level));
            QCOMPARE(winsWith(game, solution.moves), lengthOf(plain) > 0);
            verdicts.at(int{lengthOf(plain) > 0}) += int{ai::PushSpace::suits(game)};
        }
        QCOMPARE_GT(verdicts[0], 30);
        QCOMPARE_GT(verdicts[1], 30);
    }

    void aFloorPlanFindsItsSymmetries()
    {
        const auto countWith = [](Cell plate, Tile corner = Tile::Floor) {
            Level level{.starts = {{{1, 0}, Direction::Right, 1}},
                        .pieces = {{plate, PieceKind::Plate}},
                        .map = Grid<Tile>({5, 5})};
            level.map[{0, 0}] = corner;
            return int(ai::FloorPlan(Board({level, rulesWith(puzzleRules)})).symmetries().size());
        };
        QCOMPARE(countWith({2, 2}), 8);
        QCOMPARE(countWith({2, 1}), 2);
        QCOMPARE(countWith({3, 0}), 1);
        QCOMPARE(countWith({2, 2}, Tile::Wall), 2);
        QCOMPARE(countWith({2, 2}, Tile::ArrowUp), 1);
    }

    void aMatchingStaysCheapestAsRowsChange()
    {
        constexpr int size = 5;
        Random random(1);
        ai::Matching matching(size);
        std::array<std::array<int, size>, size> costs{};
        for (int round = 0; round < 500; ++round) {
            for (int changes = random.below(size); changes > 0; --changes) {
                const int row = random.below(size);
                for (int &cost : costs[row])
                    cost = random.below(4) == 0 ? 1000 : random.below(10);
                std::ranges::copy(costs[row], matching.changeRow(row).begin());
            }
            int least = INT_MAX;
            std::array columns{0, 1, 2, 3, 4};
            do {
                int sum = 0;
                for (int row = 0; row < size; ++row)
                    sum += costs[row][columns[row]];
                least = std::min(least, sum);
            } while (std::ranges::next_permutation(columns).found);
            QCOMPARE(matching.leastCost(), least);
        }
    }

    void underGravityItAgreesWithTryingEveryMove()
    {
        std::map<QString, int> winnable;
        for (int seed = 0; seed < 600; ++seed) {
            const Level level = lowGravityLevel(seed);
            const Game game = gravityGame(level);
            const std::deque<TriedPosition> positions = positionsFrom(*game.gravity());
            const QString mistake = mistakeAbout(positions, game);
            QVERIFY2(mistake.isEmpty(), qPrintable(mistake + '\n' + writeLevel(level)));
            for (const QString &feature : featuresOf(level))
                winnable[feature] += int{positions.front().movesLeft > 0};
        }
        for (const char *feature : {"snakes", "crates", "portals", "door", "reverse", "shrink"})
            QVERIFY2(winnable[feature] >= 5, feature);
    }

    void aHintNamesTheSnakesThatAreLeft()
    {
        // The solver sorts snakes by their places, which here is against their numbers.
        const Game start = gravityGame(gravityLevel("....... ....... 3..X12. #######"));
        const Game game = puzzleAfter(start.setup(), std::array{Move{0, Direction::Left}}).game();
        QVERIFY(game.snakes().front().hasLeft);
        const std::vector<Move> moves = solve(game, {}).moves;
        QCOMPARE(std::ranges::count(moves, Move{1, Direction::Left}), 2);
        QCOMPARE(std::ranges::count(moves, Move{2, Direction::Right}), 3);
        QVERIFY(winsWith(game, moves));
    }

    void snakesThatChangeRolesGiveTheSamePosition()
    {
        const auto bytesOf = [](const char *drawing) {
            ai::GravitySpace space(*gravityGame(gravityLevel(drawing)).gravity(), true);
            return space.start();
        };
        QVERIFY(bytesOf("...... ...... 1<.2.. ######") == bytesOf("...... ...... 2<.1.. ######"));
        QVERIFY(bytesOf("...... ...... 1<.2.. ######") != bytesOf("...... ...... >1.2.. ######"));
    }

    void aPositionSetKeepsPositionsOfAnySize()
    {
        ai::PositionSet set;
        std::vector<std::pair<ai::PositionSet::Id, std::string>> kept;
        for (int number = 0; number < 5000; ++number) {
            if (set.isFull())
                QVERIFY(set.grow([] { return true; }));
            const std::string position = std::to_string(number) + std::string(number % 600, '\xff');
            const auto [id, isNew] = set.insert(position, ai::PositionSet::hashOf(position));
            QVERIFY(isNew);
            kept.emplace_back(id, position);
        }
        for (const auto &[id, position] : kept) {
            QVERIFY(set.positionOf(id) == position);
            QVERIFY(set.insert(position, ai::PositionSet::hashOf(position))
                    == std::pair(id, false));
        }
        QVERIFY(!set.grow([] { return false; }));
    }

    void itGivesUpAtItsLimits()
    {
        Level level{
            .objective = Objective::AllFood, .starts = {{{9, 9}}}, .map = Grid<Tile>({256, 256})};
        for (int index = 0; index < 200; ++index)
            level.foods.push_back({{20 + index, 255 - index}});
        const Game game({level, rulesWith(puzzleRules)});
        QCOMPARE(solve(game, {.bytes = 1 << 20}).result, Solution::Result::Unknown);
        QCOMPARE(solve(game, {.keepGoing = [](qint64) { return false; }}).result,
                 Solution::Result::Unknown);
    }

    void itAsksWhetherToGoOnEvenWhileEveryMoveLoses()
    {
        // Whatever the snake does, 9,000 crates fall, and so does the snake.
        Level level = gravityLevel("X... .1.. .... ....");
        level.map = Grid<Tile>({100, 100});
        for (int index = 0; index < 9000; ++index)
            level.pieces.push_back({level.map.cellAt(300 + index), PieceKind::Crate});
        const Game game = gravityGame(level);
        QCOMPARE(solve(game, {}).result, Solution::Result::Unsolvable);
        QCOMPARE(solve(game, {.keepGoing = [](qint64) { return false; }}).result,
                 Solution::Result::Unknown);
    }
};

QSNAKE_TEST(TestSolver, QCoreApplication)
#include "tst_solver.moc"
