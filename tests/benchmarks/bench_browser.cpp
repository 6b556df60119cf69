#include "core/board/generator.h"
#include "core/formats/level_writer.h"
#include "core/storage/pack_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/browser/level_browser.h"
#include "ui/browser/level_cards.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTest>

using namespace qsnake;

namespace {

constexpr int levelCount = 1000;

bool hasReadAll(const QAbstractItemModel &model)
{
    // From the end, which is read last.
    for (int row = model.rowCount() - 1; row >= 0; --row) {
        if (!model.index(row, 0).data(LevelListModel::EntryRole).value<LevelEntry>().summary)
            return false;
    }
    return true;
}

void reportMilliseconds(qint64 nanoseconds)
{
    QTest::setBenchmarkResult(static_cast<qreal>(nanoseconds) / 1e6, QTest::WalltimeMilliseconds);
}

} // namespace

/// The browser with 1,000 levels of the user's own, of which one in fifty is 256×256.
class BenchBrowser : public QObject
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
        QVERIFY(!savePack(m_packScratch.path("all.snakepack"), pack));
    }

    void openAndPaint()
    {
        QBENCHMARK {
            LevelBrowser browser(m_profile);
            browser.show();
            browser.grab();
        }
    }

    /// The same levels as one file.
    void openAndPaintAPack()
    {
        QBENCHMARK {
            Profile profile(m_packScratch.folders());
            LevelBrowser browser(profile);
            browser.select(m_packScratch.path("all.snakepack"));
            browser.show();
            browser.grab();
        }
    }

    void readAllLevels()
    {
        QElapsedTimer timer;
        timer.start();
        LevelBrowser browser(m_profile);
        browser.show();
        const QAbstractItemModel &model = *browser.findChild<LevelCards *>()->model();
        QVERIFY(QTest::qWaitFor([&model] { return hasReadAll(model); }, 60'000));
        reportMilliseconds(timer.nsecsElapsed());
    }

    /// The longest that the window would not answer, while it is paged through as it fills in.
    void longestStall()
    {
        LevelBrowser browser(m_profile);
        browser.show();
        QVERIFY(QTest::qWaitForWindowExposed(&browser));
        QScrollBar &bar = *browser.findChild<LevelCards *>()->verticalScrollBar();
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

QSNAKE_TEST(BenchBrowser, QApplication)
#include "bench_browser.moc"
