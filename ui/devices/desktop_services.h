#pragma once

#include "core/model/profile.h"
#include "ui/style/colors.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <optional>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace qsnake {

/// Gives all windows the palette that goes with the theme. The standard theme is dark if the
/// desktop prefers that, which Qt 6.4 does not know, so this asks the desktop portal of GNOME and
/// KDE, or the registry of Windows.
class DesktopColors : public QObject
{
    Q_OBJECT

public:
    explicit DesktopColors(Profile &profile, QObject *parent = nullptr);
    ~DesktopColors() override;

#ifdef QT_DBUS_LIB
private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);
#endif

private:
    void askDesktop();
    void setDesktopDark(bool isDark);
    void apply();

    Profile &m_profile;
    bool m_desktopIsDark;
    bool m_startedDark; ///< The palette that Qt took from the desktop was dark.
    std::optional<ColorScheme> m_scheme;
};

/// Keeps the screen saver away while somebody plays with a gamepad, whose presses the desktop does
/// not see.
class ScreenSaver : public QObject
{
    Q_OBJECT

public:
    /// The screen stays on for `span` after each call of postpone(), at least.
    explicit ScreenSaver(QObject *parent = nullptr,
                         std::chrono::milliseconds span = std::chrono::seconds(20));

    void postpone();

private:
    void inhibit();
    void release();

    QTimer m_quiet;
    std::optional<uint> m_cookie;
};

} // namespace qsnake
