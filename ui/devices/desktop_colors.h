#pragma once

#include "core/model/profile.h"

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace qsnake {

/// Darkens all windows while the theme is dark, or is the standard one on a desktop that prefers
/// dark. Qt 6.4 does not know that preference, so it asks the desktop's portal, as GNOME and KDE
/// offer it.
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
    void apply();

    Profile &m_profile;
    bool m_desktopIsDark;
    bool m_wantsDark = false;
};

} // namespace qsnake
