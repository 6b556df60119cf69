#include "core/ai/gravity_bound.h"
#include "core/ai/gravity_space.h"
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

/// A lone head among crates and plates, on any ground but fragile floor.
Level randomShed(int seed, const Rules &rules)
{
    Level level = randomPieceLevel(seed, 1, 5, rules);
    level.objective = Objective::Crates;
    level.starts.front().length = 1;
    level.foods.clear();
    level.pieces.clear();
    for (const Cell cell : level.map.cells())
        level.map[cell] = level.map[cell] == Tile::Fragile ? Tile::Floor : level.map[cell];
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

/// A position of a gravity puzzle, as trying every move finds it.
struct TriedPosition
{
    GravityBoard board;
    std::vector<Move> way; ///< From the start.
    std::vector<std::size_t> origins;
    int movesLeft = -1; ///< The fewest that win, if any do.
};

std::vector<int> numbersOf(const GravityScene &scene)
{
    std::vector<int> numbers;
    for (int body = 0; body < scene.bodyCount(); ++body) {
        if (scene.isOnBoard(body))
            std::ranges::copy(scene.placesOf(body), std::back_inserter(numbers));
        numbers.push_back(-1);
    }
    for (int item = 0; item < std::ssize(scene.items()); ++item)
        numbers.push_back(int{scene.isTaken(item)});
    return numbers;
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

/// Works on copies of the board, and so packs nothing and takes nothing back. Gives no position at
/// all if there are too many.
std::deque<TriedPosition> everyPositionOf(const GravityBoard &start)
{
    std::deque<TriedPosition> positions{{start}};
    std::map<std::vector<int>, std::size_t> indices{{numbersOf(start.scene()), 0}};
    for (std::size_t index = 0; index < positions.size(); ++index) {
        if (positions.size() > 1000)
            return {};
        for (int choice = 0; choice < 4 * start.snakeCount(); ++choice) {
            const Move move{choice / 4, allDirections[choice % 4]};
            if (!positions[index].board.allows(move))
                continue;
            GravityBoard board = positions[index].board;
            board.makeMove(move);
            if (board.outcome() == Outcome::Lost)
                continue;
            const auto [found, isNew] = indices.emplace(numbersOf(board.scene()), positions.size());
            if (isNew) {
                positions.push_back({std::move(board), positions[index].way});
                positions.back().way.push_back(move);
            }
            positions[found->second].origins.push_back(index);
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
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const auto &[board, way, origins, movesLeft] = positions[index];
        if (movesLeft > 0 && bound.movesLeft(board.scene()).value_or(INT_MAX) > movesLeft)
            return "The bound is too high after " + movesText(way);
        if (movesLeft == 0 || index % (positions.size() / 3 + 1) != 0)
            continue;
        const Game game = puzzleAfter(start.setup(), way).game();
        const Solution solution = solve(game, {});
        if (lengthOf(solution) != movesLeft || solution.result == Solution::Result::Unknown
            || winsWith(game, solution.moves) != (movesLeft > 0))
            return "The solution is wrong after " + movesText(way);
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
        for (int seed = 0; seed < 600; ++seed) {
            const Level level = randomShed(seed, rules);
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

    void underGravityItAgreesWithTryingEveryMove()
    {
        std::map<QString, int> winnable;
        for (int seed = 0; seed < 1000; ++seed) {
            const Level level = lowGravityLevel(seed);
            const Game game = gravityGame(level);
            const std::deque<TriedPosition> positions = everyPositionOf(*game.gravity());
            const QString mistake = mistakeAbout(positions, game);
            QVERIFY2(mistake.isEmpty(), qPrintable(mistake + '\n' + writeLevel(level)));
            for (const QString &feature : featuresOf(level))
                winnable[feature] += int{!positions.empty() && positions.front().movesLeft > 0};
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
};

QSNAKE_TEST(TestSolver, QCoreApplication)
#include "tst_solver.moc"
