#include "core/ai/solver.h"
#include "core/model/game_plan.h"
#include "tests/support/boards.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <ctime>

using namespace qsnake;

namespace {

std::vector<Game> shippedPuzzleGames(bool withGravity)
{
    std::vector<Game> games;
    for (std::optional plan = *GamePlan::ofPack(puzzlePacks().front(), 1); plan;
         plan = plan->next() ? plan->next() : plan->nextWorld()) {
        if (hasGravity(plan->level) == withGravity)
            games.emplace_back(*makeSetup(plan->request({})));
    }
    return games;
}

/// A lone head, and a row of crates that are each a knight's move from a plate.
Game openShed(int crates)
{
    Level level{.objective = Objective::Crates,
                .starts = {{{0, 0}, Direction::Right, 1}},
                .map = Grid<Tile>({crates + 3, 6})};
    for (int x = 1; x <= crates; ++x) {
        level.pieces.push_back({{x, 2}, PieceKind::Crate});
        level.pieces.push_back({{x + 1, 4}, PieceKind::Plate});
    }
    return Game({level, rulesWith("turn-based=on foods=0")});
}

} // namespace

class BenchSolver : public QObject
{
    Q_OBJECT

private slots:
    /// Without pruning, it searches breadth first and move by move.
    void solveAll_data()
    {
        QTest::addColumn<QString>("puzzles");
        QTest::addColumn<bool>("prunes");
        for (const char *puzzles : {"flat", "gravity", "shed"}) {
            QTest::addRow("%s, pruned", puzzles) << puzzles << true;
            QTest::addRow("%s, plain", puzzles) << puzzles << false;
        }
    }
    void solveAll()
    {
        QFETCH(QString, puzzles);
        QFETCH(bool, prunes);
        const std::vector<Game> games =
            puzzles == "shed" ? std::vector{openShed(4)} : shippedPuzzleGames(puzzles == "gravity");
        qint64 positions = 0;
        const std::clock_t before = std::clock();
        for (const Game &game : games) {
            const Solution solution = solve(game, {.prunes = prunes});
            QCOMPARE(solution.result, Solution::Result::Solved);
            positions += solution.states;
        }
        const auto ticks = static_cast<double>(std::clock() - before);
        QTest::setBenchmarkResult(1000 * ticks / CLOCKS_PER_SEC, QTest::WalltimeMilliseconds);
        qInfo("%d puzzle(s), %lld positions", static_cast<int>(games.size()), positions);
    }
};

QSNAKE_TEST(BenchSolver, QCoreApplication)
#include "bench_solver.moc"
