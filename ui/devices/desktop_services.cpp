#include "ui/devices/desktop_services.h"

#include "core/text.h"
#include "ui/board/theme.h"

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

QPalette darkPalette()
{
    const QColor text(0xe4, 0xeb, 0xf2);
    QPalette colors(QColor(0x30, 0x3b, 0x47), QColor(0x22, 0x2b, 0x35));
    using enum QPalette::ColorRole;
    for (const auto &[role, color] : {std::pair(Base, QColor(0x16, 0x1d, 0x25)),
                                      {AlternateBase, QColor(0x1d, 0x26, 0x30)},
                                      {ToolTipBase, QColor(0x30, 0x3b, 0x47)},
                                      {ToolTipText, text},
                                      {PlaceholderText, QColor(0x9a, 0xa8, 0xb6)},
                                      {Highlight, QColor(0x2a, 0x7d, 0x5a)},
                                      {HighlightedText, QColor(Qt::white)},
                                      {Link, QColor(0x7f, 0xb8, 0xff)}})
        colors.setColor(role, color);
    for (const QPalette::ColorRole role : {WindowText, QPalette::Text, ButtonText}) {
        colors.setColor(role, text);
        colors.setColor(QPalette::Disabled, role, QColor(0x73, 0x80, 0x8d));
    }
    return colors;
}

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
{
    connect(&profile, &Profile::settingsChanged, this, &DesktopColors::apply);
    QTimer::singleShot(100ms, this, &DesktopColors::askDesktop);
    apply();
}

DesktopColors::~DesktopColors()
{
    if (m_wantsDark)
        QApplication::setPalette({});
}

void DesktopColors::askDesktop()
{
#ifdef QT_DBUS_LIB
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
    if (const bool isDark = scheme.toUInt() == prefersDark;
        std::exchange(m_desktopIsDark, isDark) != isDark) {
        m_profile.remember({{darkDesktopKey, isDark}});
        apply();
    }
}
#endif

void DesktopColors::apply()
{
    const QString &theme = m_profile.settings().theme;
    const bool wantsDark =
        theme == presetTheme(Preset::Standard) ? m_desktopIsDark : loadTheme(theme, {}).isDark();
    if (std::exchange(m_wantsDark, wantsDark) == wantsDark)
        return;
    QApplication::setPalette({}); // the desktop's own, which stays if it is dark already
    if (wantsDark && contrastingColor(QApplication::palette().color(QPalette::Window)) != Qt::white)
        QApplication::setPalette(darkPalette());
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
