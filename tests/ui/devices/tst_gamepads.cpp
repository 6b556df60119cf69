#include "core/board/level.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/virtual_pad.h"
#include "tests/ui/devices/broadcast.h"
#include "ui/devices/gamepads.h"
#include "ui/devices/sdl.h"

#include <QApplication>
#include <QFileSystemWatcher>
#include <QTest>
#include <QWidget>

#include <future>

using namespace qsnake;

namespace {

/// Linux's folder of input devices, with a keyboard in it.
struct Machine
{
    Machine()
    {
        scratch.write("dev/mice", {});
        // The user may not read a keyboard. A broken link is unreadable for root too.
        QFile::link(scratch.path("none"), scratch.path("dev/event0"));
    }

    void plugPad() const { scratch.write("dev/event1", {}); }
    QString folder() const { return scratch.path("dev"); }

    Scratch scratch;
};

/// Paints a widget, and lets what waited for that happen.
void paintSomething()
{
    QWidget().grab();
    QCoreApplication::processEvents();
}

#ifdef QSNAKE_SDL

/// Writes down the signals, as in "0U start gone ".
struct HeardPads
{
    explicit HeardPads(const QString &deviceFolder = {})
        : pads(nullptr, deviceFolder)
    {
        QObject::connect(&pads, &Gamepads::steered, &pads, [this](int pad, Direction direction) {
            log += QString::number(pad) + letterOf(direction) + ' ';
        });
        QObject::connect(&pads, &Gamepads::startPressed, &pads, [this] { log += "start "; });
        QObject::connect(&pads, &Gamepads::disconnected, &pads, [this] { log += "gone "; });
        paintSomething();
    }

    QString log;
    Gamepads pads;
};

#endif

} // namespace

class TestGamepads : public QObject
{
    Q_OBJECT

private slots:
    void stick_data()
    {
        QTest::addColumn<QString>("readings"); // x,y in percent
        QTest::addColumn<QString>("presses");  // a letter or a dot for each reading

        const auto row = [](const char *name, const char *readings, const char *presses) {
            QTest::newRow(name) << readings << presses;
        };
        row("each way", "0,-99 0,0 99,0 0,0 0,99 0,0 -99,0", "U.R.D.L");
        row("dead zone", "20,0 -30,30 0,50", "...");
        row("held", "60,0 99,0 99,9 99,0", "R...");
        row("trembling", "56,0 50,0 57,0 40,0 60,0", "R....");
        row("twice", "99,0 10,0 99,0", "R.R");
        row("diagonal", "40,40 70,70 75,65 62,78 70,70", ".....");
        row("wobbling on a diagonal", "99,0 75,65 62,78 78,62 62,78 99,9", "R.....");
        row("rolled round", "99,0 70,70 40,90 0,99 -70,70 -95,30", "R.D..L");
        row("overshoot", "99,0 20,0 -70,0 -80,0 -60,0 10,0 0,0", "R......");
        row("skewed overshoot", "99,0 70,70 0,0 -50,-50 -30,-70 0,0", "R.....");
        row("uneven return", "70,70 30,68 5,56 0,0", "....");
        row("a true about-turn", "99,0 0,0 -80,0 -99,0 -99,0 -99,0 -99,0 -99,0", "R.....L.");
        row("a true slip off a diagonal", "99,99 0,99 0,99 0,99 0,99 0,99", ".....D");
    }

    void stick()
    {
        QFETCH(QString, readings);
        Stick stick;
        QString presses;
        for (const QString &reading : readings.split(' ')) {
            const QStringList axes = reading.split(',');
            const auto direction = stick.read(QPointF(axes[0].toInt(), axes[1].toInt()) / 100);
            presses += direction ? letterOf(*direction) : QChar('.');
        }
        QTEST(presses, "presses");
    }

    void aKeyboardStartsNoPolling()
    {
        SKIP_WITHOUT_POSIX();
        const Machine machine;
        const Gamepads pads(nullptr, machine.folder());
        paintSomething();
        QCOMPARE(pads.findChild<QFileSystemWatcher *>() != nullptr, Gamepads::isAvailable());
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QVERIFY(!pads.isPolling());
        QCOMPARE(pads.count(), 0);
    }

#ifdef QSNAKE_SDL
    void initTestCase() { VirtualPad::hideRealOnes(); }

    void waitsForTheFirstPaint()
    {
        const VirtualPad pad;
        const Gamepads pads(nullptr, {});
        QCoreApplication::processEvents();
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QVERIFY(!pads.isPolling());
        paintSomething();
        QTRY_COMPARE(pads.count(), 1);
    }

    void buttonsAndStick()
    {
        VirtualPad pad;
        HeardPads heard;
        QTRY_COMPARE(heard.pads.count(), 1);
        std::vector<PadButton> pressed;
        const QObject listener;
        connect(&heard.pads, &Gamepads::buttonPressed, &listener,
                [&pressed](PadButton button) { pressed.push_back(button); });
        for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                  SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_START}) {
            pad.tap(button);
        }
        QTRY_COMPARE(heard.log, "0U 0L 0D 0R start ");

        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        QTRY_VERIFY(
            pressed
            == (std::vector{PadButton::Undo, PadButton::PreviousSnake, PadButton::NextSnake}));

        heard.log.clear();
        pad.tilt(2000, -30000);
        QTRY_COMPARE(heard.log, "0U ");
        pad.tilt(-30000, 2000);
        QTRY_COMPARE(heard.log, "0U 0L ");
    }

    void padsKeepTheirNumbers()
    {
        std::optional<VirtualPad> first(std::in_place);
        VirtualPad second;
        HeardPads heard;
        QTRY_COMPARE(heard.pads.count(), 2);
        first.reset();
        second.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QTRY_COMPARE(heard.log, "gone 1U ");

        first.emplace();
        QTRY_COMPARE(heard.pads.count(), 2);
        first->tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QTRY_COMPARE(heard.log, "gone 1U 0D ");
    }

    void pollsFromPlugToUnplug()
    {
        SKIP_WITHOUT_POSIX();
        const Machine machine;
        HeardPads heard(machine.folder());
        QVERIFY(!heard.pads.isPolling());

        std::optional<VirtualPad> pad(std::in_place);
        machine.plugPad();
        QTRY_COMPARE(heard.pads.count(), 1);
        pad.reset();
        QTRY_COMPARE(heard.log, "gone ");
        QTRY_VERIFY_WITH_TIMEOUT(!heard.pads.isPolling(), 60'000);
    }

    void looksAgainWhenActivated()
    {
        HeardPads heard;
        QTRY_VERIFY(!heard.pads.isPolling());
        const VirtualPad pad;
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QTRY_COMPARE(heard.pads.count(), 1);
    }

#ifdef Q_OS_WIN
    void looksAgainWhenWindowsReportsADevice()
    {
        HeardPads heard;
        QTRY_VERIFY(!heard.pads.isPolling());
        const VirtualPad pad;
        broadcast(WM_DEVICECHANGE);
        QTRY_COMPARE(heard.pads.count(), 1);
    }
#endif

    void doesNotWaitForTheAudioDevice()
    {
        const VirtualPad pad;
        PadReader reader;
        {
            const std::lock_guard audioIsOpening(sdl::subsystemMutex());
            std::async(std::launch::async, &PadReader::poll, &reader).wait();
        }
        QVERIFY(reader.foundSdlBusy());
        reader.poll();
        QVERIFY(!reader.foundSdlBusy());
        QCOMPARE(reader.count(), 1);
    }
#endif

#ifdef QSNAKE_SDL
    void aPadThatIsReportedLateIsFound()
    {
        VirtualPad::hideRealOnes();
        const HeardPads heard;
        QTest::qWait(300);
        const VirtualPad pad;
        QTRY_COMPARE(heard.pads.count(), 1);
    }
#endif
};

QSNAKE_TEST(TestGamepads, QApplication)
#include "tst_gamepads.moc"
