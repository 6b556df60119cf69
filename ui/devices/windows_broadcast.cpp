#include "ui/devices/windows_broadcast.h"

#ifdef Q_OS_WIN

#include <QCoreApplication>

#include <qt_windows.h>

namespace qsnake {

WindowsBroadcast::WindowsBroadcast(Kind kind, QObject *parent)
    : QObject(parent)
    , m_message(kind == Kind::SettingChanged ? WM_SETTINGCHANGE : WM_DEVICECHANGE)
{
    qApp->installNativeEventFilter(this);
}

bool WindowsBroadcast::nativeEventFilter(const QByteArray & /*type*/, void *message,
                                         qintptr * /*result*/)
{
    if (static_cast<const MSG *>(message)->message == m_message)
        emit heard();
    return false;
}

} // namespace qsnake

#endif
