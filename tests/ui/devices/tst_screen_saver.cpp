#include "tests/support/test_main.h"
#include "tests/ui/devices/private_bus.h"
#include "ui/devices/desktop_services.h"

#include <QApplication>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#endif

using namespace qsnake;

#ifdef QT_DBUS_LIB

namespace {

/// Stands in for the desktop's screen saver, and writes down what it is asked.
class SaverService : public QDBusVirtualObject
{
public:
    QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &bus) override
    {
        log += call.member() + ' ' + call.arguments().value(0).toString() + ' ';
        return bus.send(call.createReply(7U));
    }

    QString log;
};

} // namespace

#endif

class TestScreenSaver : public QObject
{
    Q_OBJECT

private slots:
    void itIsHeldOffUntilThePadRests()
    {
#ifdef QT_DBUS_LIB
        // Where there is no bus, it must not try to connect, which would start one. Qt tries only
        // once, so the rest of this test would then fail.
        qunsetenv("DBUS_SESSION_BUS_ADDRESS");
        ScreenSaver().postpone();

        const PrivateBus daemon;
        QVERIFY(!daemon.address().isEmpty());

        SaverService service;
        QDBusConnection bus = QDBusConnection::connectToBus(daemon.address(), "desktop");
        QVERIFY(bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &service));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));

        ScreenSaver saver(nullptr, std::chrono::milliseconds(50));
        saver.postpone();
        saver.postpone();
        QTRY_COMPARE(service.log, "Inhibit qsnake UnInhibit 7 ");
#else
        QSKIP("Built without D-Bus");
#endif
    }
};

QSNAKE_TEST(TestScreenSaver, QApplication)
#include "tst_screen_saver.moc"
