#include "core/board/level_check.h"
#include "core/formats/level_writer.h"
#include "core/puzzles/explanation.h"
#include "core/puzzles/harder_changes.h"
#include "core/storage/level_library.h"
#include "core/storage/pack_file.h"
#include "tests/support/boards.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

Level flatPuzzle(const QString &drawing, const QString &goal = "all")
{
    return drawnLevel(drawing, "goal: " + goal + "\nrule: turn-based=on\nrule: foods=0\n");
}

/// Nothing if it has no solution, or too many positions for a quick test.
std::optional<int> quickShortest(const GameSetup &setup)
{
    const Solution solution =
        solve(Game(setup), {.keepGoing = [](qint64 states) { return states < 5'000; }});
    return solution.moves.empty() ? std::nullopt : std::optional(int(solution.moves.size()));
}

Explanation explanationOf(const Level &level, const SolverLimits &limits = {})
{
    const GameSetup setup = *makeSetup({.level = level});
    return explain(setup, int(solve(Game(setup), {}).moves.size()), limits);
}

/// Tries every sequence of up to so many moves on copies of the game.
int winsWithin(const Game &game, int moves)
{
    if (game.isOver() || moves == 0)
        return int{game.outcome() == Outcome::Won};
    int wins = 0;
    for (int snake = 0; snake < std::ssize(game.snakes()); ++snake) {
        for (const Direction direction : allDirections) {
            if (!game.allows({snake, direction}))
                continue;
            Game next = game;
            Events unseen;
            next.makeMove({snake, direction}, unseen);
            wins += winsWithin(next, moves - 1);
        }
    }
    return wins;
}

/// "food 3,1; portal 0,0 4,2"
QString idleSummaryOf(const Level &level)
{
    const Explanation explanation = explanationOf(level);
    QStringList pieces;
    for (const auto &[kind, cells] : explanation.idle.value()) {
        pieces.append(keyword(kind));
        for (const Cell cell : cells)
            pieces.back() += ' ' + cellText(cell);
    }
    return pieces.join("; ");
}

/// Solves the level after each change, with no shortcut.
std::vector<HarderChange> harderChangesByHand(const Level &level, std::span<const Tile> grounds)
{
    const auto movesOn = [](const Level &some) {
        return int(solve(Game(*makeSetup({.level = some})), {}).moves.size());
    };
    const int shortest = movesOn(level);
    std::vector<HarderChange> changes;
    for (const Cell cell : level.map.cells()) {
        HarderChange best{cell, Tile::Floor, shortest};
        for (const Tile tile : grounds) {
            Level changed = level;
            changed.map[cell] = tile;
            if (const int moves = checkLevel(changed).problems.empty() ? movesOn(changed) : 0;
                moves > best.moves)
                best = {cell, tile, moves};
        }
        if (best.moves > shortest)
            changes.push_back(best);
    }
    std::ranges::stable_sort(changes, std::greater(), &HarderChange::moves);
    return changes;
}

} // namespace

class TestExplanations : public QObject
{
    Q_OBJECT

private slots:
    void theCountAgreesWithTryingEverySequence()
    {
        const Rules flatRules = rulesWith("turn-based=on foods=0 speed-food=off");
        std::array<int, 2> counted{};
        int withSeveral = 0;
        for (int seed = 0; seed < 600; ++seed) {
            const GameSetup setup =
                seed % 2 == 0 ? GameSetup{randomPieceLevel(seed, 1, 5, flatRules), flatRules}
                              : gravityGame(randomGravityLevel(seed)).setup();
            const std::optional<int> shortest = quickShortest(setup);
            if (!shortest || *shortest * setup.snakeCount() > 10)
                continue;
            const std::optional<int> solutions =
                explain(setup, *shortest, {.bytes = 1 << 20}).solutions;
            QVERIFY2(solutions == winsWithin(Game(setup), *shortest), writeLevel(setup.level));
            ++counted.at(seed % 2);
            withSeveral += int{solutions > 1};
        }
        QCOMPARE_GT(counted[0], 10);
        QCOMPARE_GT(counted[1], 10);
        QCOMPARE_GT(withSeveral, 10);
    }

    void likeSnakesAreToldApart()
    {
        // Each takes two steps, in any of six orders.
        QCOMPARE(explanationOf(gravityLevel("..... ..... 1.X.2 #####")).solutions, 6);
    }

    void theCountStopsAtAMillion()
    {
        Level field = flatPuzzle(">... .... .... ...X");
        QCOMPARE(explanationOf(field).solutions, 20); // three steps down among six
        field.map = Grid<Tile>({40, 40});
        field.pieces.front().cell = {39, 39};
        QCOMPARE(explanationOf(field).solutions, Explanation::mostSolutions);
    }

    void idlePiecesAreListedInReadingOrder()
    {
        QCOMPARE(idleSummaryOf(flatPuzzle(">.f.X ##### 1.c.1 k.D..")),
                 "food 2,0; portal 0,2 4,2; crate 2,2; door 2,3");
        QCOMPARE(idleSummaryOf(gravityLevel("...... .....a >1.X.a ######")), "crate 5,1 5,2");
    }

    void whatShortensLengthensOrAllowsTheWayIsNotIdle()
    {
        QCOMPARE(idleSummaryOf(flatPuzzle(">...X ..f.. ..... .....")), "");
        QCOMPARE(idleSummaryOf(flatPuzzle(">1#1X ..#.. ..#.. .....")), "");
        QCOMPARE(idleSummaryOf(flatPuzzle(">.D.X ..### k.### #####")), "");
        QCOMPARE(idleSummaryOf(flatPuzzle(">.c.p ..... ..... .....", "crates")), "");
        QCOMPARE(idleSummaryOf(flatPuzzle(">...f ..... ..... .....")), "");
    }

    void aLongWalkIsEasy()
    {
        const QString wall(99, '#');
        const QString lane(98, '.');
        const Level corridor = flatPuzzle(
            QStringList{'>' + lane + '.', wall + '.', 'X' + lane + '.', wall + '#'}.join(' '));
        QCOMPARE(explanationOf(corridor).grade, PuzzleGrade::Easy);
    }

    void theFirstPackIsEasyAndTheDeepOneMostlyHard()
    {
        const auto countOf = [](const QString &name, PuzzleGrade grade) {
            const PackFile pack = loadPack(":/levels/puzzles/" + name + ".snakepack");
            int count = 0;
            for (int number = 1; number <= pack.size(); ++number)
                count += int{explanationOf(*pack.read(number).level).grade == grade};
            return count;
        };
        QCOMPARE(countOf("1-first-thoughts", PuzzleGrade::Easy), 11);
        QCOMPARE(countOf("4-deep-coils", PuzzleGrade::Hard), 9);
    }

    void whatALimitCutsShortIsUnknown()
    {
        Level level = flatPuzzle("ooooooo>fX .......... .......... ..........");
        QCOMPARE(explanationOf(level, {.keepGoing = [](qint64) { return false; }}), Explanation());

        // The way is short, but the board has far too many positions.
        level.map = Grid<Tile>({60, 60});
        const Explanation explanation = explanationOf(level, {.bytes = 4 << 20});
        QCOMPARE(explanation.solutions, 1);
        QCOMPARE(std::ssize(explanation.idle.value()), 1);
        QCOMPARE(explanation.grade, std::nullopt);
    }

    void harderChangesAgreeWithSolvingEveryChange()
    {
        using enum Tile;
        const Level flat = flatPuzzle("o>..f .#.#. ...c. X#...");
        const auto expectedFlat = harderChangesByHand(
            flat, std::array{Wall, Floor, Fragile, ArrowUp, ArrowRight, ArrowDown, ArrowLeft});
        QCOMPARE_GT(std::ssize(expectedFlat), 2);
        QCOMPARE(harderChanges(flat, {.count = 99}).best, expectedFlat);
        QCOMPARE(harderChanges(flat, {.count = 2}).best,
                 std::vector(expectedFlat.begin(), expectedFlat.begin() + 2));

        const Level side = gravityLevel("........ ......X. >>1.f... ###..##. ########");
        const auto expectedSide = harderChangesByHand(side, std::array{Wall, Floor, Spike});
        QVERIFY(!expectedSide.empty());
        const HarderChanges found = harderChanges(side, {.count = 99});
        QCOMPARE(found.best, expectedSide);
        QCOMPARE(found.undecided, 0);
    }

    void harderChangesTellTheirProgressAndWhatWasNotTried()
    {
        const Level level = flatPuzzle("#..f. o>..# .#... X..c.");
        int last = 0;
        const HarderChanges found =
            harderChanges(level, {.keepGoing = [&](int tried, int total) {
                              last = total == 20 * 6 && tried >= last ? tried : total;
                              return tried < 50;
                          }});
        QCOMPARE(last, 50);
        QCOMPARE(found.undecided, 70);

        const HarderChanges none = harderChanges(flatPuzzle(">.#X ..## .... ...."));
        QVERIFY(none.best.empty() && none.undecided == 0);
    }
};

QSNAKE_TEST(TestExplanations, QCoreApplication)
#include "tst_explanations.moc"
