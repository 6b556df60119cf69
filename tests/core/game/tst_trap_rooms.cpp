#include "core/board/trap_rooms.h"
#include "core/formats/fingerprint.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/model/game_plan.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

const QString cupboard = "oo>...##.. .......... ......#### ......#### ......####";

/// Tries every way in which a snake that moves on from `path` could close a loop.
bool leadsToLoop(const Terrain &terrain, std::vector<Cell> &path, Cell through, int length)
{
    for (const Cell next : terrain.neighbours(path.back())) {
        const auto earlier = std::ranges::find(path, next);
        if (earlier != path.end()) {
            if (path.end() - earlier >= length && std::ranges::count(path, through) > 0)
                return true;
            continue;
        }
        path.push_back(next);
        const bool found = leadsToLoop(terrain, path, through, length);
        path.pop_back();
        if (found)
            return true;
    }
    return false;
}

} // namespace

class TestTrapRooms : public QObject
{
    Q_OBJECT

private slots:
    void onlyGamesWithATrapAreOfVersion3_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("version");
        const auto row = [](const char *name, const QString &rows, const char *keys,
                            const char *mode, int version) {
            QTest::newRow(name) << rows << keys << mode << version;
        };
        row("a long snake", cupboard, "goal: 9", "classic", 3);
        row("a short snake", cupboard, "goal: 2", "classic", 1);
        row("a short snake at a feast", cupboard, "goal: 2", "feast", 3);
        row("no goal", cupboard, "", "classic", 3);
        row("no crashes", cupboard, "goal: 9", "peaceful", 2);
        row("starting inside", ".....##>. ......... .....#### .....####", "goal: 9", "classic", 3);
        row("two doors", ">........ .....##.. ......... .....####", "goal: 9", "classic", 1);
        row("a bare room", ">....##,, .....,,,, .....#### .....####", "goal: 9", "classic", 2);
    }
    void onlyGamesWithATrapAreOfVersion3()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QString, mode);
        const Level level = drawnLevel(rows, keys);
        QCOMPARE(summaryOf(checkLevel(level).problems), "");
        const GameSetup setup = *makeSetup({.mode = *modeWithId(mode), .level = level});
        QTEST(setup.rulesVersion(), "version");
        QVERIFY(readReplay(*writeReplay(RecordedGame(setup))).game.value().game().setup() == setup);
    }

    void aSafeLengthIsOneAtWhichTheSnakeCanTurnRound()
    {
        const QString field = " ......... ......... ......... .........";
        int cellsInRooms = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Level level = drawnLevel("....##### ....##### ....##### ....##### .########" + field,
                                     "start: 4,6");
            Random random(seed);
            for (int walls = seed % 4; walls > 0; --walls)
                level.map[{random.below(4), random.below(4)}] = Tile::Wall;
            const Grid<int> lengths = safeLengths(Terrain(level), level.starts.front());
            level.map[{0, 5}] = Tile::Wall; // so that no loop is looked for outside the room
            for (const Cell cell : CellRange({4, 5})) {
                if (lengths[cell] == std::numeric_limits<int>::max())
                    continue;
                std::vector<Cell> path{{0, 4}};
                QVERIFY2(leadsToLoop(Terrain(level), path, cell, lengths[cell] + 1),
                         writeLevel(level));
                ++cellsInRooms;
            }
        }
        QCOMPARE_GT(cellsInRooms, 500);
    }

    void foodKeepsOutOnceTheSnakeIsTooLong_data()
    {
        QTest::addColumn<int>("foods");
        QTest::newRow("one food") << 1;
        QTest::newRow("food that lies there while the snake grows") << 6;
    }
    void foodKeepsOutOnceTheSnakeIsTooLong()
    {
        QFETCH(int, foods);
        Level level = drawnLevel(cupboard, "goal: 9");
        level.starts.front().length = 2;
        int seenInside = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Game game(*makeSetup({.rules = {.foods = foods}, .seed = seed, .level = level}));
            Random random(seed);
            const Snake &snake = game.snakes().front();
            while (!game.isOver() && snake.moves < 200) {
                const auto inside = std::ranges::count_if(
                    game.foods(), [](const Food &food) { return food.cell.x > 5; });
                QVERIFY(inside == 0 || snake.body.length() < 3);
                seenInside += int{inside > 0};
                game.press(0, safeDirection(game, 0, random));
                game.advance();
            }
        }
        QCOMPARE_GT(seenInside, 0);
    }

    void foodGoesInWhenNoOtherCellIsFree()
    {
        const Game game(*makeSetup(
            {.rules = {.foods = 20}, .level = drawnLevel("ooo>#.. ....... ....### #######")}));
        QCOMPARE(game.setup().rulesVersion(), 3);
        QCOMPARE(game.foods().size(), 13U);
        QVERIFY(std::ranges::all_of(std::span(game.foods()).first(8),
                                    [](const Food &food) { return food.cell.x < 4; }));
    }

    void theAutopilotIsNotLuredIn()
    {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const GameSetup setup =
                *makeSetup({.seed = seed, .level = drawnLevel(cupboard, "goal: 10")});
            wins += int{flownToTheEnd(setup).outcome() == Outcome::Won};
        }
        QCOMPARE_GE(wins, 99);
    }

    void anEarlierGameKeepsItsTableAndIsRacedWithItsFood()
    {
        const GameSetup earlier{drawnLevel(cupboard, "goal: 9")};
        const GameSetup now = *makeSetup({.level = earlier.level});
        QVERIFY(scoreTableKey(earlier) != scoreTableKey(now));
        for (const GameSetup &setup : {earlier, now})
            QVERIFY(*makeSetup(GamePlan::raceAgainst(RecordedGame(setup)).request({})) == setup);
    }
};

QSNAKE_TEST(TestTrapRooms, QCoreApplication)
#include "tst_trap_rooms.moc"
