#include "core/model/disk_writer.h"
#include "core/model/level_index.h"
#include "core/model/trial_runner.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace qsnake;

namespace {

void countToThree(QPromise<int> &promise)
{
    for (const int number : {1, 2, 3})
        promise.addResult(number);
}

/// Of this process's threads, the main one first.
QList<int> niceValues()
{
    const auto niceOf = [](const QString &folder) {
        const QByteArray status = contentsOf(folder + "/stat");
        return status.mid(status.lastIndexOf(')') + 2).split(' ').value(16).toInt();
    };
    QList<int> values{niceOf("/proc/self")};
    for (const QFileInfo &task :
         QDir("/proc/self/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        values << niceOf(task.filePath());
    return values;
}

} // namespace

/// Work on other threads.
class TestBackground : public QObject
{
    Q_OBJECT

private slots:
    void resultsArriveInOrderAndThenTheEnd()
    {
        Worker worker;
        JobWatcher<int> job;
        QList<int> seen;
        job.watch(
            worker.run<int>(countToThree), [&](int number) { seen << number; }, [&] { seen << 0; });
        worker.wait();
        QVERIFY(job.isRunning() && seen.isEmpty());
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(seen, QList({1, 2, 3, 0}));
    }

    void noResultArrivesOnceItsJobIsDropped()
    {
        Worker worker;
        QList<int> seen;
        const auto note = [&](int number) { seen << number; };
        std::array<std::optional<JobWatcher<int>>, 3> jobs;
        for (auto &job : jobs)
            job.emplace().watch(worker.run<int>(countToThree), note, [&] { seen << 0; });
        worker.wait(); // so that every result is on its way

        jobs[0].reset();
        jobs[1]->cancel();
        jobs[2]->watch(worker.run<int>([](QPromise<int> &promise) { promise.addResult(9); }), note);
        QTRY_VERIFY(!jobs[2]->isRunning());
        QCOMPARE(seen, QList({9}));
    }

    void aHandlerMayStartTheNextJob()
    {
        Worker worker;
        JobWatcher<int> job;
        QList<int> seen;
        job.watch(worker.run<int>(countToThree), [&](int first) {
            job.watch(worker.run<int>(countToThree), [&](int number) { seen << 10 * number; });
            seen << first;
        });
        worker.wait();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(seen, QList({1, 10, 20, 30}));
    }

    void aCancelledJobThatHasNotBegunIsSkipped()
    {
        Worker worker;
        QSemaphore gate;
        bool hasRun = false;
        worker.post([&] { gate.acquire(); });
        worker.run<int>([&](QPromise<int> & /*promise*/) { hasRun = true; }).cancel();
        gate.release();
        worker.wait();
        QVERIFY(!hasRun);
    }

    void aFailedWriteIsTriedAgainUnlessANewerReplacesIt()
    {
        DiskWriter disk;
        bool isFull = true;
        QStringList written;
        const auto write = [&](const QString &text) {
            return [&, text](Notices & /*notices*/) {
                if (!isFull)
                    written << text;
                return !isFull;
            };
        };
        disk.writeOrKeep(write("score"));
        disk.writeOrKeep(write("old progress"), "progress.json");
        disk.writeOrKeep(write("new progress"), "progress.json");
        disk.finish();
        isFull = false;
        disk.finish();
        disk.finish();
        QCOMPARE(written, QStringList({"score", "new progress"}));
    }

    void theIndexReadsOnlyTheLevelsThatChanged()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.snakepack", typedPack(3));
        LevelIndex index(scratch.folders());
        QSignalSpy levels(&index, &LevelIndex::levelRead);
        QSignalSpy packs(&index, &LevelIndex::packRead);
        QVERIFY(!index.summariesIn(path).at(0));
        QVERIFY(packs.wait());
        QCOMPARE(levels.size(), 3);

        scratch.write("a.snakepack", typedPack(3).replace("L2", "M2"));
        index.pack(path);
        QVERIFY(index.summariesIn(path).at(0) && !index.summariesIn(path).at(1));
        QVERIFY(packs.wait());
        QCOMPARE(levels.size(), 4);
        QCOMPARE(index.summariesIn(path).at(1)->name, "M2");
    }

    void aTrialGivesWayToTheWindow()
    {
        const QList<int> before = niceValues();
        if (QSysInfo::kernelType() != "linux" || before.front() == 19)
            QSKIP("This needs Linux, and a process that can be made nicer.");
        TrialRunner runner;
        runner.start(TrialPlan::of(drawnLevel("o>.. .... .... ....", "goal: 1")));
        QTRY_VERIFY_WITH_TIMEOUT(runner.findings().games > 0, 60'000);
        QCOMPARE(niceValues().front(), before.front());
        QCOMPARE_GT(std::ranges::max(niceValues()), before.front());
    }
};

QSNAKE_TEST(TestBackground, QCoreApplication)
#include "tst_background.moc"
