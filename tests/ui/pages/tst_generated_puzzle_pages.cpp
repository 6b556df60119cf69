#include "core/formats/level_writer.h"
#include "core/puzzles/daily_puzzle.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/pages/daily_page.h"
#include "ui/pages/endless_page.h"
#include "ui/pages/generated_puzzle_view.h"
#include "ui/play/notice_card.h"
#include "ui/play/play_panel.h"
#include "ui/play/result_card.h"
#include "ui/play/test_play_window.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace qsnake;

namespace {

/// Stores a puzzle that so many presses of Right solve, as if it had been generated.
Level stockPuzzle(const Scratch &scratch, const QString &file, const QString &name, int moves)
{
    Level level = drawnLevel("o>....f ....... ....... .......",
                             "goal: all\nrule: turn-based=on\nrule: foods=0");
    level.name = name;
    level.foods.front().cell = {1 + moves, 0};
    level.par = moves;
    scratch.write("data/generated/" + file + ".snake", writeLevel(level));
    return level;
}

void stepRight(PlayRig &rig, int moves)
{
    for (int move = 0; move < moves; ++move)
        rig.session.model().steer(0, Direction::Right);
    rig.clock->pass(1s);
}

QAbstractButton &shownButton(const QWidget &window, const QString &text)
{
    QCoreApplication::processEvents(); // lays out a page that is new
    for (QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text() == text)
            return *button;
    }
    qFatal("No button “%s” can be seen.", qPrintable(text));
}

constexpr int generatorPatience = 120'000;

} // namespace

class TestGeneratedPuzzlePages : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsMadeUnaskedOrOnHome()
    {
        const Scratch scratch;
        PlayRig rig(scratch, {}, MainWindow::FirstPage::Home);
        const auto &stock = *rig.window.findChild<PuzzleStock *>();
        for (const Destination page :
             {Destination::Home, Destination::Daily, Destination::Puzzles}) {
            rig.window.goTo(page);
            QVERIFY(!stock.isBusy());
        }
        click(shownButton(rig.window, "Endless"));
        QVERIFY(stock.isBusy());
        rig.window.goTo(Destination::Home);
        QVERIFY(!stock.isBusy());
    }

    void theDaysPuzzleStartsOnceItIsMade()
    {
        const Scratch scratch;
        const QDate monday(2027, 2, 1);
        PlayRig rig(scratch);
        PuzzleStock stock(rig.profile);
        DailyPage page(rig.session, stock, [monday] { return monday; });
        showActive(page);
        shownButton(page, "Puzzle").click();
        QVERIFY(visibleText(page).contains("Making the puzzle"));
        click(shownButton(page, "Play"));
        QTRY_COMPARE_WITH_TIMEOUT(rig.session.plan().puzzleDay(), monday, generatorPatience);
        QVERIFY(rig.session.status().countsForStars);
        rig.profile.disk().wait();
        QVERIFY(loadLevel(scratch.path("data/generated/2027-02-01.snake")).level
                == rig.session.plan().level);
    }

    void theDaysPuzzleReopensWhereItWasLeftAndHasAResultToCopy()
    {
        const Scratch scratch;
        const QDate day(2027, 2, 3);
        for (const QDate date : {day, day.addDays(1)})
            stockPuzzle(scratch, date.toString(Qt::ISODate), dailyPuzzleName(date), date.day());
        const auto open = [day](PlayRig &rig, PuzzleStock &stock) {
            auto page = std::make_unique<DailyPage>(rig.session, stock, [day] { return day; });
            showActive(*page);
            return page;
        };
        {
            PlayRig rig(scratch);
            PuzzleStock stock(rig.profile);
            const auto page = open(rig, stock);
            click(shownButton(*page, "Puzzle"));
            QVERIFY(!stock.isBusy() && !shownButton(*page, "Copy Result").isEnabled());
            click(shownButton(*page, "Play"));
            stepRight(rig, 2);
        }
        PlayRig rig(scratch);
        PuzzleStock stock(rig.profile);
        click(shownButton(*open(rig, stock), "Play"));
        QCOMPARE(rig.game().puzzleMoves(), 2);
        stepRight(rig, 1);
        const QString result = "qsnake 2027-02-03 · Medium\n🧩 ★★★ · 3 moves";
        QTRY_VERIFY(visibleText(rig.window).contains("Solved!"));
        click(shownButton(rig.window, "Copy Result"));
        QCOMPARE(QGuiApplication::clipboard()->text(), result);

        QGuiApplication::clipboard()->clear();
        const auto page = open(rig, stock);
        QCOMPARE(shownButton(*page, "3").accessibleDescription(), "Won");
        QCOMPARE(shownButton(*page, "2").accessibleDescription(), "");
        click(shownButton(*page, "Copy Result"));
        QCOMPARE(QGuiApplication::clipboard()->text(), result);
    }

    void theDaysPuzzleLeadsOnToEndless()
    {
        const Scratch scratch;
        const Level level = stockPuzzle(scratch, "2027-02-03", dailyPuzzleName({2027, 2, 3}), 1);
        PlayRig rig(scratch);
        rig.session.playAlone({level});
        stepRight(rig, 1);
        click(shownButton(rig.window, "Play Again"));
        QCOMPARE(rig.game().puzzleMoves(), 0);
        stepRight(rig, 1);
        QCOMPARE(rig.window.findChild<ResultCard *>()->focusProxy(),
                 &shownButton(rig.window, "More Puzzles"));
        pressKey(Qt::Key_Space);
        QVERIFY(rig.window.findChild<EndlessPage *>()->isVisible());

        TestPlayWindow trial(rig.profile, {level}, std::make_unique<ManualClock>());
        showActive(trial);
        pressKey(Qt::Key_Right);
        QCOMPARE(trial.findChild<ResultCard *>()->focusProxy(), &shownButton(trial, "Play Again"));
    }

    void endlessLeadsFromOnePuzzleToTheNext()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[endless]\nflat-easy-seed=7\n");
        stockPuzzle(scratch, "flat-easy-7", "Seven", 1);
        stockPuzzle(scratch, "flat-easy-8", "Eight", 2);
        PlayRig rig(scratch);
        rig.window.goTo(Destination::Endless);
        click(shownButton(rig.window, "Play"));
        stepRight(rig, 1);
        click(shownButton(rig.window, "Next Puzzle"));
        QCOMPARE(rig.game().level().name, "Eight");
        QVERIFY(rig.window.findChild<PuzzleStock *>()->isBusy());

        rig.window.findChild<PuzzleStock *>()->stop(); // as if the player had been quicker
        stepRight(rig, 2);
        click(shownButton(rig.window, "Next Puzzle"));
        QVERIFY(rig.window.findChild<EndlessPage *>()->isVisible());
        QVERIFY(visibleText(rig.window).contains("2 solved"));
        QTRY_VERIFY_WITH_TIMEOUT(rig.window.findChild<PlayPanel *>()->isVisible(),
                                 generatorPatience);
        QVERIFY(rig.session.plan().isEndless && rig.phase() == Phase::Waiting);
        rig.profile.disk().wait();
        QVERIFY(QFile::exists(scratch.path("data/generated/flat-easy-9.snake")));
        QVERIFY(!QFile::exists(scratch.path("data/generated/flat-easy-7.snake")));
    }

    void aGeneratedPuzzleIsKeptEditedAndSharedAsACopy()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[endless]\nflat-easy-seed=7\n");
        const Level level = stockPuzzle(scratch, "flat-easy-7", "Seven", 1);
        stockPuzzle(scratch, "flat-easy-8", "Eight", 2);
        PlayRig rig(scratch);
        const QSignalSpy edits(&rig.window, &MainWindow::editorRequested);
        rig.window.goTo(Destination::Endless);
        const auto &page = *rig.window.findChild<EndlessPage *>();
        actionNamed(page, "Copy for Sharing").trigger();
        QVERIFY(readLevel(QGuiApplication::clipboard()->text().toUtf8(), {}).level == level);
        actionNamed(page, "Edit a Copy").trigger();

        click(shownButton(rig.window, "Play"));
        actionNamed(rig.window, "Edit This Level").trigger();
        stepRight(rig, 1);
        click(shownButton(rig.window, "Keep It"));
        actionNamed(page, "Edit a Copy").trigger();

        // No copy is the kept file, so saving one cannot change that.
        QStringList kept = levelsIn(scratch.folders().levelsFolder());
        QCOMPARE(edits.size(), 3);
        Level copy = level;
        copy.name = "Seven (copy)";
        for (const QVariantList &edit : edits) {
            QVERIFY(kept.removeOne(edit[0].toString()));
            QVERIFY(loadLevel(edit[0].toString()).level == copy);
        }
        QCOMPARE(kept.size(), 1);
        QVERIFY(loadLevel(kept.front()).level == level);

        const auto &notice = *rig.window.findChild<NoticeCard *>();
        QVERIFY(notice.isVisible());
        rig.window.goTo(Destination::Endless);
        QVERIFY(!notice.isVisible());
        QVERIFY(rig.session.plan().isEndless);
    }
};

QSNAKE_TEST(TestGeneratedPuzzlePages, QApplication)
#include "tst_generated_puzzle_pages.moc"
