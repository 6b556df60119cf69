#include "ui/devices/screen_saver.h"

#include "core/text.h"
#include "ui/devices/session_bus.h"

#include <QGuiApplication>
#include <QLibrary>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace qsnake {

namespace {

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

ScreenSaver::ScreenSaver(QObject *parent, std::chrono::milliseconds span)
    : QObject(parent)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(span);
    connect(&m_quiet, &QTimer::timeout, this, &ScreenSaver::release);
}

void ScreenSaver::putOff()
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
