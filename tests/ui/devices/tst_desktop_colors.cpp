#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/ui/devices/broadcast.h"
#include "tests/ui/devices/private_bus.h"
#include "ui/board/theme.h"
#include "ui/devices/desktop_services.h"

#include <QApplication>
#include <QSettings>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#endif

using namespace qsnake;

namespace {

QString standardThemeNow()
{
    return loadTheme("standard", QApplication::palette()).id;
}

#ifdef QT_DBUS_LIB
/// Stands in for the portal of a desktop that prefers dark.
class DarkPortal : public QDBusVirtualObject
{
public:
    QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &bus) override
    {
        const QVariant once = QVariant::fromValue(QDBusVariant(1U));
        return call.member() == "Read"
               && bus.send(call.createReply(QVariant::fromValue(QDBusVariant(once))));
    }
};
#endif

} // namespace

class TestDesktopColors : public QObject
{
    Q_OBJECT

private slots:
    void theStandardThemeFollowsThePortal()
    {
#ifdef QT_DBUS_LIB
        const PrivateBus daemon;
        QVERIFY(!daemon.address().isEmpty());
        DarkPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(daemon.address(), "desktop");
        const QString path = "/org/freedesktop/portal/desktop";
        QVERIFY(bus.registerVirtualObject(path, &portal));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        const Scratch scratch;
        Profile profile(scratch.folders());
        {
            const DesktopColors first(profile);
            QCOMPARE(standardThemeNow(), "light");
            QTRY_COMPARE(standardThemeNow(), "dark");
        }
        const DesktopColors next(profile);
        QCOMPARE(standardThemeNow(), "dark"); // before any answer

        QDBusMessage change =
            QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
        change << "org.freedesktop.appearance"
               << "color-scheme" << QVariant::fromValue(QDBusVariant(2U));
        QTRY_VERIFY(bus.send(change) && standardThemeNow() == "light");
#else
        QSKIP("Built without D-Bus");
#endif
    }

#ifdef Q_OS_WIN
    void theStandardThemeFollowsWindows()
    {
        QSettings registry(
            R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
            QSettings::NativeFormat);
        registry.setValue("AppsUseLightTheme", 0);
        const Scratch scratch;
        Profile profile(scratch.folders());
        const DesktopColors colors(profile);
        QCOMPARE(standardThemeNow(), "dark");

        registry.setValue("AppsUseLightTheme", 1);
        broadcast(WM_SETTINGCHANGE);
        QCOMPARE(standardThemeNow(), "light");
    }
#endif

    void aDarkThemeDarkensEveryWindow()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        const QPalette usual = QApplication::palette();
        const DesktopColors colors(profile);
        profile.setSettings({.theme = "dark"});
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 60);
        profile.setSettings({.theme = "light"});
        QCOMPARE(QApplication::palette().color(QPalette::Base), usual.color(QPalette::Base));
    }
};

QSNAKE_TEST(TestDesktopColors, QApplication)
#include "tst_desktop_colors.moc"
