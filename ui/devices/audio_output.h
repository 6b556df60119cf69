#pragma once

#include "core/worker.h"

#include <atomic>

namespace qsnake {

class Mixer;

/// Plays a mixer on the default audio device. Opening and closing can block, so they are done in
/// order on a thread of their own. While it is closed, no thread wakes.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    explicit AudioOutput(Mixer &mixer, QObject *parent = nullptr);
    ~AudioOutput() override;

    /// What was last asked for. The device follows a moment later.
    bool isOpen() const { return m_open; }
    void setOpen(bool open);

    /// Opens the device again if it was lost, as when the sound server restarts. What cannot be
    /// played meanwhile is dropped.
    void revive();

signals:
    // Both come from other threads.
    void openFailed();
    /// The last sound has ended, or cannot go on since the device has gone.
    void mixerFinished();

private:
    bool openDevice();
    void closeDevice();
    bool isDevicePlaying() const;

    Mixer &m_mixer;
    bool m_open = false;
    std::atomic<quint32> m_device = 0; ///< The worker sets it, and SDL's thread reads it too.
    Worker m_worker;
};

} // namespace qsnake
