#include "core/language.h"
#include "core/model/puzzle_stock.h"
#include "core/storage/built_in_levels.h"
#include "tests/support/campaign.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/common/game_words.h"
#include "ui/input/pad_navigation.h"
#include "ui/pages/calendar.h"
#include "ui/pages/daily_page.h"
#include "ui/pages/finale.h"
#include "ui/pages/level_trail.h"
#include "ui/pages/map_page.h"
#include "ui/pages/modes_page.h"
#include "ui/play/play_panel.h"

#include <QClipboard>
#include <QLabel>
#include <QStackedWidget>

using namespace qsnake;

namespace {

struct HomeRig : PlayRig
{
    explicit HomeRig(const Scratch &scratch)
        : PlayRig(scratch, {}, MainWindow::FirstPage::Home)
    {
    }
};

QWidget &topPageOf(const PlayRig &rig)
{
    return *rig.window.findChild<QStackedWidget *>()->currentWidget();
}

template <typename Shown>
bool isOnTop(const PlayRig &rig)
{
    return qobject_cast<Shown *>(&topPageOf(rig)) != nullptr;
}

void pressKeys(std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys) {
        QTest::qSleep(2); // two presses within a millisecond count as a key that is held
        pressKey(key);
        QCoreApplication::processEvents(); // lays out a page that is new
    }
}

QString focusedText()
{
    const auto *button = qobject_cast<QAbstractButton *>(QApplication::focusWidget());
    return button ? button->text() : "no button";
}

/// Wins a level of a typedPack(), and waits until the result takes keys.
void winTypedLevel(PlayRig &rig)
{
    pressKey(Qt::Key_Right);
    rig.clock->pass(1min);
    QCOMPARE(rig.game().outcome(), Outcome::Won);
    QTRY_VERIFY(rig.profile.progress().tally({rig.session.plan().pack}));
}

/// Each control lies within the page, clear of the others, and has room for its text.
void verifyAllFits(const QWidget &page)
{
    QList<QRect> taken;
    for (const QWidget *widget : page.findChildren<QWidget *>()) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        if (!widget->isVisible() || (!label && !button))
            continue;
        const QByteArray name = (label ? label->text() : button->text()).toUtf8();
        const QRect place(widget->mapTo(&page, QPoint()), widget->size());
        QVERIFY2(page.rect().contains(place), name);
        QVERIFY2(std::ranges::none_of(taken, [&](QRect other) { return other.intersects(place); }),
                 name);
        taken.append(place);
        if (label && label->wordWrap())
            QVERIFY2(label->heightForWidth(label->width()) <= label->height(), name);
        else if (label)
            QVERIFY2(label->sizeHint().width() <= label->width(), name);
    }
}

class WakeCounter : public QObject
{
public:
    int count = 0;

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        count += event->type() == QEvent::Paint || event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

} // namespace

class TestPages : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage({}); }

    void anArrowOnHomeStartsTheClassicGameWithThatTurn()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        QCOMPARE(focusedText(), "Play");
        QVERIFY(!rig.window.findChild<PlayPanel *>() && !rig.window.findChild<MapPage *>());
        const Cell start = rig.snake().body.head().cell;
        pressKey(Qt::Key_Up);
        rig.clock->pass(140ms);
        QVERIFY(isOnTop<PlayPanel>(rig));
        QCOMPARE(rig.session.plan().path, presetLevelPath(Preset::Standard));
        QCOMPARE(rig.snake().body.head().cell.x, start.x);
        QVERIFY(rig.snake().body.head().cell.y < start.y);
    }

    void afterTabTheArrowsMoveAmongTheCards()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        pressKeys({Qt::Key_Tab, Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(focusedText(), "Match");
        pressKeys({Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Down});
        QVERIFY(isOnTop<HomePage>(rig));
        pressKeys({Qt::Key_Escape, Qt::Key_Down});
        QCOMPARE(rig.phase(), Phase::Playing);
    }

    void escapePausesAndThenGoesHomeWhereNoArrowEndsTheGame()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        pressKey(Qt::Key_Right);
        rig.clock->pass(3 * 140ms);
        const int moves = rig.snake().moves;
        pressKeys({Qt::Key_Escape});
        QVERIFY(rig.phase() == Phase::Paused && isOnTop<PlayPanel>(rig));
        pressKeys({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Escape});
        QCOMPARE(focusedText(), "Continue");
        pressKey(Qt::Key_Return);
        QVERIFY(isOnTop<PlayPanel>(rig));
        QCOMPARE(rig.snake().moves, moves);
    }

    void aPausedGameGoesOnFromThePageThatBeganIt()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        for (const Destination page : {Destination::Campaign, Destination::Daily}) {
            rig.window.goTo(page);
            pressKeys({Qt::Key_Return, Qt::Key_Space});
            rig.clock->pass(300ms);
            rig.window.goBack();
            click(buttonNamed(topPageOf(rig), "Continue"));
            QVERIFY(isOnTop<PlayPanel>(rig));
            QCOMPARE(rig.phase(), Phase::Paused);
        }
    }

    void aSavedGameGoesStraightToTheBoard()
    {
        const Scratch scratch;
        {
            HomeRig rig(scratch);
            pressKey(Qt::Key_Right);
            rig.clock->pass(3 * 140ms);
        }
        Profile profile(scratch.folders());
        Session session(profile, [] { return std::make_unique<ManualClock>(); });
        const MainWindow window(session, MainWindow::FirstPage::Home);
        QVERIFY(window.findChild<PlayPanel *>() && !window.findChild<HomePage *>());
    }

    void aPadGoesEverywhereAndBack()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        const auto go = [](std::initializer_list<Direction> directions) {
            for (const Direction direction : directions)
                moveFocus(direction);
            pressInWindow(PadButton::Confirm);
            QCoreApplication::processEvents();
        };
        using enum Direction;
        go({Down, Left, Left, Down});
        QVERIFY(isOnTop<ModesPage>(rig));
        pressInWindow(PadButton::Back);
        QCOMPARE(focusedText(), "Modes");
        go({Up});
        go({Right, Right, Right, Left});
        QCOMPARE(rig.session.plan().path, campaignLevels().at(2));
    }

    void theMapOpensWhereTheCampaignWasLeftAndLeadsOnToTheNextWorld()
    {
        const Scratch scratch;
        storeWin(scratch.folders(), campaignLevels().at(0), {true, 10, 1, 1s});
        HomeRig rig(scratch);
        click(buttonNamed(rig.window, "Campaign"));
        QCOMPARE(focusedText(), "2");
        QTRY_COMPARE(buttonNamed(rig.window, "1").accessibleDescription(), "Stars: 3 of 3");
        for (int step = 0; step < 8; ++step)
            pressKey(Qt::Key_Right);
        QVERIFY(visibleText(topPageOf(rig)).contains("World 2 · Strange Ways"));
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.session.plan().path, campaignLevels().at(9));
    }

    void oneClickShowsALevelAndAnotherPlaysIt()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.showMap(
            scratch.write("a.snakepack", typedPack(3).replace("seed: 2", "seed: x")));
        QCoreApplication::processEvents();
        for (int press = 0; press < 2; ++press)
            click(buttonNamed(topPageOf(rig), "2"));
        QVERIFY(isOnTop<MapPage>(rig) && visibleText(topPageOf(rig)).contains("error"));
        QTRY_COMPARE(buttonNamed(topPageOf(rig), "2").accessibleDescription(), "Broken");
        click(buttonNamed(topPageOf(rig), "3"));
        QVERIFY(visibleText(topPageOf(rig)).contains("L3"));
        click(buttonNamed(topPageOf(rig), "3"));
        QCOMPARE(rig.game().level().name, "L3");
    }

    void packsOfAnyLengthHaveAMap_data()
    {
        QTest::addColumn<int>("levels");
        for (const int levels : {1, 2, 5, 12, 13, 21, 1000})
            QTest::addRow("%d", levels) << levels;
    }
    void packsOfAnyLengthHaveAMap()
    {
        QFETCH(const int, levels);
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.resize(640, 480);
        rig.window.showMap(scratch.write("a.snakepack", typedPack(levels)));
        pressKeys({Qt::Key_Left, Qt::Key_PageDown, Qt::Key_PageDown});
        verifyAllFits(topPageOf(rig));
        pressKey(Qt::Key_End);
        for (int step = 0; step < LevelTrail::mostStops; ++step)
            pressKey(Qt::Key_Right);
        pressKey(Qt::Key_Return);
        QCOMPARE(rig.session.plan().number, levels);
    }

    void aPackWithoutLevelsSaysSo()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.showMap(scratch.write("a.snakepack", typedPack(0)));
        pressKeys({Qt::Key_Right, Qt::Key_End});
        QVERIFY(!buttonNamed(topPageOf(rig), "Play").isEnabled());
        QVERIFY(visibleText(topPageOf(rig)).contains("no level"));
    }

    void aMapContinuesAGameAgainstALevelsRivals()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.showMap(scratch.write(
            "a.snakepack", typedPack(1)
                               .replace("level 2", "level 3")
                               .replace("par: 2\n", "rivals: 1 easy\nstart: 1,3 right 2\n")));
        pressKeys({Qt::Key_Return, Qt::Key_Right});
        rig.clock->pass(150ms);
        rig.window.goBack();
        QCOMPARE(rig.game().setup().rivals, 1);
        QVERIFY(rig.session.model().isUnderWay());
        pressKeys({Qt::Key_Return});
        QVERIFY(isOnTop<PlayPanel>(rig));
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    void finishingAPackIsCelebratedOnceOnItsMap()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.showMap(scratch.write("a.snakepack", typedPack(2)));
        pressKey(Qt::Key_Return);
        winTypedLevel(rig);
        rig.window.goBack();
        QVERIFY(!rig.window.findChild<Finale *>());
        QCOMPARE(focusedText(), "2");

        pressKey(Qt::Key_Return);
        winTypedLevel(rig);
        pressKey(Qt::Key_Space);
        QVERIFY(isOnTop<MapPage>(rig));
        QVERIFY(visibleText(topPageOf(rig)).contains("Pack complete!"));
        pressKeys({Qt::Key_Escape, Qt::Key_Return});
        winTypedLevel(rig);
        rig.window.goBack();
        QVERIFY(isOnTop<MapPage>(rig) && !visibleText(topPageOf(rig)).contains("complete"));
    }

    void everyPackOfPuzzlesHasACardThatLeadsToItsMap()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        click(buttonNamed(rig.window, "Puzzles"));
        QCOMPARE(focusedText(), puzzlePacks().front()->name);
        for (const SharedPack &pack : puzzlePacks()) {
            rig.window.goTo(Destination::Puzzles);
            QCoreApplication::processEvents();
            QAbstractButton &card = buttonNamed(topPageOf(rig), pack->name);
            QTRY_COMPARE(card.accessibleDescription(), QString("0 of %1").arg(3 * pack->size()));
            click(card);
            pressKey(Qt::Key_Return);
            QCOMPARE(rig.session.plan().path, pack->pathOf(1));
        }
    }

    void homeLeadsBackToThePuzzleThatWasLeft()
    {
        const Scratch scratch;
        const QString path = saveDrawnLevel(scratch, "Left", "o>..f ..... ..... .....",
                                            "goal: all\nrule: turn-based=on\nrule: foods=0");
        const auto goBackToIt = [](PlayRig &rig, int moves) {
            rig.window.goTo(Destination::Home);
            QTRY_VERIFY(buttonNamed(rig.window, "Back to the Puzzle").isVisible());
            click(buttonNamed(rig.window, "Back to the Puzzle"));
            QVERIFY(isOnTop<PlayPanel>(rig) && rig.game().level().name == "Left");
            QCOMPARE(rig.snake().moves, moves);
        };
        {
            PlayRig rig(scratch, path);
            pressKeys({Qt::Key_Right});
            goBackToIt(rig, 1);
            pressKeys({Qt::Key_Right});
            rig.window.goTo(Destination::Home);
            pressKeys({Qt::Key_Up}); // an arrow still starts the classic game
            QCOMPARE(rig.session.plan().path, presetLevelPath(Preset::Standard));
            rig.clock->pass(1min);
        }
        HomeRig rig(scratch);
        goBackToIt(rig, 2);
        pressKeys({Qt::Key_Right});
        QCOMPARE(rig.game().outcome(), Outcome::Won);
        rig.window.goTo(Destination::Home);
        QTRY_VERIFY(rig.profile.progress().starsEarned());
        rig.profile.disk().wait();
        QCoreApplication::processEvents();
        QVERIFY(!buttonNamed(rig.window, "Back to the Puzzle").isVisible());
    }

    void aMapSaysInPlainWordsWhatToDo()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.showMap(scratch.write("a.snakepack",
                                         "qsnake pack 1\nname: Hills\n\nqsnake level "
                                         "3\nname: Two\ngoal: all\nrule: gravity=on\n"
                                         "start: 1,2 right 2\nstart: 1,1 right 2\nfood: 3,2 "
                                         "plain\nexit: 4,2\nmap:\n.....\n.....\n.....\n#####\n"));
        QVERIFY(visibleText(topPageOf(rig)).contains("Eat everything, and then reach the exit."));
        pressKey(Qt::Key_Return);
        QCOMPARE(summarizeLevel(rig.session.plan().pack->read(1)).goal.section('\n', 1),
                 "You steer 2 snakes.");
    }

    void classicLeadsToPlainSnakeFromAnyLevel()
    {
        for (const QString &level : {campaignLevels().at(1), pathsIn(puzzlePacks()).at(0)}) {
            const Scratch scratch;
            PlayRig rig(scratch, level);
            pressKey(Qt::Key_K, Qt::ControlModifier);
            click(buttonNamed(rig.window, "Classic"));
            QCOMPARE(rig.session.plan().path, presetLevelPath(Preset::Standard));
        }
    }

    void theModesFollowTheSettingsAndOutlastMinimizing()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        rig.window.goTo(Destination::Modes);
        QCoreApplication::processEvents();
        QWidget &card = buttonNamed(topPageOf(rig), "Classic");
        const QImage before = card.grab().toImage();
        rig.profile.setSettings({.snakeColor = 1});
        QVERIFY(card.grab().toImage() != before);

        click(buttonNamed(topPageOf(rig), "Frantic"));
        QShowEvent restored;
        QSpontaneKeyEvent::setSpontaneous(&restored);
        qApp->notify(&topPageOf(rig), &restored);
        QVERIFY(buttonNamed(topPageOf(rig), "Frantic").isChecked());
    }

    void keysAloneChooseAModeABoardAndASpeed()
    {
        const Scratch scratch;
        {
            HomeRig rig(scratch);
            pressKey(Qt::Key_K, Qt::ControlModifier);
            QCoreApplication::processEvents();
            pressKeys({Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Tab, Qt::Key_Right,
                       Qt::Key_Tab, Qt::Key_Right});
            click(buttonNamed(rig.window, "Feast"));
            QCOMPARE(rulesSummary(rig.game().rules()), "Feast, 100 ms a move");
            QCOMPARE(rig.game().level().map.size(), QSize(17, 15));
            QCOMPARE(rig.game().level().wrap, Wrap::Both);
        }
        HomeRig rig(scratch);
        pressKey(Qt::Key_K, Qt::ControlModifier);
        pressKey(Qt::Key_Return);
        QCOMPARE(rulesSummary(rig.game().rules()), "Feast, 100 ms a move");
        QCOMPARE(rig.game().level().map.size(), QSize(17, 15));
    }

    void theCalendarOffersPastDaysAndAResultToCopy()
    {
        const Scratch scratch;
        const QDate day(2027, 2, 3);
        Notices notices;
        QVERIFY(ProgressFile(scratch.folders())
                    .add({.days = {{day, {true, true, {.score = 120, .time = 61s}}}}}, notices));
        HomeRig rig(scratch);
        PuzzleStock stock(rig.profile);
        DailyPage page(rig.session, stock, [day] { return day; });
        showActive(page);
        QVERIFY(visibleText(page).contains("1 day in a row"));
        click(buttonNamed(page, "Copy Result"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("120 points"));
        QVERIFY(!buttonNamed(page, "4").isEnabled());

        click(buttonNamed(page, "1"));
        QVERIFY(!buttonNamed(page, "Copy Result").isEnabled());
        pressKeys({Qt::Key_Left, Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(rig.session.plan().day, QDate(2027, 1, 24));
    }

    void aPadPlaysTheDayThatItShows()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        PuzzleStock stock(rig.profile);
        DailyPage page(rig.session, stock, [] { return QDate(2027, 2, 17); });
        showActive(page);
        auto &calendar = *page.findChild<Calendar *>();
        Random random(1);
        for (int press = 0; press < 120; ++press) {
            calendar.setFocus();
            if (press % 20 == 10)
                pressKey(Qt::Key_PageUp);
            else
                moveFocus(allDirections.at(random.below(4)));
            QCOMPARE(calendar.current(), page.day().day());
        }
        calendar.setFocus();
        pressInWindow(PadButton::Confirm);
        QCOMPARE(rig.session.plan().day, page.day());
    }

    void aDayCountsFromOneMeal()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        for (const auto &[row, streak] : {std::pair("o>..", 0), {"o>f.", 1}}) {
            GamePlan plan = *GamePlan::ofFile(
                saveDrawnLevel(scratch, "Day", QString(row) + " .... .... ...f", "rule: foods=0"));
            plan.day = today().addDays(1); // so that midnight cannot pass
            rig.session.playAlone(plan);
            pressKey(Qt::Key_Right);
            rig.clock->pass(1s);
            QCOMPARE(rig.phase(), Phase::Finished);
            QCOMPARE(rig.profile.progress().current().streak(plan.day), streak);
        }
    }

    void everyPageFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &id : languageIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void everyPageFits()
    {
        QFETCH(const QString, language);
        installLanguage(language);
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[rules]\ninterval=123\n");
        PlayRig rig(scratch, campaignLevels().at(20));
        using enum Destination;
        for (const QSize size : {QSize(3840, 2160), QSize(640, 480)}) {
            rig.window.resize(size);
            for (const Destination page : {Home, Campaign, Puzzles, Endless, Daily, Modes}) {
                rig.window.goTo(page);
                QTest::qWait(1);
                QCoreApplication::processEvents();
                QCOMPARE(rig.window.size(), size);
                verifyAllFits(topPageOf(rig));
            }
        }
        rig.window.goTo(Daily);
        topPageOf(rig).findChild<ChoiceRow *>()->setFocus();
        pressKeys({Qt::Key_Right});
        verifyAllFits(topPageOf(rig));
        rig.window.goTo(Home);
        for (const auto *worlds : {&campaignPacks(), &puzzlePacks()}) {
            rig.window.showMap(worlds->front()->path);
            for (qsizetype level = pathsIn(*worlds).size(); level > 0; --level) {
                pressKeys({Qt::Key_Right});
                verifyAllFits(topPageOf(rig));
            }
        }
    }

    void aPageAtRestWakesNobody()
    {
        const Scratch scratch;
        HomeRig rig(scratch);
        WakeCounter events;
        qApp->installEventFilter(&events);
        const auto isQuiet = [&events] {
            events.count = 0;
            QTest::qWait(300);
            return events.count == 0;
        };
        using enum Destination;
        for (const Destination page :
             {Campaign, Puzzles, Daily, Modes, Match, Make, Records, Home}) {
            rig.window.goTo(page);
            QVERIFY(!isQuiet()); // each is a change of page
            int waits = 0;       // for the levels, which are read in the background
            while (!isQuiet())
                QVERIFY(++waits < 100);
        }
    }
};

QSNAKE_TEST(TestPages, QApplication)
#include "tst_pages.moc"
