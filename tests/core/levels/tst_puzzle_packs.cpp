#include "core/ai/solver.h"
#include "core/formats/level_writer.h"
#include "core/model/game_plan.h"
#include "core/puzzles/explanation.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// In the order in which a player meets them.
std::vector<GamePlan> shippedPuzzles()
{
    std::vector<GamePlan> plans;
    for (std::optional plan = *GamePlan::ofPack(puzzlePacks().front(), 1); plan;
         plan = plan->next() ? plan->next() : plan->nextWorld())
        plans.push_back(*plan);
    return plans;
}

std::vector<GamePlan> shippedGravityPuzzles()
{
    std::vector<GamePlan> plans = shippedPuzzles();
    std::erase_if(plans, [](const GamePlan &plan) { return !hasGravity(plan.level); });
    return plans;
}

/// The limit stands for a second, with room to spare.
std::optional<int> fewestMovesOf(const GamePlan &plan)
{
    const Solution solution = solve(Game(*makeSetup(plan.request({}))),
                                    {.keepGoing = [](qint64 states) { return states < 400'000; }});
    return solution.result == Solution::Result::Solved ? std::optional(int(solution.moves.size()))
                                                       : std::nullopt;
}

} // namespace

class TestPuzzlePacks : public QObject
{
    Q_OBJECT

private slots:
    void everyPuzzleHasItsOptimumAsPar()
    {
        const std::vector<GamePlan> plans = shippedPuzzles();
        QCOMPARE(plans.size(), 72U);
        for (const GamePlan &plan : plans)
            QVERIFY2(plan.level.par && fewestMovesOf(plan) == plan.level.par,
                     qPrintable(plan.level.name));
        QVERIFY(std::ranges::count_if(plans, [](const auto &plan) { return plan.level.par >= 35; })
                >= 10);
    }

    void everyPuzzleHasACommentAHintAndNoWarning()
    {
        for (const GamePlan &plan : shippedPuzzles()) {
            const Level &level = plan.level;
            QCOMPARE(summaryOf(plan.pack->read(plan.number).problems), "");
            QVERIFY2(!level.comment.isEmpty() && level.comment.size() <= 60,
                     qPrintable(level.name));
            QVERIFY2(!level.hint.isEmpty() && level.hint != level.comment, qPrintable(level.name));
        }
    }

    void gravityPuzzlesUseEveryKindOfThing()
    {
        const std::vector<GamePlan> plans = shippedGravityPuzzles();
        const auto countOf = [&plans](const auto &has) {
            return std::ranges::count_if(plans, has, &GamePlan::level);
        };
        const auto hasDoor = [](const Level &level) {
            return std::ranges::count(level.pieces, PieceKind::Door, &Piece::kind) > 0;
        };
        const auto hasReverseFood = [](const Level &level) {
            return std::ranges::count(level.foods, FoodKind::Reverse, &Food::kind) > 0;
        };
        const auto hasWideCrate = [](const Level &level) {
            return std::ranges::any_of(level.pieces, &Piece::group);
        };
        QCOMPARE(plans.size(), 30U);
        QVERIFY(countOf([](const Level &level) { return level.starts.size() > 1; }) >= 8);
        QVERIFY(countOf([](const Level &level) { return !cratesOf(level).empty(); }) >= 3);
        QVERIFY(countOf([](const Level &level) { return !level.portals.empty(); }) >= 3);
        QVERIFY(countOf(hasDoor) >= 3);
        QVERIFY(countOf(hasReverseFood) >= 3);
        QVERIFY(countOf(hasWideCrate) >= 2);
    }

    void noPieceOfAGravityPuzzleIsIdle()
    {
        for (const GamePlan &plan : shippedGravityPuzzles()) {
            const Explanation facts = explain(*makeSetup(plan.request({})), *plan.level.par, {});
            QVERIFY2(facts.idle && facts.idle->empty(), qPrintable(plan.level.name));
        }
    }
};

QSNAKE_TEST(TestPuzzlePacks, QCoreApplication)
#include "tst_puzzle_packs.moc"
