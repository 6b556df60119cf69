#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/lone_make_page.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/input/pad_navigation.h"
#include "ui/pages/card_list.h"
#include "ui/pages/level_details.h"
#include "ui/pages/map_page.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QLineEdit>
#include <QMessageBox>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>

using namespace qsnake;

namespace {

QByteArray levelWith(const QByteArray &keys)
{
    return "qsnake level 1\n" + keys + "\nstart: 2,1\nmap:\n....\n....\n....\n....\n";
}

struct MakeRig
{
    Scratch scratch;
    Profile profile{scratch.folders()};
    LoneMakePage page{profile};
    CardList &cards = *page.findChild<CardList *>();
    QLineEdit &search = *page.findChild<QLineEdit *>();
    QSignalSpy played{&page, &MakePage::playRequested};
    QSignalSpy edited{&page, &MakePage::editRequested};

    QString add(const QString &name, const QByteArray &bytes) const
    {
        return scratch.write("data/levels/" + name, bytes);
    }

    void show()
    {
        page.resize(640, 480);
        showActive(page);
        page.setFocus();
    }

    QStringList listed() const
    {
        QStringList texts;
        for (int row = 0; row < cards.model()->rowCount(); ++row)
            texts << cards.model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
        return texts;
    }

    QString chosen() const { return page.chosen().value_or(LevelEntry()).path; }
    QImage picture() const { return cards.pictureOf(cards.currentIndex()); }
    bool offers(const QString &button) const
    {
        return buttonNamed(page, button).isEnabled() && buttonNamed(page, button).isVisible();
    }
    QAction &action(const QString &text) const { return actionNamed(page, text); }
};

} // namespace

class TestMakePage : public QObject
{
    Q_OBJECT

public slots:
    void openUrl(const QUrl &url) { m_openedUrl = url; }

private slots:
    void listsOwnPacksAndLevelsThenTheClassicsAndArenas()
    {
        MakeRig rig;
        const QString own = rig.add("a.snake", levelWith("par: 2").replace("level 1", "level 2"));
        rig.add("five.snakepack", typedPack(2));
        storeWin(rig.profile.folders(), own, {true, 10, 2, 1s});
        rig.show();
        QTRY_COMPARE(rig.listed().value(1), "a, 3 stars");
        QCOMPARE(rig.listed().size(), 2);
        QVERIFY(rig.page.chosen()->isPack());

        click(buttonNamed(rig.page, "Classics"));
        QCOMPARE(rig.listed().size(), levelsIn(":/levels/classic").size());
        QVERIFY(!rig.action("Move to Trash").isVisible());
        click(buttonNamed(rig.page, "Arenas"));
        QCOMPARE(rig.chosen(), arenaPaths().front());
    }

    void searchesAndPlaysFromTheKeyboard()
    {
        MakeRig rig;
        rig.add("a.snake", levelWith("name: Yard\nauthor: Kimiko"));
        const QString second = rig.add("b.snake", levelWith("name: Yard 2\ncomment: for KIMIKO"));
        rig.add("c.snake", levelWith("name: Yard 3"));
        rig.show();

        pressKey(Qt::Key_K);
        QTest::keyClicks(QApplication::focusWidget(), "imiko yard");
        QTRY_COMPARE(rig.listed(), QStringList({"Yard", "Yard 2"}));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(rig.played, QList<QVariantList>{{second}});
    }

    void theSearchCoversTheCampaignAndAMatchInTheNameLeads()
    {
        MakeRig rig;
        rig.show();
        rig.search.setFocus();
        QTest::keyClicks(&rig.search, "The Keep");
        QTRY_VERIFY(rig.cards.model()->rowCount() > 1);
        QTRY_COMPARE(rig.cards.currentIndex().data().toString(), "The Keep");
        QCOMPARE(rig.cards.currentIndex().row(), 0);
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.played, QList<QVariantList>{{campaignLevels().at(26)}});
    }

    void nothingHappensWithNothingListed()
    {
        MakeRig rig;
        rig.show();
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Delete})
            pressKey(key);
        QTest::keyClicks(&rig.search, "no such level");
        QTest::keyClick(&rig.search, Qt::Key_Return);
        QVERIFY(!rig.offers("Play") && !rig.offers("Edit"));
        QVERIFY(rig.played.isEmpty());
        const QSignalSpy asked(&rig.page, &MakePage::newLevelRequested);
        click(buttonNamed(rig.page, "New"));
        QCOMPARE(asked.size(), 1);
    }

    void playsByMouseAndPadAndEditsOnRequest()
    {
        MakeRig rig;
        const QString first = rig.add("a.snake", levelWith(""));
        const QString second = rig.add("b.snake", levelWith(""));
        rig.show();
        const QPoint card = rig.cards.visualRect(rig.cards.model()->index(1, 0)).center();
        QTest::mouseClick(rig.cards.viewport(), Qt::LeftButton, {}, card);
        QTest::mouseDClick(rig.cards.viewport(), Qt::LeftButton, {}, card);
        click(buttonNamed(rig.page, "Edit"));
        QCOMPARE(rig.edited, QList<QVariantList>{{second}});

        rig.cards.setFocus();
        moveFocus(Direction::Left);
        pressInWindow(PadButton::Confirm);
        QCOMPARE(rig.played, (QList<QVariantList>{{second}, {first}}));
        moveFocus(Direction::Right);
        moveFocus(Direction::Right);
        QVERIFY(!rig.cards.hasFocus());
    }

    void brokenFilesShowWithTheReason()
    {
        MakeRig rig;
        rig.add("a.snake", levelWith("goal: <b>many"));
        const QString unfinished = rig.add("b.snake", levelWith("food: 9,9"));
        rig.show();
        QTRY_COMPARE(rig.listed(), QStringList({"a.snake, Broken", "b, Broken"}));
        QVERIFY(visibleText(rig.page).contains("Line 2: Cannot read “<b>many”."));
        QVERIFY(!rig.offers("Play") && rig.action("Move to Trash").isVisible());

        rig.page.select(unfinished);
        QVERIFY(visibleText(rig.page).contains("off the map"));
        QVERIFY(!rig.offers("Play") && rig.offers("Edit"));
    }

    void followsTheFolderAndTheTheme()
    {
        MakeRig rig;
        rig.show(); // before there is a folder
        const QString path = rig.add("b.snake", levelWith("name: Before"));
        QTRY_VERIFY(rig.listed().size() == 1 && !rig.picture().isNull());
        QCOMPARE(rig.picture().width(), rig.picture().height());

        const Level wide{.name = "After", .starts = {{{2, 1}}}, .map = Grid<Tile>({16, 4})};
        QVERIFY(!saveLevel(path, wide));
        rig.add("a.snake", levelWith("name: New"));
        QTRY_COMPARE(rig.listed(), QStringList({"New", "After"}));
        QCOMPARE(rig.chosen(), path);
        QTRY_VERIFY(rig.picture().width() > 2 * rig.picture().height());

        rig.profile.setSettings({.theme = "lime"});
        QTRY_VERIFY(!rig.picture().isNull());
        QCOMPARE(rig.picture().pixelColor(rig.picture().rect().center()), QColor(Qt::black));
    }

    void listsBeforeItReadsAndClosesWhileReading()
    {
        MakeRig rig;
        for (int number = 0; number < 200; ++number)
            rig.add(QString("%1.snake").arg(number), levelWith("name: Read"));
        rig.page.show();
        QCOMPARE(rig.listed().back(), "199.snake");
    }

    void duplicatesTrashesAndUndoes()
    {
        SKIP_WITHOUT_OWN_TRASH();
        const QString trash = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
        MakeRig rig;
        rig.show();
        rig.page.select(campaignLevels().front());
        rig.action("Duplicate").trigger();
        QTRY_COMPARE(rig.listed(), QStringList{"First Bite (copy)"});

        const QString copy = rig.chosen();
        const QByteArray bytes = contentsOf(copy);
        pressKey(Qt::Key_Delete);
        QCOMPARE(rig.listed(), QStringList());
        QVERIFY(!QFile::exists(copy));
#ifdef Q_OS_LINUX
        QCOMPARE(contentsOf(trash + "/Trash/files/" + QFileInfo(copy).fileName()), bytes);
#endif
        click(buttonNamed(rig.page, "Undo"));
        QCOMPARE(contentsOf(copy), bytes);
        QCOMPARE(rig.chosen(), copy);
    }

    void undoLeavesALaterChangeAlone()
    {
        SKIP_WITHOUT_OWN_TRASH();
        MakeRig rig;
        const QString path = rig.add("five.snakepack", typedPack(3));
        rig.show();
        pressKey(Qt::Key_Delete);
        rig.add("five.snakepack", typedPack(4));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(visibleWindow<QMessageBox>()->text().contains("has changed"));
        QCOMPARE(contentsOf(path), typedPack(4));
    }

    void aFailedMoveToTheTrashIsNoStep()
    {
        SKIP_WITHOUT_OWN_TRASH();
        MakeRig rig;
        const QString pack = rig.add("five.snakepack", typedPack(3));
        rig.show();
        rig.page.select(campaignLevels().front());
        rig.action("Duplicate").trigger();
        const QString copy = rig.chosen();
        QVERIFY(QFile::exists(copy));

        rig.page.select(pack);
        QVERIFY(QFile::remove(pack));
        rig.action("Move to Trash").trigger();
        QVERIFY(visibleWindow<QMessageBox>()->text().contains("Cannot move"));
        visibleWindow<QMessageBox>()->accept();
        showActive(rig.page);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!QFile::exists(copy));
    }

    void importsFromADialog()
    {
        MakeRig rig;
        rig.show();
        answerFileDialog(rig.scratch.write("pen.txt", "####\n..@.\n....\n####"));
        rig.action("Import").trigger();
        QCOMPARE(rig.chosen(), rig.scratch.path("data/levels/pen.snake"));
    }

    void importsDroppedFilesAndNamesThoseItCannot()
    {
        MakeRig rig;
        rig.show();
        dropOn(rig.page, {QUrl::fromLocalFile(rig.scratch.write("letter.txt", "Dear Sam")),
                          QUrl::fromLocalFile(rig.scratch.write("yard.snake", levelWith("")))});
        QTRY_COMPARE(rig.listed(), QStringList{"yard"});
        const QString report = visibleWindow<QMessageBox>()->text();
        QVERIFY2(report.contains("1 of 2") && report.contains("letter.txt:1: error"),
                 qPrintable(report));
    }

    void opensTheFolder()
    {
        MakeRig rig;
        rig.show();
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        rig.action("Open Folder").trigger();
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_openedUrl.toLocalFile(), rig.profile.folders().levelsFolder());
        QVERIFY(QFileInfo(m_openedUrl.toLocalFile()).isDir());
    }

    void aFriendsPackIsOnlyReadUntilItIsKept()
    {
        MakeRig rig;
        rig.show();
        const QString gift = rig.scratch.write("gift.snakepack", typedPack(2));
        rig.page.select(gift);
        QCOMPARE(rig.cards.currentIndex().data(CardList::LineRole), "Not kept yet");
        pressKey(Qt::Key_Delete);
        QCOMPARE(contentsOf(gift), typedPack(2));
        click(buttonNamed(rig.page, "Keep This Pack"));
        QCOMPARE(rig.chosen(), rig.scratch.path("data/levels/gift.snakepack"));
        QCOMPARE(rig.listed().size(), 1);
        QVERIFY(rig.action("Move to Trash").isVisible() && !rig.offers("Keep This Pack"));
    }

    void aClickOnTheDetailsLeavesTheKeysWithTheCards()
    {
        MakeRig rig;
        const QString path = rig.add("a.snake", levelWith("name: A"));
        rig.show();
        const QWidget &details = *rig.page.findChild<LevelDetails *>();
        QTRY_VERIFY(details.isVisible());
        QTest::mouseClick(rig.page.windowHandle(), Qt::LeftButton, {},
                          details.mapTo(&rig.page, details.rect().center()));
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.played.size(), 1);
    }

    void aRevisedPackReplacesTheOldOneAndKeepsItsStars()
    {
        MakeRig rig;
        const QString path = rig.add("five.snakepack", typedPack(2));
        for (const QString number : {"#1", "#2"})
            storeWin(rig.profile.folders(), path + number, {true, 10, 2, 1s});
        rig.show();

        QGuiApplication::clipboard()->setText(typedPack(3).replace("seed: 2", "seed: 7"));
        whenDialogOpens([](QWidget &box) { click(buttonNamed(box, "Replace")); });
        pressKey(Qt::Key_V, Qt::ControlModifier);
        rig.action("Show Its Levels").trigger();
        QTRY_COMPARE(rig.listed(), QStringList({"L1, 3 stars", "L2", "L3"}));
        QCOMPARE(packsIn(rig.profile.folders().levelsFolder()), {path});
    }

    void aLevelOfAPackIsCopiedButNeverTakenOut()
    {
        MakeRig rig;
        const QString path = rig.add("five.snakepack", typedPack(2));
        rig.show();
        rig.page.select(path + "#2");
        pressKey(Qt::Key_Delete);
        pressKey(Qt::Key_C, Qt::ControlModifier);
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.chosen(), rig.scratch.path("data/levels/L2.snake"));
        QCOMPARE(contentsOf(path), typedPack(2));
    }

    void aDamagedPackSaysSoAndStillPlays()
    {
        MakeRig rig;
        rig.add("half.snakepack", typedPack(2, "levels: 5\n"));
        rig.show();
        QVERIFY(rig.listed().front().endsWith("Damaged"));
        QVERIFY(visibleText(rig.page).contains("cut short"));
        QVERIFY(rig.offers("Play"));
    }

    void aFullDiskAddsNothing()
    {
        SKIP_WITHOUT_POSIX();
        MakeRig rig;
        rig.show();
        click(buttonNamed(rig.page, "Classics"));
        const FullDisk full;
        rig.action("Duplicate").trigger();
        QVERIFY(visibleWindow<QMessageBox>());
        QCOMPARE(levelsIn(rig.profile.folders().levelsFolder()), QStringList());
    }

    void aSokobanCollectionOpensItsMapAndIsNeverWritten()
    {
        const Scratch scratch;
        const QByteArray sheds =
            "######\n#@$ .#\n#    #\n######\n\n#######\n#@ $ .#\n#     #\n#######\n";
        const QString path = scratch.write("data/levels/sheds.xsb", sheds);
        PlayRig rig(scratch);
        pressKey(Qt::Key_L, Qt::ControlModifier);
        pressKey(Qt::Key_C, Qt::ControlModifier); // the page's, and not the menu's
        QVERIFY(QGuiApplication::clipboard()->text().contains("qsnake pack"));
        pressKey(Qt::Key_Return);
        QVERIFY(rig.window.findChild<MapPage *>()->isVisible());
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.session.plan().path, path + "#1");
        QCOMPARE(contentsOf(path), sheds);
    }

private:
    QUrl m_openedUrl;
};

QSNAKE_TEST(TestMakePage, QApplication)
#include "tst_make_page.moc"
