#pragma once

#include "core/board/cell.h"
#include "ui/input/pad_navigation.h"

#include <QtGlobal>

#include <memory>
#include <vector>

namespace qsnake {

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
    bool wasPutOff() const { return m_putOff; }

private:
    class Session;

    std::unique_ptr<Session> m_session;
    bool m_putOff = false;
};

} // namespace qsnake
