#pragma once

#include <QAbstractEventDispatcher>

#ifdef Q_OS_WIN

#include <qt_windows.h>

namespace qsnake {

/// Passes a message on as Qt does when a window gets it. Offscreen, there is no window to get one.
inline void broadcast(UINT kind)
{
    MSG message{.message = kind};
    qintptr result = 0;
    QAbstractEventDispatcher::instance()->filterNativeEvent("windows_generic_MSG", &message,
                                                            &result);
}

} // namespace qsnake

#endif
