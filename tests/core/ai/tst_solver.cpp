#include "core/ai/solver.h"
#include "core/formats/level_writer.h"
#include "core/formats/report_json.h"
#include "core/game/puzzle_history.h"
#include "core/model/game_plan.h"
#include "tests/support/boards.h"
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

    void everyShippedPuzzleHasItsOptimumAsPar()
    {
        int count = 0;
        int longOnes = 0;
        for (std::optional plan = *GamePlan::ofPack(puzzlePacks().at(0), 1); plan;
             plan = plan->next() ? plan->next() : plan->nextWorld()) {
            QCOMPARE(summaryOf(plan->pack->read(plan->number).problems), "");
            QVERIFY(!plan->level.comment.isEmpty() && plan->level.comment.size() <= 60);
            // Its limit stands for a second, with room to spare.
            const Solution solution =
                solve(Game(*makeSetup(plan->request({}))),
                      {.keepGoing = [](qint64 states) { return states < 400'000; }});
            QVERIFY2(lengthOf(solution) == plan->level.par, qPrintable(plan->level.name));
            ++count;
            longOnes += int{lengthOf(solution) >= 35};
        }
        QVERIFY(count >= 40 && longOnes >= 10);
    }
};

QSNAKE_TEST(TestSolver, QCoreApplication)
#include "tst_solver.moc"
