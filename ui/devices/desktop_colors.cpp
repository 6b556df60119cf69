#include "ui/devices/desktop_colors.h"

#include "core/text.h"
#include "ui/board/theme.h"
#include "ui/devices/session_bus.h"

#include <QApplication>
#include <QPalette>
#include <QTimer>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace qsnake {
namespace {

/// The answer comes after the first paint, which would otherwise be a flash of white.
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

} // namespace qsnake
