#pragma once

#include "core/board/cell.h"
#include "ui/input/pad_navigation.h"

#include <QPointF>
#include <QTimer>
#include <QtGlobal>

#include <memory>
#include <optional>
#include <vector>

namespace qsnake {

/// Turns the positions of an analog stick into presses of four directions.
class Stick
{
public:
    /// Takes a reading every 8 ms or so, with axes from -1 to 1 and y downwards. Gives a direction
    /// once for each clear push. A diagonal gives none, nor does a stick that is springing back.
    std::optional<Direction> read(QPointF position);

private:
    bool maySpringBack(QPointF position, Direction direction) const;

    std::optional<Direction> m_held;
    QPointF m_previous;
    QPointF m_lastPush; ///< The last position that was surely a push, and not a spring back.
    int m_doubtfulReadings = 0;
};

struct PadEvent
{
    enum class Kind : std::uint8_t { Steered, StartPressed, ButtonPressed, Disconnected };

    Kind kind;
    int pad;
    Direction direction = Direction::Up;   ///< Only for `Steered`.
    PadButton button = PadButton::Confirm; ///< Only for `ButtonPressed`.
};

/// Opens every gamepad that SDL knows, and reads it. SDL is loaded by the first poll.
class PadReader
{
public:
    PadReader();
    ~PadReader();
    Q_DISABLE_COPY_MOVE(PadReader)

    /// What has happened since the last poll.
    std::vector<PadEvent> poll();

    int count() const;
    /// True if the last poll found SDL busy with the audio device, and did not wait for it.
    bool foundSdlBusy() const { return m_foundSdlBusy; }

private:
    class OpenPads;

    std::unique_ptr<OpenPads> m_openPads;
    bool m_foundSdlBusy = false;
};

/// The connected gamepads. It does nothing until a widget has been painted, and polls only while
/// a pad is connected or has just been plugged in. Presses arrive whichever program has the focus.
/// There can be only one at a time, since SDL has a single queue of events.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    /// `deviceFolder` is watched for devices that are plugged in. If it is empty, as on systems
    /// other than Linux, SDL is asked whenever the program becomes active, and when Windows reports
    /// a new device.
    explicit Gamepads(QObject *parent = nullptr, QString deviceFolder = systemDeviceFolder());

    static QString systemDeviceFolder();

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
    bool mayHavePad() const;
    /// Polls this many times, and then for as long as a pad is connected.
    void lookForPads(int polls);
    void poll();

    QString m_deviceFolder;
    PadReader m_reader;
    QTimer m_pollTimer;
    int m_pollsOwed = 0; ///< Polls still to make, even if no pad is connected.
};

} // namespace qsnake
