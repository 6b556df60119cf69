#include "ui/devices/desktop_services.h"

#include "core/text.h"
#include "ui/board/theme.h"
#include "ui/devices/windows_broadcast.h"
#include "ui/style/colors.h"

#include <QApplication>
#include <QFile>
#include <QLibrary>
#include <QPalette>
#include <QTimer>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

#ifdef Q_OS_WIN
#include <QSettings>

#include <qt_windows.h>
#endif

namespace qsnake {
namespace {

#ifdef QT_DBUS_LIB
/// The desktop's bus, if it has one. Where there is none, connecting would try to start one.
std::optional<QDBusConnection> desktopBus()
{
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")
        && !QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + QLatin1StringView("/bus")))
        return std::nullopt;
    return QDBusConnection::sessionBus();
}
#endif

/// The desktop's last answer is stored, since its next comes only after the first paint.
constexpr auto darkDesktopKey = "window/dark-desktop"_L1;
constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto colorSchemeKey = "color-scheme"_L1;

/// Counts as a key press to the system's own idle timer.
void resetIdleTime()
{
#if defined(Q_OS_WIN)
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
#elif QT_CONFIG(xcb)
    // Qt 6.4's offscreen platform claims that interface too.
    if (const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
        x11 && QGuiApplication::platformName() == u"xcb") {
        using Force = unsigned (*)(xcb_connection_t *, std::uint8_t);
        constexpr std::uint8_t reset = 0;
        static const auto force =
            reinterpret_cast<Force>(QLibrary::resolve(u"xcb"_s, 1, "xcb_force_screen_saver"));
        if (force)
            force(x11->connection(), reset);
    }
#endif
}

#ifdef QT_DBUS_LIB
QDBusPendingCall callScreenSaver(const QDBusConnection &bus, const QString &method,
                                 const QVariantList &arguments)
{
    const QString service = u"org.freedesktop.ScreenSaver"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/ScreenSaver"_s, service, method);
    call.setArguments(arguments);
    return bus.asyncCall(call);
}
#endif

} // namespace

DesktopColors::DesktopColors(Profile &profile, QObject *parent)
    : QObject(parent)
    , m_profile(profile)
    , m_desktopIsDark(profile.recall(darkDesktopKey).toBool())
    , m_startedDark(colorScheme() != ColorScheme::Light)
{
    connect(&profile, &Profile::settingsChanged, this, &DesktopColors::apply);
#ifdef Q_OS_WIN
    connect(new WindowsBroadcast(WindowsBroadcast::Kind::SettingChanged, this),
            &WindowsBroadcast::heard, this, &DesktopColors::askDesktop);
    askDesktop();
#else
    QTimer::singleShot(100ms, this, &DesktopColors::askDesktop);
#endif
    apply();
}

DesktopColors::~DesktopColors()
{
    QApplication::setPalette({});
}

void DesktopColors::askDesktop()
{
#if defined(Q_OS_WIN)
    const QSettings personal(
        uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"_s,
        QSettings::NativeFormat);
    setDesktopDark(!personal.value(u"AppsUseLightTheme"_s, true).toBool());
#elif defined(QT_DBUS_LIB)
    std::optional<QDBusConnection> bus = desktopBus();
    if (!bus)
        return;
    QDBusMessage call = QDBusMessage::createMethodCall(
        u"org.freedesktop.portal.Desktop"_s, u"/org/freedesktop/portal/desktop"_s,
        u"org.freedesktop.portal.Settings"_s, u"Read"_s);
    call << QString(appearanceGroup) << QString(colorSchemeKey);
    // Qt D-Bus takes no pointer to a member. Naming the sender would make it wait for the bus.
    bus->connect({}, call.path(), call.interface(), u"SettingChanged"_s, this,
                 SLOT(takeSetting(QString, QString, QDBusVariant)));
    auto *watcher = new QDBusPendingCallWatcher(bus->asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        const QDBusPendingReply<QDBusVariant> reply = *watcher;
        takeSetting(appearanceGroup, colorSchemeKey,
                    reply.isValid() ? reply.value() : QDBusVariant());
    });
#endif
}

#ifdef QT_DBUS_LIB
void DesktopColors::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != appearanceGroup || key != colorSchemeKey)
        return;
    // Read() wraps its answer twice.
    const QVariant once = value.variant();
    const QVariant scheme =
        once.canConvert<QDBusVariant>() ? once.value<QDBusVariant>().variant() : once;
    constexpr uint prefersDark = 1;
    setDesktopDark(scheme.toUInt() == prefersDark);
}
#endif

void DesktopColors::setDesktopDark(bool isDark)
{
    if (std::exchange(m_desktopIsDark, isDark) == isDark)
        return;
    m_profile.remember({{darkDesktopKey, isDark}});
    apply();
}

void DesktopColors::apply()
{
    const QString &theme = m_profile.settings().theme;
    const bool isDark = theme == presetTheme(Preset::Standard) ? m_desktopIsDark || m_startedDark
                                                               : loadTheme(theme, {}).isDark();
    const ColorScheme scheme = theme == u"high-contrast" ? ColorScheme::HighContrast
                               : isDark                  ? ColorScheme::Dark
                                                         : ColorScheme::Light;
    if (std::exchange(m_scheme, scheme) != scheme)
        QApplication::setPalette(paletteOf(scheme));
}

ScreenSaver::ScreenSaver(QObject *parent, std::chrono::milliseconds span)
    : QObject(parent)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(span);
    connect(&m_quiet, &QTimer::timeout, this, &ScreenSaver::release);
}

void ScreenSaver::postpone()
{
    resetIdleTime();
    if (!m_quiet.isActive())
        inhibit();
    m_quiet.start();
}

void ScreenSaver::inhibit()
{
#ifdef QT_DBUS_LIB
    const std::optional<QDBusConnection> bus = desktopBus();
    if (!bus)
        return;
    auto *watcher = new QDBusPendingCallWatcher(
        callScreenSaver(*bus, u"Inhibit"_s, {u"qsnake"_s, tr("Playing with a gamepad")}), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        if (const QDBusPendingReply<uint> reply = *watcher; reply.isValid()) {
            release();
            m_cookie = reply.value();
        }
        if (!m_quiet.isActive()) // the answer came late
            release();
    });
#endif
}

void ScreenSaver::release()
{
#ifdef QT_DBUS_LIB
    const std::optional<uint> cookie = std::exchange(m_cookie, std::nullopt);
    if (const std::optional<QDBusConnection> bus = desktopBus(); bus && cookie)
        callScreenSaver(*bus, u"UnInhibit"_s, {*cookie});
#endif
}

} // namespace qsnake
