#pragma once

#include <QAbstractNativeEventFilter>
#include <QObject>

namespace qsnake {

/// Hears one kind of message that Windows sends to all windows. It is built only there.
class WindowsBroadcast : public QObject, private QAbstractNativeEventFilter
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { SettingChanged, DevicesChanged };

    WindowsBroadcast(Kind kind, QObject *parent);

signals:
    void heard();

private:
    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *result) override;

    unsigned m_message;
};

} // namespace qsnake
