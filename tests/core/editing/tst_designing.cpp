#include "core/ai/trial.h"
#include "core/editing/drawing_text.h"
#include "core/editing/edits.h"
#include "core/editing/selection.h"
#include "core/editing/things.h"
#include "core/model/game_plan.h"
#include "core/model/play_trace.h"
#include "core/model/trial_runner.h"
#include "core/storage/pack_file.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

Level lettered(QString rows, const QString &pieces = {})
{
    return *readDrawing(rows.replace(' ', '\n') + '\n' + pieces, 1);
}

QString outcomeOf(const Result<Level> &level)
{
    return level ? writeDrawing(*level).simplified() : level.error().message;
}

Difficulty difficultyOf(GameSetup setup, int games)
{
    Difficulty found;
    for (int game = 0; game < games; ++game, ++setup.seed)
        found.add(*playFallibleGame(setup, game, [](const Game &) { return true; }));
    return found;
}

} // namespace

class TestDesigning : public QObject
{
    Q_OBJECT

private slots:
    void aThingMovesOnlyWhereThereIsRoom()
    {
        const Level level = lettered(">f#~A ....A", "plate: 0,1\ncrate: 1,1");
        const auto moved = [&level](Cell from, Cell to) {
            return outcomeOf(withThingMoved(level, from, to, Symmetry::None));
        };
        QCOMPARE(moved({1, 0}, {2, 1}), ">.#~A ..f.A plate: 0,1 red crate: 1,1");
        QCOMPARE(moved({4, 0}, {3, 1}), ">f#~. ...AA plate: 0,1 red crate: 1,1");
        QCOMPARE(moved({1, 1}, {0, 1}), ">f#~A ....A plate: 0,1 red crate: 0,1");
        QCOMPARE(moved({0, 0}, {0, 1}), ".f#~A >...A plate: 0,1 red crate: 1,1");
        QVERIFY(moved({1, 0}, {0, 1}).contains("already"));
        QVERIFY(moved({1, 0}, {2, 0}).contains("wall"));
        QVERIFY(moved({4, 0}, {3, 0}).contains("plain or bare"));
        QVERIFY(moved({1, 0}, {5, 0}).contains("off the board"));
    }

    void mirrorTwinsMoveTogether()
    {
        QCOMPARE(outcomeOf(withThingMoved(lettered(">....< f....."), {0, 0}, {1, 1},
                                          Symmetry::LeftRight)),
                 "...... f>..<.");
    }

    void aQuarterTurnPlacesFourStartsAndTwoPortalPairs()
    {
        const QSize size(5, 5);
        Level level =
            *withStartsMoved(blankLevel(size), withMirrorImages(Start{{1, 0}, Direction::Right},
                                                                size, Symmetry::QuarterTurn));
        for (const Portal &portal :
             withMirrorImages(Portal{{1, 1}, {3, 3}}, size, Symmetry::QuarterTurn))
            level = *withPortal(level, portal);
        QCOMPARE(outcomeOf(level), ".>... .A.Bv ..... ^B.A. ...<.");
        QCOMPARE(level.starts.front().head, (Cell{1, 0}));
    }

    void replacingTakesNothingElseAway()
    {
        const Level level = lettered(">fs#~ ff...", "plate: 3,1\ncrate: 3,1\ncrate: 4,1");
        const auto replaced = [&level](const Material &from, const Material &to) {
            return outcomeOf(withReplaced(level, areaCells(boardOf(level)), from, to));
        };
        const QString pieces = " plate: 3,1 red crate: 3,1 crate: 4,1";
        QCOMPARE(replaced(FoodKind::Plain, Tile::Bare), ">,s#~ ,,..." + pieces);
        QCOMPARE(replaced(Tile::Floor, Tile::Wall), ">fs#~ ff#.." + pieces);
        QCOMPARE(replaced(Tile::Fragile, FoodKind::Shrink), ">fs#m ff..." + pieces);
        QCOMPARE(replaced(PieceSort{PieceKind::Crate}, FoodKind::Plain),
                 ">fs#~ ff..f plate: 3,1 red crate: 3,1");
        QCOMPARE(replaced(PieceSort{PieceKind::Plate}, PieceSort{PieceKind::Plate, Colour::Blue}),
                 ">fs#~ ff... crate: 3,1 crate: 4,1 plate: 3,1 blue");
    }

    void aBentSnakeKeepsItsCells()
    {
        const QString snake = " snake: 1,0 0,0 0,1";
        const Level level = lettered(".>.. ....", snake.trimmed());
        const Cells all = areaCells(boardOf(level));
        QCOMPARE(outcomeOf(withWalls(level, all)), ".>## .###" + snake);
        QCOMPARE(outcomeOf(withFood(level, all, FoodKind::Plain)), ".>ff .fff" + snake);
        QVERIFY(outcomeOf(withPortal(level, {{0, 1}, {3, 1}})).contains("already"));
        QCOMPARE(withErased(level, {{0, 1}}), level);
        QCOMPARE(outcomeOf(withErased(*withStartAdded(level, {{3, 1}}), {{0, 1}})), ".... ...>");
        QCOMPARE(outcomeOf(withStartsMoved(
                     level, withMirrorImages(level.starts[0], {4, 2}, Symmetry::LeftRight))),
                 ".><. ...." + snake + " snake: 2,0 3,0 3,1");
        QVERIFY(outcomeOf(withThingMoved(withWalls(level, {{2, 1}}), {0, 0}, {2, 0}, {}))
                    .contains("wall"));

        const Canvas whole(level, boardOf(level));
        QCOMPARE(outcomeOf(whole.transformed(CellTransform::turnRight(boardOf(level)))->level()),
                 ".. .v .. .. snake: 1,1 1,0 0,0");
        const auto [rest, clipping] = Canvas(level, {1, 0, 1, 1}).cut();
        QCOMPARE(outcomeOf(
                     Canvas::pasted(rest, {*readDrawing(writeDrawing(clipping.drawing), 1)}, {3, 0})
                         ->level()),
                 "...> .... snake: 3,0 2,0 2,1");
        QCOMPARE(outcomeOf(resizedTo(level, {0, 0, 4, 1})), ".>.. snake: 1,0 0,0");
        QCOMPARE(cutOffBy(level, {0, 0, 4, 1}).tails, 1);
        QCOMPARE(outcomeOf(resizedTo(level, {2, 0, 2, 2})), ".> .. snake: 1,0 0,0 0,1");
    }

    void aStraightSnakeOnAPlateStaysAsDrawn()
    {
        const Start drawn = *Start::bent(Cells{{2, 0}, {1, 0}, {0, 0}});
        QCOMPARE(formatVersion(*withStartsMoved(lettered(">..."), {drawn})), 1);
        QCOMPARE(withStartsMoved(lettered(">...", "plate: 1,0"), {drawn})->starts.front(), drawn);
    }

    void noEditOfASelectionLeavesABentSnakeOnSomething()
    {
        const Level level = lettered(".>.f#. ..A..# #..f.. .#..<A ..f...",
                                     "snake: 1,0 0,0 0,1 1,1\nsnake: 4,3 3,3 2,3\nkey: 4,1");
        Random random(1);
        const auto anyCell = [&random] { return Cell{random.below(6), random.below(5)}; };
        for (int round = 0; round < 1'000; ++round) {
            Level wrapped = level;
            wrapped.wrap = round % 5 == 0 ? Wrap::Both : Wrap::None;
            const Canvas canvas(wrapped, areaBetween(anyCell(), anyCell()));
            const std::array results{
                canvas.transformed(CellTransform::turnLeft(canvas.selection())),
                canvas.transformed(CellTransform::shift(random.below(5) - 2, random.below(5) - 2)),
                Canvas::pasted(wrapped, canvas.copied(), anyCell()),
                Result(Canvas(resizedTo(wrapped, canvas.selection())))};
            for (const Result<Canvas> &after : results) {
                if (!after)
                    continue;
                QVERIFY2(!summaryOf(checkLevel(after->level()).problems)
                              .contains(QRegularExpression("off-map|in-wall|overlap")),
                         qPrintable(writeDrawing(after->level())));
            }
        }
    }

    void aGeneratedLevelHasTheSymmetryAndNoProblem()
    {
        Random random(1);
        for (int seed = 0; seed < 600; ++seed) {
            const QSize size(4 + random.below(36), 4 + random.below(36));
            const auto symmetry = static_cast<Symmetry>(seed % 6);
            const Level level =
                generateLevel(allWallPatterns.at(seed / 6 % 3), size, seed, symmetry);
            QVERIFY2(checkLevel(level).problems.empty(), qPrintable('\n' + writeDrawing(level)));
            const Cells walls = cellsWith(level, areaCells(boardOf(level)), Tile::Wall);
            QVERIFY2(withMirrorImages(walls, size, symmetry).size() == walls.size(),
                     qPrintable('\n' + writeDrawing(level)));
            QVERIFY(!walls.empty() || std::min(size.width(), size.height()) < 24);
        }
    }

    void anEllipseIsClosedAndABrushIsRound()
    {
        const Level empty{.map = Grid<Tile>({7, 5})};
        QCOMPARE(outcomeOf(withWalls(empty, ellipseCells({0, 0, 7, 5}, false))),
                 ".#####. ##...## #.....# ##...## .#####.");
        QCOMPARE(outcomeOf(withWalls(empty, thickened({{3, 2}}, 4))),
                 "....... ...##.. ..####. ..####. ...##..");
    }

    void aDoorIsLinkedToItsOwnColour()
    {
        const Level level =
            lettered("A...A .....", "door: 0,1 blue\nkey: 1,1 blue\nplate: 2,1 blue\nkey: 3,1 red");
        QVERIFY((linksOf(level)
                 == std::vector<Link>{{{0, 0}, {4, 0}},
                                      {{0, 1}, {1, 1}, Colour::Blue},
                                      {{0, 1}, {2, 1}, Colour::Blue}}));
    }

    void aNewLevelOfAnySizeCanBeWon()
    {
        for (const QSize size : {QSize(4, 4), {5, 5}, {24, 18}}) {
            const Level level = newLevel(size, {});
            QCOMPARE(summaryOf(checkLevel(level).problems), "");
            QVERIFY(playTrialGame({level}, [](const Game &) { return true; })->won);
        }
    }

    void theFirstWorldIsEasierThanTheLast()
    {
        constexpr int games = 12;
        std::vector<int> percents;
        for (const SharedPack &world : {campaignPacks().front(), campaignPacks().back()}) {
            int wins = 0;
            for (int number = 1; number <= world->size(); ++number)
                wins += difficultyOf(TrialPlan::of(*world->read(number).level).setup, games)
                            .wins.front();
            percents.push_back(100 * wins / games / world->size());
        }
        qInfo("A fallible player wins %d%% and %d%%", percents.front(), percents.back());
        QVERIFY(percents.front() > percents.back() + 10);
    }

    void aStartInACornerWinsLessOften()
    {
        const Level level = drawnLevel("......#o# o>....#v# ......#.# ......#.# ......###");
        const Difficulty match = difficultyOf(*TrialPlan::of(level).match, 20);
        QVERIFY(match.wins.at(1) < 5); // only if the other slips in its first moves
        QVERIFY(match.wins.at(0) > 15);
    }

    void aTrailEndsAtTheCrash()
    {
        RecordedGame run(*GamePlan{lettered(">..# .... .... ....")}.setup({}, 1));
        while (!run.game().isOver())
            run.advance();
        QVERIFY((PlayTrace::of(run) == PlayTrace{{{{0, 0}, {1, 0}, {2, 0}}}, {{3, 0}}}));
    }
};

QSNAKE_TEST(TestDesigning, QCoreApplication)
#include "tst_designing.moc"
