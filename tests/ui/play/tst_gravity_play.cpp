#include "core/formats/level_writer.h"
#include "core/model/replay_model.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"
#include "ui/play/note_card.h"
#include "ui/play/notice_card.h"
#include "ui/play/play_panel.h"
#include "ui/play/replay_panel.h"
#include "ui/play/test_play_window.h"

#include <QClipboard>

using namespace qsnake;

namespace {

Level pierOfThree()
{
    return gravityLevel("......... ......... ..1>2>3fX ..#######");
}

QString savePier(const Scratch &scratch)
{
    return scratch.write("pier.snake", writeLevel(pierOfThree()));
}

QString historyOfRig(PlayRig &rig)
{
    return rig.session.model().puzzle()->history().toString();
}

void letItSettle(ManualClock &clock, GameView &view)
{
    clock.pass(10s);
    view.showFrame();
    QCoreApplication::processEvents();
}

bool coversBoard(const QWidget &card, const GameView &view)
{
    return QRect(card.mapToGlobal(QPoint()), card.size())
        .intersects(QRect(view.mapToGlobal(QPoint()), view.size()));
}

} // namespace

class TestGravityPlay : public QObject
{
    Q_OBJECT

private slots:
    void keysClicksAndShouldersChangeSnakeForFree()
    {
        const Scratch scratch;
        PlayRig rig(scratch, savePier(scratch));
        const auto &view = *rig.window.findChild<GameView *>();
        const auto isLit = [&rig](int number) {
            return rig.session.model().snakeOf(0) == number - 1
                   && buttonNamed(rig.window, QString("Snake %1").arg(number)).isChecked();
        };
        QVERIFY(isLit(1) && visibleText(rig.window).contains("Tab changes snake"));
        pressKey(Qt::Key_Tab);
        QVERIFY(isLit(2) && view.hasFocus());
        pressKey(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(isLit(1));
        pressKey(Qt::Key_3);
        QVERIFY(isLit(3));
        rig.clock->pass(1s);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.cellRect({3, 2}).center().toPoint());
        QVERIFY(isLit(2));
        click(buttonNamed(rig.window, "Snake 1"));
        QVERIFY(isLit(1));
        PlayPanel::focused()->pressByGamepad(PadButton::PreviousSnake);
        QVERIFY(isLit(3));
        QCOMPARE(historyOfRig(rig), "|");

        PlayPanel::focused()->steerByGamepad(0, Direction::Right);
        pressKey(Qt::Key_6, Qt::KeypadModifier);
        QCOMPARE(historyOfRig(rig), "3RR|");
        QVERIFY(isLit(1) && !buttonNamed(rig.window, "Snake 3").isEnabled());
    }

    void aHeldKeyStopsWithItsSnake()
    {
        const Scratch scratch;
        PlayRig rig(scratch, savePier(scratch));
        pressKey(Qt::Key_3);
        for (int press = 0; press < 5; ++press) {
            rig.clock->pass(200ms);
            QKeyEvent event(QEvent::KeyPress, Qt::Key_Right, {}, {}, press > 0);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        }
        QCOMPARE(historyOfRig(rig), "3RR|");
    }

    void aLossIsToldAfterTheFallAndOneKeyUndoesIt()
    {
        const Scratch scratch;
        PlayRig rig(scratch, savePier(scratch));
        auto &view = *rig.window.findChild<GameView *>();
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Space}) {
            pressKey(Qt::Key_Left);
            QVERIFY(!visibleText(rig.window).contains("Splash!"));
            letItSettle(*rig.clock, view);
            QVERIFY(visibleText(rig.window).contains("Splash!"));
            QVERIFY(!visibleText(rig.window).contains("Try Again"));
            pressKey(key);
            QCOMPARE(historyOfRig(rig), "|L");
            QVERIFY(!visibleText(rig.window).contains("Splash!"));
        }
    }

    void theResultWaitsForTheLastFall()
    {
        const Scratch scratch;
        PlayRig rig(scratch,
                    scratch.write("well.snake", writeLevel(gravityLevel("1... #... #... #X.."))));
        pressKey(Qt::Key_Right);
        QCOMPARE(rig.phase(), Phase::Finished);
        QVERIFY(!visibleText(rig.window).contains("Solved!"));
        letItSettle(*rig.clock, *rig.window.findChild<GameView *>());
        QVERIFY(visibleText(rig.window).contains("Solved!"));
    }

    void aPastedLinkOpensAndItsReplayWaitsForEachFall()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        QGuiApplication::clipboard()->setText(
            "See "
            "<https://example.org/#level=HyRr4JK1&4&4?*0010001004*01/s0?0/#replay=nmGTi8PB&rrr>");
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(rig.game().gravity() && rig.phase() == Phase::Waiting);
        auto &notice = *rig.window.findChild<NoticeCard *>();
        QVERIFY(notice.isVisible() && !coversBoard(notice, *rig.window.findChild<GameView *>()));

        click(buttonNamed(rig.window, "Link’s Replay"));
        const auto &panel = *rig.window.findChild<ReplayPanel *>();
        QVERIFY(!notice.isVisible());
        rig.replayClock->pass(5s);
        QCOMPARE(panel.model().game().puzzleMoves(), 1);
        for (int frame = 0; frame < 3; ++frame)
            letItSettle(*rig.replayClock, *panel.findChild<GameView *>());
        QCOMPARE(panel.model().game().outcome(), Outcome::Won);
        pressKey(Qt::Key_Escape);
        QVERIFY(rig.phase() == Phase::Waiting && !notice.isVisible());
    }

    void theFirstMovePutsANoticeAway()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        QGuiApplication::clipboard()->setText("HyRr4JK1&4&4?*0010001004*01/s0?0/");
        pressKey(Qt::Key_V, Qt::ControlModifier);
        const auto &notice = *rig.window.findChild<NoticeCard *>();
        QVERIFY(notice.isVisible());
        pressKey(Qt::Key_Right);
        QVERIFY(rig.game().puzzleMoves() == 1 && !notice.isVisible());
    }

    void aNoticeKeepsClearOfTheLineAndTheCards()
    {
        for (const QString &level : {QString(), puzzlePacks().front()->pathOf(1)}) {
            const Scratch scratch;
            PlayRig rig(scratch, level);
            const auto &view = *rig.window.findChild<GameView *>();
            const auto &notice = *rig.window.findChild<NoticeCard *>();
            const auto &note = *rig.window.findChild<NoteCard *>();
            pressKey(Qt::Key_C, Qt::ControlModifier);
            for (const QSize size : {QSize(640, 480), QSize(1400, 900)}) {
                rig.window.resize(size);
                QTRY_COMPARE(view.width(), size.width());
                QCoreApplication::processEvents();
                QVERIFY(notice.isVisible() && notice.y() >= view.y());
                QVERIFY(level.isEmpty() ? !notice.geometry().intersects(note.geometry())
                                        : notice.y() > note.geometry().center().y());
                QVERIFY(level.isEmpty() || notice.width() >= note.width());
            }
        }
    }

    void testPlayChangesSnakeToo()
    {
        const Scratch scratch;
        const Profile profile(scratch.folders());
        TestPlayWindow window(profile, {pierOfThree()}, std::make_unique<ManualClock>());
        showActive(window);
        pressKey(Qt::Key_Tab);
        QVERIFY(buttonNamed(window, "Snake 2").isChecked());
    }

    void aWinInTestPlaySaysThatItCanBeKept()
    {
        const Scratch scratch;
        const Profile profile(scratch.folders());
        TestPlayWindow window(profile, {gravityLevel("...... ...... .>1X.. ######")},
                              std::make_unique<ManualClock>());
        window.sayThatWinsCanBeKept();
        showActive(window);
        QVERIFY(!visibleText(window).contains("your solution"));
        pressKey(Qt::Key_Right);
        QTRY_VERIFY(visibleText(window).contains("keep this as your solution"));
    }

    void aLevelsNoteHidesNothingAndTheBoardStaysPut()
    {
        const Scratch scratch;
        PlayRig rig(scratch, campaignPacks().front()->pathOf(2));
        const auto &view = *rig.window.findChild<GameView *>();
        const auto &note = *rig.window.findChild<NoteCard *>();
        QTRY_VERIFY(note.isVisible() && !coversBoard(note, view));
        const QRect place = view.geometry();
        for (const Phase phase : {Phase::Playing, Phase::Paused}) {
            pressKey(Qt::Key_Space);
            QCoreApplication::processEvents();
            QCOMPARE(rig.phase(), phase);
            QCOMPARE(view.geometry(), place);
            QVERIFY(note.isVisible() && !coversBoard(note, view));
        }
    }
};

QSNAKE_TEST(TestGravityPlay, QApplication)
#include "tst_gravity_play.moc"
