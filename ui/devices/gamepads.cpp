#include "ui/devices/gamepads.h"

#include "ui/devices/sdl.h"

#include <QGuiApplication>

namespace qsnake {
namespace {

constexpr std::chrono::milliseconds pollInterval{8};

/// A new device shows up before the system has given the user access to it, and told SDL.
constexpr int pollsAfterPlug = std::chrono::seconds(2) / pollInterval;

} // namespace

Gamepads::Gamepads(QObject *parent, InputFolders folders)
    : QObject(parent)
    , m_folders(std::move(folders))
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &Gamepads::poll);
    if (isAvailable())
        qGuiApp->installEventFilter(this);
}

bool Gamepads::isAvailable()
{
    return sdl::builtIn;
}

bool Gamepads::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Paint) {
        qGuiApp->removeEventFilter(this);
        QTimer::singleShot(0, this, &Gamepads::startWatching);
    }
    return QObject::eventFilter(watched, event);
}

void Gamepads::startWatching()
{
    m_plugs = new PlugWatcher(m_folders, this);
    connect(m_plugs, &PlugWatcher::devicesChanged, this, [this] { look(pollsAfterPlug); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive)
                    look(1);
            });
    look(1);
}

void Gamepads::look(int polls)
{
    if (!m_plugs->mayHavePad())
        return;
    // Where no plug is announced, pads are reported some time after the first poll.
    m_pollsOwed = std::max(m_pollsOwed, m_folders.nodes.isEmpty() ? pollsAfterPlug : polls);
    m_pollTimer.start();
}

void Gamepads::poll()
{
    const std::vector<PadEvent> events = m_reader.poll();
    if (m_pollsOwed > 0 && !m_reader.wasPutOff())
        --m_pollsOwed;
    if (m_pollsOwed == 0 && count() == 0)
        m_pollTimer.stop();

    for (const PadEvent &event : events) {
        switch (event.kind) {
        case PadEvent::Kind::Steered:
            emit steered(event.pad, event.direction);
            break;
        case PadEvent::Kind::StartPressed:
            emit startPressed();
            break;
        case PadEvent::Kind::ButtonPressed: // it may open a dialog that waits, and polls go on in
                                            // there
            QMetaObject::invokeMethod(
                this, [this, button = event.button] { emit buttonPressed(button); },
                Qt::QueuedConnection);
            break;
        case PadEvent::Kind::Disconnected:
            emit disconnected();
            break;
        }
    }
}

} // namespace qsnake
