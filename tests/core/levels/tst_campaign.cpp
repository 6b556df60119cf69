#include "core/formats/level_writer.h"
#include "core/game/ranking.h"
#include "core/model/game_plan.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "tests/support/campaign.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QFileInfo>
#include <QSet>

using namespace qsnake;

namespace {

QString slugOf(const QString &path)
{
    return loadLevel(path).level.value().name.toLower().replace(' ', '-');
}

void addLevelRows()
{
    QTest::addColumn<QString>("path");
    for (const QString &path : campaignLevels())
        QTest::newRow(qPrintable(slugOf(path))) << path;
}

} // namespace

class TestCampaign : public QObject
{
    Q_OBJECT

private slots:
    void leadsThroughItsWorlds()
    {
        QStringList paths;
        for (std::optional plan = *GamePlan::ofPack(campaignPacks().front(), 1); plan;
             plan = plan->next() ? plan->next() : plan->nextWorld())
            paths << plan->path;
        QCOMPARE(paths, campaignLevels());
        QCOMPARE(paths.size(), 45);
        for (const SharedPack &pack : campaignPacks())
            QCOMPARE(*writePack(*pack), contentsOf(pack->path));
        QVERIFY(!GamePlan::ofPreset(Preset::Lime).next());
    }

    /// Half a turn of the board swaps each odd start with the one after it.
    void arenasAreFair()
    {
        QCOMPARE(arenaPaths().size(), 4);
        for (const QString &path : arenaPaths()) {
            const LevelReading reading = loadLevel(path);
            QCOMPARE(summaryOf(reading.problems), "");
            const Level &level = reading.level.value();
            const QSize size = level.map.size();
            const auto opposite = [size](Cell cell) {
                return Cell{size.width() - 1 - cell.x, size.height() - 1 - cell.y};
            };
            for (int index = 0; index < size.width() * size.height(); ++index) {
                const Cell cell{index % size.width(), index / size.width()};
                QCOMPARE(level.map[cell] == Tile::Wall, level.map[opposite(cell)] == Tile::Wall);
            }
            QCOMPARE(level.starts.size(), limits::maxStarts);
            for (std::size_t first = 0; first < level.starts.size(); first += 2)
                QCOMPARE(level.starts[first + 1].head, opposite(level.starts[first].head));
        }
    }

    void levelIsFinished_data() { addLevelRows(); }
    void levelIsFinished()
    {
        QFETCH(QString, path);
        const LevelReading reading = loadLevel(path);
        QCOMPARE(summaryOf(reading.problems), "");
        const Level &level = reading.level.value();
        QCOMPARE(writeLevel(level), loadLevelSource(path).bytes);
        QVERIFY(level.par);
        QVERIFY(level.seed || level.rules.appliedTo({}).foods == 0); // nothing is left to luck
        QVERIFY(!level.comment.isEmpty() && level.comment.size() <= 60);

        // A player needs a moment before the first turn.
        const Terrain terrain(level);
        Step step{level.starts.front().head};
        for (int move = 0; move < 6; ++move) {
            step = terrain.neighbour(step.cell, level.starts.front().heading);
            QVERIFY(step.isOpen());
        }
    }

    /// After changing a level, record its solution again: see docs/levels.md.
    void solutionWinsTheShippedLevel_data() { addLevelRows(); }
    void solutionWinsTheShippedLevel()
    {
        QFETCH(QString, path);
        const ReplayReading solution =
            loadReplay(fixture("solutions/" + slugOf(path) + replaySuffix));
        if (solution.problem)
            QFAIL(qPrintable(solution.problem->message));

        const Recording recording = solution.game->recording();
        const GamePlan plan = *GamePlan::ofFile(path);
        Playback playback(*makeSetup(plan.request({})), recording);
        playback.advanceTo(recording.end);
        QCOMPARE(playback.game().outcome(), Outcome::Won);
        QVERIFY(countsForStars(playback.game().setup(), plan.level));
        const int moves = playback.game().snakes().front().moves;
        QCOMPARE_GE(*plan.level.par, moves * 1.1);
        QCOMPARE_LE(*plan.level.par, moves * 1.3);
    }

    void levelsFixWhatTheyTeach_data() { addLevelRows(); }
    void levelsFixWhatTheyTeach()
    {
        QFETCH(QString, path);
        const Level level = loadLevel(path).level.value();
        const Rules without = level.rules.appliedTo(presetRules(Preset::Lime));
        for (const Food &food : level.foods)
            QCOMPARE(servedAs(food.kind, without), food.kind);
        if (path == campaignLevels().front()) {
            const GameSetup setup = *makeSetup({.level = level});
            QVERIFY(!setup.serves(FoodKind::Speed) && !setup.serves(FoodKind::Reverse));
        }
    }
};

QSNAKE_TEST(TestCampaign, QCoreApplication)
#include "tst_campaign.moc"
