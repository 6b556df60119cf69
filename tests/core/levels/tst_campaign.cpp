#include "core/formats/level_writer.h"
#include "core/storage/campaign.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QFileInfo>
#include <QSet>

using namespace qsnake;

namespace {

void addLevelRows()
{
    QTest::addColumn<QString>("path");
    for (const QString &path : campaignLevels())
        QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
}

} // namespace

class TestCampaign : public QObject
{
    Q_OBJECT

private slots:
    void leadsThroughItsLevelsByNumber()
    {
        int count = 0;
        QSet<QString> names; // Wins are kept under these.
        for (std::optional path = campaignLevels().front(); path; path = nextCampaignLevel(*path)) {
            const QString file = QFileInfo(*path).baseName();
            QCOMPARE(file.first(2).toInt(), ++count);
            names.insert(file.sliced(3));
        }
        QCOMPARE(count, 27);
        QCOMPARE(names.size(), count);
        QVERIFY(!nextCampaignLevel(":/levels/classic/lime.snake"));
    }

    void levelIsFinished_data() { addLevelRows(); }
    void levelIsFinished()
    {
        QFETCH(QString, path);
        const LevelReading reading = loadLevel(path);
        QCOMPARE(summaryOf(reading.problems), "");
        const Level &level = reading.level.value();
        QCOMPARE(writeLevel(level), contentsOf(path));
        QCOMPARE(level.name.toLower().replace(' ', '-'), QFileInfo(path).baseName().sliced(3));
        QVERIFY(level.goal);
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
            loadReplay(fixture("solutions/" + QFileInfo(path).baseName() + replaySuffix));
        if (solution.problem)
            QFAIL(qPrintable(solution.problem->message));

        const Recording recording = solution.game->recording();
        Playback playback(*makeSetup({.seed = solution.game->game().setup().seed,
                                      .level = loadLevel(path).level.value()}),
                          recording);
        playback.advanceTo(recording.end);
        QCOMPARE(playback.game().outcome(), Outcome::Won);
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
