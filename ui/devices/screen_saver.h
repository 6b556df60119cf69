#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <optional>

namespace qsnake {

/// The desktop sees keys and the mouse, but not gamepads. This tells it that somebody is there.
class ScreenSaver : public QObject
{
    Q_OBJECT

public:
    /// The screen stays on for `span` after each call of putOff(), at least.
    explicit ScreenSaver(QObject *parent = nullptr,
                         std::chrono::milliseconds span = std::chrono::seconds(20));

    void putOff();

private:
    void inhibit();
    void release();

    QTimer m_quiet;
    std::optional<uint> m_cookie;
};

} // namespace qsnake
