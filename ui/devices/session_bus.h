#pragma once

#ifdef QT_DBUS_LIB

#include <QDBusConnection>
#include <QFile>

#include <optional>

namespace qsnake {

/// The desktop's bus, if it has one. Where there is none, connecting would try to start one.
inline std::optional<QDBusConnection> desktopBus()
{
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")
        && !QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + QLatin1StringView("/bus")))
        return std::nullopt;
    return QDBusConnection::sessionBus();
}

} // namespace qsnake

#endif
