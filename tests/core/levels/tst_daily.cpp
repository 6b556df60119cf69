#include "core/ai/driver.h"
#include "core/model/game_plan.h"
#include "core/storage/daily.h"
#include "tests/support/campaign.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>

using namespace qsnake;

class TestDaily : public QObject
{
    Q_OBJECT

private slots:
    void modesComeWith2027()
    {
        QVERIFY(dailyModes({2026, 12, 31}).empty());
        QVERIFY(!dailyModes({2027, 1, 1}).empty());
    }

    void aYearIsSoundAndCanBeWon()
    {
        int wins = 0;
        QSet<QString> modeIds;
        for (QDate day(2027, 1, 1); day.year() == 2027; day = day.addDays(1)) {
            const std::vector<Mode> modes = dailyModes(day);
            QVERIFY(modes.size() == 1 || modes.size() == 2);
            for (const Mode &mode : modes)
                modeIds.insert(mode.id);

            const GamePlan plan = GamePlan::ofDay(day);
            QCOMPARE(summaryOf(checkLevel(plan.level).problems), "");
            wins += flownToTheEnd(*makeSetup(plan.request({}))).outcome() == Outcome::Won ? 1 : 0;
        }
        QCOMPARE_GE(wins * 100, 365 * 95);
        QVERIFY(modeIds.size() >= 5 && !modeIds.contains("trail") && !modeIds.contains("peaceful"));
    }
};

QSNAKE_TEST(TestDaily, QCoreApplication)
#include "tst_daily.moc"
