#include "tests/support/campaign.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/common/level_files.h"

#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>

using namespace qsnake;

namespace {

QStringList entriesOf(QMenu &menu)
{
    emit menu.aboutToShow();
    QStringList texts;
    for (const QAction *action : menu.actions())
        texts << action->text();
    return texts;
}

} // namespace

class TestRecentLevels : public QObject
{
    Q_OBJECT

private slots:
    void recentLevelsAreNewestFirstAndOutlastTheRun()
    {
        const Scratch scratch;
        const QString odd = scratch.write("R&D, 1.snake", {});
        Profile earlier(scratch.folders());
        for (const QString &path : {odd, campaignLevels()[0], scratch.path("gone.snake"), odd})
            rememberRecentLevel(earlier, path);

        Profile profile(scratch.folders());
        RecentLevelsMenu menu(profile);
        const QSignalSpy chosen(&menu, &RecentLevelsMenu::chosen);
        QCOMPARE(entriesOf(menu),
                 QStringList({"&1  R&&D, 1.snake", "&2  First Bite", "", "&Clear This List"}));
        menu.actions().front()->trigger();
        QCOMPARE(chosen, QList<QVariantList>{{odd}});

        menu.actions().back()->trigger();
        QCOMPARE(entriesOf(menu), {"No Recent Levels"});
    }

    void recentLevelsAreFewAndToldApart()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        RecentLevelsMenu menu(profile);
        for (int number = 1; number <= 12; ++number)
            rememberRecentLevel(profile, scratch.write(QString("%1/a.snake").arg(number), {}));
        const QStringList entries = entriesOf(menu).filter("a.snake");
        QCOMPARE(entries.size(), 9);
        QCOMPARE(entries.back(),
                 "&9  a.snake (" + QDir::toNativeSeparators(scratch.path("4")) + ')');
    }
};

QSNAKE_TEST(TestRecentLevels, QApplication)
#include "tst_recent_levels.moc"
