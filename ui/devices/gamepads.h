#pragma once

#include "ui/devices/pad_reader.h"
#include "ui/devices/plug_watcher.h"

#include <QTimer>

namespace qsnake {

/// The connected gamepads. It does nothing until a widget has been painted, and polls only while
/// a pad is connected or has just been plugged in. Presses arrive whichever program has the focus.
/// There can be only one at a time, since SDL has a single queue of events.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    explicit Gamepads(QObject *parent = nullptr, InputFolders folders = InputFolders::ofSystem());

    /// False in a build without SDL, where the class does nothing.
    static bool isAvailable();

    int count() const { return m_reader.count(); }
    bool isPolling() const { return m_pollTimer.isActive(); }

signals:
    /// A new pad takes the lowest free number from 0, and keeps it while it is connected.
    void steered(int pad, qsnake::Direction direction);
    void startPressed();
    void buttonPressed(qsnake::PadButton button);
    void disconnected();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void startWatching();
    void look(int polls);
    void poll();

    InputFolders m_folders;
    PlugWatcher *m_plugs = nullptr;
    PadReader m_reader;
    QTimer m_pollTimer;
    int m_pollsOwed = 0; ///< To be made even with no pad.
};

} // namespace qsnake
