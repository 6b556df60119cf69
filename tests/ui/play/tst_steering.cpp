#include "core/storage/settings_file.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"
#include "ui/board/minimap.h"
#include "ui/input/key_map.h"
#include "ui/play/play_panel.h"

#include <QApplication>

using namespace qsnake;

namespace {

const QString field = "......... ......... ......... .oo>..... ......... ......... f........";

struct SteeringRig : PlayRig
{
    SteeringRig(const Scratch &scratch, const QString &drawing, const QString &keys = {})
        : PlayRig(scratch, saveDrawnLevel(scratch, "Field", drawing, keys))
    {
        clock->pass(1s);
    }

    QPoint pointOf(Cell cell) const { return view.cellRect(cell).center().toPoint(); }
    void tap(Cell cell) const
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, pointOf(cell));
    }

    /// As a pad's presses come: to the game if it has the focus, and else to the window.
    static void pad(Direction direction)
    {
        PlayPanel *panel = PlayPanel::focused();
        panel ? panel->steerByGamepad(0, direction) : moveFocus(direction);
    }

    static void pad(PadButton button)
    {
        PlayPanel *panel = PlayPanel::focused();
        panel ? panel->pressByGamepad(button) : pressInWindow(button);
    }

    GameView &view = *window.findChild<GameView *>();
};

} // namespace

class TestSteering : public QObject
{
    Q_OBJECT

private slots:
    void aTapTurnsTowardsItsSideOfTheHead()
    {
        const Scratch scratch;
        SteeringRig rig(scratch, field);
        rig.tap({8, 3});
        QCOMPARE(rig.phase(), Phase::Playing);
        rig.tap({8, 3}); // straight ahead
        QVERIFY(rig.snake().turns.isEmpty());
        rig.tap({8, 2});
        rig.tap({0, 1});
        rig.clock->pass(280ms);
        QCOMPARE(rig.snake().body.head().cell, (Cell{2, 2}));

        rig.session.model().pause();
        rig.tap({2, 6});
        QCOMPARE(rig.phase(), Phase::Playing);
        QVERIFY(rig.snake().turns.isEmpty());
    }

    void aFingerSwipesRoundTwoCorners()
    {
        const Scratch scratch;
        SteeringRig rig(scratch, field);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow *window = rig.window.windowHandle();
        const QPoint from = rig.view.viewport()->mapTo(&rig.window, rig.pointOf({6, 2}));
        QTest::touchEvent(window, screen.get()).press(0, from);
        for (const QPoint step : {QPoint(3, 40), {2, 80}, {-60, 84}})
            QTest::touchEvent(window, screen.get()).move(0, from + step);
        QTest::touchEvent(window, screen.get()).release(0, from + QPoint(-60, 84));
        rig.clock->pass(280ms);
        QCOMPARE(rig.snake().body.head().cell, (Cell{2, 4}));
    }

    void twoKeysTurnLeftAndRight()
    {
        const Scratch scratch;
        SteeringRig rig(scratch, field);
        Settings settings = rig.profile.settings();
        settings.keys.steering = Steering::TwoKeys;
        QVERIFY(!rig.profile.saveSettings(settings));
        QCOMPARE(Profile(scratch.folders()).settings(), settings);
        pressKey(Qt::Key_Right);
        pressKey(Qt::Key_D);
        rig.clock->pass(280ms);
        QCOMPARE(rig.snake().body.head().cell, (Cell{2, 4}));
    }

    void sixPeopleShareAKeyboard()
    {
        const std::optional<Command> command =
            KeyMap({}, 6, false).commandFor(QKeyEvent(QEvent::KeyPress, Qt::Key_7, {}));
        const auto *turn = command ? std::get_if<command::Turn>(&*command) : nullptr;
        QVERIFY(turn && turn->player == 5 && !turn->toTheLeft);
    }

    void aStoredPauseKeyOutranksATurningKey()
    {
        const Scratch scratch;
        Profile(scratch.folders()).remember({{"keys/pause3", "V"}});
        const KeyBindings keys = Profile(scratch.folders()).settings().keys;
        QCOMPARE(keys.find({Qt::Key_V}, Steering::TwoKeys), KeyBindings::firstPauseSlot + 2);
        QCOMPARE(KeyMap(keys, 6, false).steeringName(4), "C/B");
    }

    void aPadWorksTheMakePage()
    {
        const Scratch scratch;
        SteeringRig rig(scratch, field);
        rig.window.goTo(Destination::Make);
        QCoreApplication::processEvents();
        for (const Direction direction :
             {Direction::Up, Direction::Right, Direction::Right, Direction::Down, Direction::Right})
            SteeringRig::pad(direction);
        SteeringRig::pad(PadButton::Confirm);
        QCOMPARE(rig.session.plan().level.name, "Windmill");
    }

    void aPadWorksTheResultCard()
    {
        const Scratch scratch;
        SteeringRig rig(scratch, field);
        SteeringRig::pad(PadButton::Confirm);
        rig.clock->pass(3s);
        QCoreApplication::processEvents();
        SteeringRig::pad(Direction::Down);
        SteeringRig::pad(PadButton::Confirm);
        QVERIFY(rig.window.windowTitle().startsWith("Replay"));
        SteeringRig::pad(PadButton::Back);
        SteeringRig::pad(PadButton::Confirm);
        QCOMPARE(rig.phase(), Phase::Waiting);
    }

    void theViewFollowsOnALargeBoardUntilAKeyShowsAll()
    {
        const Scratch scratch;
        const QString row = QString(120, '.') + ' ';
        SteeringRig rig(scratch,
                        row.repeated(40) + "oo>" + row.sliced(3) + row.repeated(39).trimmed());
        const Minimap &map = *rig.window.findChild<Minimap *>();
        QVERIFY(rig.view.cellSize() >= 14 && map.isVisible());
        pressKey(Qt::Key_Right);
        rig.clock->pass(10s);
        rig.view.showFrame();
        QVERIFY(rig.view.visibleArea().contains(rig.snake().body.head().cell.x + 8, 40));
        QVERIFY(!rig.view.visibleArea().contains(2, 40));
        pressKey(Qt::Key_M);
        QVERIFY(rig.view.visibleArea().contains(QRectF(0, 0, 120, 80)) && !map.isVisible());
    }
};

QSNAKE_TEST(TestSteering, QApplication)
#include "tst_steering.moc"
