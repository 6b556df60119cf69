#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "tests/support/campaign.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/browser/level_browser.h"
#include "ui/browser/level_cards.h"
#include "ui/browser/shelf_list.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>

using namespace qsnake;

namespace {

QByteArray levelWith(const QByteArray &keys)
{
    return "qsnake level 1\n" + keys + "\nstart: 2,1\nmap:\n....\n....\n....\n....\n";
}

struct BrowserRig
{
    Scratch scratch;
    Profile profile{scratch.folders()};
    LevelBrowser browser{profile};
    LevelCards &cards = *browser.findChild<LevelCards *>();
    QLineEdit &filter = *browser.findChild<QLineEdit *>();
    ShelfList &shelves = *browser.findChild<ShelfList *>();
    QSignalSpy played{&browser, &LevelBrowser::playRequested};

    QString add(const QString &name, const QByteArray &bytes) const
    {
        return scratch.write("data/levels/" + name, bytes);
    }

    void showOwnLevels()
    {
        showActive(browser);
        shelves.choose(profile.folders().levelsFolder());
    }

    QString showOwnPack(int levels)
    {
        QString path = add("five.snakepack", typedPack(levels));
        showActive(browser);
        browser.select(path);
        cards.setFocus();
        return path;
    }

    QStringList listed(int role = Qt::AccessibleTextRole) const
    {
        QStringList texts;
        for (int row = 0; row < cards.model()->rowCount(); ++row)
            texts << cards.model()->index(row, 0).data(role).toString();
        return texts;
    }

    QString chosen() const
    {
        return cards.currentIndex().data(LevelListModel::PathRole).toString();
    }
    QImage thumbnail() const
    {
        return cards.currentIndex().data(Qt::DecorationRole).value<QImage>();
    }
    bool offers(const QString &button) const { return buttonNamed(browser, button).isEnabled(); }
};

} // namespace

class TestLevelBrowser : public QObject
{
    Q_OBJECT

public slots:
    void openUrl(const QUrl &url) { m_openedUrl = url; }

private slots:
    void listsTheCampaignFirstAndShowsWhatIsWon()
    {
        BrowserRig rig;
        const QString own = rig.add("a.snake", levelWith(""));
        storeWin(rig.profile.folders(), campaignLevels()[0]);
        rig.profile.progress().reload();
        showActive(rig.browser);

        QCOMPARE(rig.listed(LevelListModel::PathRole), campaignLevels() + pathsIn(puzzlePacks())
                                                           + levelsIn(":/levels/classic")
                                                           + arenaPaths() + QStringList{own});
        QTRY_COMPARE(rig.listed().first(2), QStringList({"First Bite, 1 star", "Pillars"}));
        QTRY_VERIFY2(rig.shelves.item(1)->text().contains("1 / 27"),
                     qPrintable(rig.shelves.item(1)->text()));
        QCOMPARE(rig.chosen(), campaignLevels()[1]);
        QVERIFY(!rig.offers("Move to Trash"));
    }

    void filtersAndPlaysFromTheKeyboard()
    {
        BrowserRig rig;
        rig.add("a.snake", levelWith("name: Yard\nauthor: Kimiko"));
        const QString second = rig.add("b.snake", levelWith("name: Yard 2\ncomment: for KIMIKO"));
        rig.add("c.snake", levelWith("name: Yard 3"));
        showActive(rig.browser);

        QTest::keyClicks(QApplication::focusWidget(), "kimiko yard");
        QTRY_COMPARE(rig.listed(), QStringList({"Yard", "Yard 2"}));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_Return})
            QTest::keyClick(QApplication::focusWidget(), key);
        QCOMPARE(rig.played, QList<QVariantList>{{second}});
        QVERIFY(!rig.browser.isVisible());
    }

    void nothingHappensWithNothingListed()
    {
        BrowserRig rig;
        showActive(rig.browser);
        QTest::keyClicks(&rig.filter, "no such level");
        QTest::keyClick(&rig.filter, Qt::Key_Return);
        for (const char *button : {"Play", "Edit", "Duplicate", "Move to Trash"})
            QVERIFY(!rig.offers(button));
        QVERIFY(rig.played.isEmpty());
        QVERIFY(rig.browser.isVisible());
    }

    void playsOnADoubleClickAndEditsOnRequest()
    {
        BrowserRig rig;
        showActive(rig.browser);
        const QPoint second = rig.cards.visualRect(rig.cards.model()->index(1, 0)).center();
        QTest::mouseClick(rig.cards.viewport(), Qt::LeftButton, {}, second);
        QTest::mouseDClick(rig.cards.viewport(), Qt::LeftButton, {}, second);
        QCOMPARE(rig.played, QList<QVariantList>{{campaignLevels()[1]}});

        const QSignalSpy edited(&rig.browser, &LevelBrowser::editRequested);
        rig.browser.select(campaignLevels()[5]);
        showActive(rig.browser);
        click(buttonNamed(rig.browser, "Edit"));
        QCOMPARE(edited, QList<QVariantList>{{campaignLevels()[5]}});
    }

    void brokenFilesShowWithTheReason()
    {
        BrowserRig rig;
        rig.add("a.snake", levelWith("goal: <b>many"));
        const QString unfinished = rig.add("b.snake", levelWith("food: 9,9"));
        rig.showOwnLevels();
        QTRY_COMPARE(rig.listed(), QStringList({"a.snake, broken", "b, broken"}));
        QVERIFY(visibleText(rig.browser).contains("Line 2: Cannot read “<b>many”."));
        QVERIFY(!rig.offers("Play") && !rig.offers("Edit") && rig.offers("Move to Trash"));

        rig.browser.select(unfinished);
        QVERIFY(visibleText(rig.browser).contains("off the map"));
        QVERIFY(!rig.offers("Play") && rig.offers("Edit"));
    }

    void followsTheFolderAndTheTheme()
    {
        BrowserRig rig;
        const QString path = rig.add("b.snake", levelWith("name: Before"));
        rig.showOwnLevels();
        QTRY_COMPARE(rig.thumbnail().size(), QSize(120, 120));

        const Level wide{.name = "After", .starts = {{{2, 1}}}, .map = Grid<Tile>({16, 4})};
        QVERIFY(!saveLevel(path, wide));
        rig.add("a.snake", levelWith("name: New"));
        QTRY_COMPARE(rig.listed(), QStringList({"New", "After"}));
        QCOMPARE(rig.chosen(), path);
        QTRY_COMPARE(rig.thumbnail().width(), 160);

        rig.browser.hide();
        rig.profile.setSettings({.theme = "lime"});
        showActive(rig.browser);
        QTRY_VERIFY(!rig.thumbnail().isNull());
        QCOMPARE(rig.thumbnail().pixelColor(120, 20), QColor(Qt::black));
    }

    void listsBeforeItReadsAndClosesWhileReading()
    {
        const Scratch scratch;
        for (int number = 0; number < 200; ++number)
            scratch.write(QString("data/levels/%1.snake").arg(number), levelWith("name: Read"));
        Profile profile(scratch.folders());
        LevelListModel model(profile);
        model.refresh(listShelves(profile.levels(), scratch.folders(), {}));
        QCOMPARE(model.index(model.rowCount() - 1).data().toString(), "199.snake");
    }

    void duplicatesAndTrashes()
    {
        const QString trash = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
        BrowserRig rig;
        showActive(rig.browser);
        rig.shelves.setCurrentRow(1);
        click(buttonNamed(rig.browser, "Duplicate"));
        QTRY_COMPARE(rig.listed(), QStringList{"First Bite (copy)"});

        const QString copy = rig.chosen();
        const QByteArray bytes = contentsOf(copy);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Delete);
        QCOMPARE(rig.listed(), QStringList());
        QVERIFY(!QFile::exists(copy));
#ifdef Q_OS_LINUX
        QCOMPARE(contentsOf(trash + "/Trash/files/" + QFileInfo(copy).fileName()), bytes);
#endif
    }

    void importsFromADialog()
    {
        BrowserRig rig;
        showActive(rig.browser);
        answerFileDialog(rig.scratch.write("pen.txt", "####\n..@.\n....\n####"));
        click(buttonNamed(rig.browser, "Import"));
        QCOMPARE(rig.chosen(), rig.scratch.path("data/levels/pen.snake"));
    }

    void importsDroppedFilesAndNamesThoseItCannot()
    {
        BrowserRig rig;
        rig.showOwnLevels();
        dropOn(rig.browser, {QUrl::fromLocalFile(rig.scratch.write("letter.txt", "Dear Sam")),
                             QUrl::fromLocalFile(rig.scratch.write("yard.snake", levelWith("")))});
        QTRY_COMPARE(rig.listed(), QStringList{"yard"});
        const QString report = visibleWindow<QMessageBox>()->text();
        QVERIFY2(report.contains("1 of 2") && report.contains("letter.txt:1: error"),
                 qPrintable(report));
    }

    void opensTheFolder()
    {
        BrowserRig rig;
        showActive(rig.browser);
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        click(buttonNamed(rig.browser, "Open Folder"));
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_openedUrl.toLocalFile(), rig.profile.folders().levelsFolder());
        QVERIFY(QFileInfo(m_openedUrl.toLocalFile()).isDir());
    }

    void aMatchInTheNameLeads()
    {
        BrowserRig rig;
        showActive(rig.browser);
        QTest::keyClicks(&rig.filter, "The Keep");
        QTRY_VERIFY(rig.cards.model()->rowCount() > 1);
        QTRY_COMPARE(rig.cards.currentIndex().data().toString(), "The Keep");
        QCOMPARE(rig.cards.currentIndex().row(), 0);
        QTest::keyClick(&rig.filter, Qt::Key_Return);
        QCOMPARE(rig.played, QList<QVariantList>{{campaignLevels().at(26)}});
    }

    void aFolderThatIsMadeLaterIsWatched()
    {
        BrowserRig rig;
        rig.showOwnLevels();
        rig.add("first.snake", levelWith("name: First"));
        QTRY_COMPARE(rig.cards.model()->rowCount(), 1);
        rig.add("second.snake", levelWith("name: Second"));
        QTRY_COMPARE(rig.cards.model()->rowCount(), 2);
    }

    void aFriendsFileIsOnlyReadUntilItIsKept()
    {
        BrowserRig rig;
        showActive(rig.browser);
        rig.browser.select(rig.scratch.write("gift.snakepack", typedPack(2)));
        QVERIFY(!rig.offers("Move to Trash"));
        click(buttonNamed(rig.browser, "Keep This Pack"));
        QCOMPARE(rig.chosen(), rig.scratch.path("data/levels/gift.snakepack#1"));
        QVERIFY(buttonNamed(rig.browser, "Move Pack to Trash").isVisible());
    }

    void aRevisedPackReplacesTheOldOneAndKeepsItsStars()
    {
        BrowserRig rig;
        const QString path = rig.showOwnPack(2);
        for (const QString number : {"#1", "#2"})
            storeWin(rig.profile.folders(), path + number, {true, 10, 2, 1s});
        rig.profile.progress().reload();

        QGuiApplication::clipboard()->setText(typedPack(3).replace("seed: 2", "seed: 7"));
        whenDialogOpens([](QWidget &box) { click(buttonNamed(box, "Replace")); });
        QTest::keyClick(&rig.cards, Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(rig.listed(), QStringList({"L1, 3 stars", "L2", "L3"}));
        QCOMPARE(packsIn(rig.profile.folders().levelsFolder()), {path});
    }

    void aDamagedPackSaysSo()
    {
        BrowserRig rig;
        const QByteArray bytes = typedPack(2, "levels: 5\n");
        const QString path = rig.add("half.snakepack", bytes);
        showActive(rig.browser);
        rig.browser.select(path);
        QVERIFY(visibleText(rig.browser).contains("cut short"));
        QVERIFY(rig.offers("Play"));
    }

    void aFullDiskAddsNothing()
    {
        SKIP_WITHOUT_POSIX();
        BrowserRig rig;
        showActive(rig.browser);
        const FullDisk full;
        click(buttonNamed(rig.browser, "Duplicate"));
        QVERIFY(visibleWindow<QMessageBox>());
        QCOMPARE(levelsIn(rig.profile.folders().levelsFolder()), QStringList());
    }

    void staysOpenWhileItAsks()
    {
        BrowserRig rig;
        showActive(rig.browser);
        whenDialogOpens([&rig](QWidget &dialog) {
            dialog.close();
            rig.browser.reject();
        });
        click(buttonNamed(rig.browser, "Import"));
        QVERIFY(rig.browser.isVisible());
        rig.browser.reject();
        QVERIFY(!rig.browser.isVisible());
    }

private:
    QUrl m_openedUrl;
};

QSNAKE_TEST(TestLevelBrowser, QApplication)
#include "tst_level_browser.moc"
