#include "core/ai/fill_prospect.h"
#include "core/ai/play_out.h"
#include "core/ai/tour_search.h"
#include "core/ai/trial.h"
#include "core/board/level_check.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <map>

using namespace qsnake;

namespace {

using Prospect = FillProspect::Kind;

std::optional<FillProspect> prospectOf(const Game &game)
{
    return findFillProspect(game, [] { return true; });
}

/// Tries every way on from `cell`, so it is for tiny boards.
bool coversTheRest(const Game &game, Cell cell, std::size_t left, Grid<bool> &taken)
{
    taken[cell] = true;
    const bool covers =
        left == 1 || std::ranges::any_of(game.terrain().neighbours(cell), [&](Cell next) {
            return game.board().isFair(next) && !taken[next]
                   && coversTheRest(game, next, left - 1, taken);
        });
    taken[cell] = false;
    return covers;
}

bool someSnakeCovers(const Game &game)
{
    const std::vector<Cell> &fair = game.layout().fairCells();
    Grid<bool> taken(game.terrain().size());
    return std::ranges::any_of(
        fair, [&](Cell tail) { return coversTheRest(game, tail, fair.size(), taken); });
}

} // namespace

class TestTours : public QObject
{
    Q_OBJECT

private slots:
    void aTourPassesEveryFairCellOnceThroughWrapsAndPortals()
    {
        int found = 0;
        for (std::uint64_t seed = 1; seed <= 400; ++seed) {
            const Game game({randomLevel(seed)});
            const ai::Roads roads(game.terrain());
            ai::TourSearch search(roads, game.layout());
            while (!search.isOver())
                search.goOn(1'000);
            if (!search.tour())
                continue;
            ++found;
            auto [places, spare] = *search.tour();
            for (std::size_t index = 0; index < places.size(); ++index)
                QVERIFY(roads.leads(places[index], places[(index + 1) % places.size()]));
            if (spare)
                places.push_back(*spare);
            std::ranges::sort(places);
            QCOMPARE(places, roads.placesOf(game.layout().fairCells()));
        }
        QVERIFY2(found > 60, qPrintable(QString::number(found)));
    }

    void fillsWalledBoards_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("boards");
        QTest::addColumn<double>("shareOfTour");
        QTest::newRow("small") << QSize(10, 9) << "speed-food=off reverse-food=off" << 42 << 0.6;
        QTest::newRow("small, three foods") << QSize(10, 9) << "" << 42 << 0.6;
        QTest::newRow("medium") << QSize(17, 15) << "speed-food=off reverse-food=off" << 6 << 0.5;
        QTest::newRow("large, three foods") << QSize(24, 18) << "" << 2 << 0.5;
    }
    void fillsWalledBoards()
    {
        QFETCH(QSize, size);
        QFETCH(QString, rules);
        QFETCH(int, boards);
        QFETCH(double, shareOfTour);
        double movesToSpare = 0;
        for (int seed = 1; seed <= boards; ++seed) {
            Game game({bentLoopLevel(size, 4 * seed % 21, seed), rulesWith(rules),
                       static_cast<std::uint64_t>(seed)});
            playOut(game, autopilotFor(game));
            QVERIFY2(game.outcome() == Outcome::Won, qPrintable(QString::number(seed)));
            movesToSpare += shareOfTour * meanMovesOnTour(game) - game.snakes().front().moves;
        }
        QVERIFY(movesToSpare > 0);
    }

    void tellsWhetherABoardCanBeFilled_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<Prospect>("kind");
        QTest::addColumn<int>("marked");
        const QString twoRooms = ".>##.. ...... ..##.. ..##..";
        QTest::newRow("a ring") << ".>.. .##. .##. ...."
                                << "" << Prospect::Tour << 0;
        QTest::newRow("an odd area") << ".>... ..... ..#.. ..#.. ....."
                                     << "" << Prospect::Tour << 0;
        QTest::newRow("two rooms") << twoRooms << "" << Prospect::NoTour << 0;
        QTest::newRow("joined by a wrap") << twoRooms << "wrap: both" << Prospect::Tour << 0;
        QTest::newRow("joined by a portal") << "#.>##..# #......# #..##..# 1..##..1"
                                            << "" << Prospect::Tour << 0;
        QTest::newRow("two corners gone") << "#>.. .... .... ...#"
                                          << "" << Prospect::Colours << 8;
        QTest::newRow("three rooms")
            << "..#.>.#.. ......... ###...### ####.#### ####..### ####..###"
            << "" << Prospect::Rooms << 15;
        QTest::newRow("pillars") << ".>..... .#.#.#. ....... ....... .#.#.#. ......."
                                 << "" << Prospect::Crowded << 5;
    }
    void tellsWhetherABoardCanBeFilled()
    {
        QFETCH(QString, drawing);
        QFETCH(QString, keys);
        QFETCH(Prospect, kind);
        QFETCH(int, marked);
        const Game game = drawnGame(drawing, keys);
        const std::optional<FillProspect> prospect = prospectOf(game);
        QVERIFY(prospect);
        QCOMPARE(prospect->kind, kind);
        QCOMPARE(std::ssize(prospect->cells), marked);
    }

    void whatItProvesATryOfEveryWayConfirms()
    {
        std::map<Prospect, int> seen;
        for (std::uint64_t seed = 1; seed <= 1500; ++seed) {
            Random random(seed);
            Level level{.starts = {{{1, 0}, Direction::Right, 1}}, .map = Grid<Tile>({7, 5})};
            for (int wall = 0; wall < 9; ++wall)
                level.map[{random.below(7), random.below(5)}] = Tile::Wall;
            if (hasErrors(checkLevel(level).problems))
                continue;
            const Game game({level});
            const Prospect kind = prospectOf(game).value().kind;
            if (kind != Prospect::NoTour && ++seen[kind] <= 40)
                QVERIFY2(someSnakeCovers(game) == (kind == Prospect::Tour),
                         qPrintable(drawingOf(game)));
        }
        QCOMPARE(seen.size(), 4U);
    }

    void aLevelWithAGoalNeedsNoFilling()
    {
        QVERIFY(!prospectOf(drawnGame("#>.. .... .... ...#", "goal: 3")));
    }

    void theSuggestedGoalIsReachedInThreeGamesOfFour()
    {
        Difficulty difficulty;
        QCOMPARE(difficulty.reachableGoal(), std::nullopt);
        for (const int meals : {40, 3, 25, 30})
            difficulty.add({.meals = meals});
        QCOMPARE(difficulty.reachableGoal(), 25);
        for (const int meals : {0, 0})
            difficulty.add({.meals = meals});
        QCOMPARE(difficulty.reachableGoal(), std::nullopt);
    }
};

QSNAKE_TEST(TestTours, QCoreApplication)
#include "tst_tours.moc"
