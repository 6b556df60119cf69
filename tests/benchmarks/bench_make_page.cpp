#include "core/board/generator.h"
#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/storage/pack_file.h"
#include "tests/support/lone_make_page.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/pages/card_list.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTest>

using namespace qsnake;

namespace {

constexpr int levelCount = 1000;

bool hasReadAll(const LevelList &levels)
{
    // From the end, which is read last.
    for (int row = levels.rowCount() - 1; row >= 0; --row) {
        if (!levels.entryAt(row).summary && !levels.entryAt(row).isPack())
            return false;
    }
    return true;
}

void reportMilliseconds(qint64 nanoseconds)
{
    QTest::setBenchmarkResult(static_cast<qreal>(nanoseconds) / 1e6, QTest::WalltimeMilliseconds);
}

} // namespace

/// The Make page with 1,000 levels of the user's own, of which one in fifty is 256×256.
class BenchMakePage : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        LevelPack pack{.name = "All"};
        for (int number = 0; number < levelCount; ++number) {
            const QSize size = number % 50 == 0 ? QSize(256, 256) : QSize(20 + number % 40, 24);
            const Level level =
                generateLevel(allWallPatterns[number % allWallPatterns.size()], size, number);
            m_scratch.write(QString("data/levels/%1.snake").arg(number), writeLevel(level));
            pack.levels.push_back({writeLevel(level)});
        }
        QVERIFY(!saveFile(m_packScratch.path("all.snakepack"), *writePack(pack)));
    }

    void openAndPaint()
    {
        QBENCHMARK {
            LoneMakePage page(m_profile);
            page.resize(880, 660);
            page.show();
            page.grab();
        }
    }

    /// The same levels as one file.
    void openAndPaintAPack()
    {
        QBENCHMARK {
            Profile profile(m_packScratch.folders());
            LoneMakePage page(profile);
            page.select(m_packScratch.path("all.snakepack#1"));
            page.resize(880, 660);
            page.show();
            page.grab();
        }
    }

    void readAllLevels()
    {
        QElapsedTimer timer;
        timer.start();
        Profile profile(m_scratch.folders());
        LoneMakePage page(profile);
        page.resize(880, 660);
        page.show();
        const auto *filter = qobject_cast<LevelFilter *>(page.findChild<CardList *>()->model());
        const auto &model = *qobject_cast<LevelList *>(filter->sourceModel());
        QVERIFY(QTest::qWaitFor([&model] { return hasReadAll(model); }, 60'000));
        reportMilliseconds(timer.nsecsElapsed());
    }

    /// The longest that the window would not answer, while it is paged through as it fills in.
    void longestStall()
    {
        Profile profile(m_scratch.folders());
        LoneMakePage page(profile);
        page.resize(880, 660);
        page.show();
        QVERIFY(QTest::qWaitForWindowExposed(&page));
        QScrollBar &bar = *page.findChild<CardList *>()->verticalScrollBar();
        qint64 longest = 0;
        while (bar.value() < bar.maximum()) {
            QElapsedTimer timer;
            timer.start();
            bar.triggerAction(QScrollBar::SliderPageStepAdd);
            QCoreApplication::processEvents();
            longest = std::max(longest, timer.nsecsElapsed());
            QTest::qSleep(16);
        }
        QVERIFY(longest > 0);
        reportMilliseconds(longest);
    }

private:
    Scratch m_scratch;
    Scratch m_packScratch;
    Profile m_profile{m_scratch.folders()};
};

QSNAKE_TEST(BenchMakePage, QApplication)
#include "bench_make_page.moc"
