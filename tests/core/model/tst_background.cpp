#include "core/model/trial_runner.h"
#include "tests/support/boards.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QTest>

using namespace qsnake;

namespace {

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
    void aTrialGivesWayToTheWindow()
    {
        const QList<int> before = niceValues();
        if (!QFile::exists("/proc/self/task") || before.front() == 19)
            QSKIP("This needs Linux, and a process that can be made nicer.");
        TrialRunner runner;
        runner.start(TrialPlan::of(drawnLevel("o>.. .... .... ....", "goal: 1"), {}));
        QTRY_VERIFY_WITH_TIMEOUT(runner.findings().games > 0, 60'000);
        QCOMPARE(niceValues().front(), before.front());
        QCOMPARE_GT(std::ranges::max(niceValues()), before.front());
    }
};

QSNAKE_TEST(TestBackground, QCoreApplication)
#include "tst_background.moc"
