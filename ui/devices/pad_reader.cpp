#include "ui/devices/pad_reader.h"

#include "ui/devices/sdl.h"
#include "ui/devices/stick.h"

#ifdef QSNAKE_SDL
#include <SDL.h>
#endif

#include <map>

namespace qsnake {

#ifdef QSNAKE_SDL

namespace {

std::optional<PadEvent> eventForButton(int pad, int button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Up};
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Right};
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Down};
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Left};
    case SDL_CONTROLLER_BUTTON_START:
        return PadEvent{PadEvent::Kind::StartPressed, pad};
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_X:
    case SDL_CONTROLLER_BUTTON_Y: // in the order of PadButton
        return PadEvent{.kind = PadEvent::Kind::ButtonPressed,
                        .pad = pad,
                        .button = static_cast<PadButton>(button - SDL_CONTROLLER_BUTTON_A)};
    default:
        return std::nullopt;
    }
}

QPointF leftStickOf(SDL_GameController *controller)
{
    const QPointF position(
        CALL_SDL(SDL_GameControllerGetAxis, controller, SDL_CONTROLLER_AXIS_LEFTX),
        CALL_SDL(SDL_GameControllerGetAxis, controller, SDL_CONTROLLER_AXIS_LEFTY));
    return position / SDL_JOYSTICK_AXIS_MAX;
}

} // namespace

/// Takes over SDL's started gamepad subsystem, and stops it in the end.
class PadReader::Session
{
public:
    Session() { openNewPads(); }

    ~Session()
    {
        for (const auto &[id, pad] : m_pads)
            CALL_SDL(SDL_GameControllerClose, pad.controller);
        const std::lock_guard lock(sdl::subsystemMutex());
        CALL_SDL(SDL_QuitSubSystem, SDL_INIT_GAMECONTROLLER);
    }

    Q_DISABLE_COPY_MOVE(Session)

    int count() const { return static_cast<int>(m_pads.size()); }

    std::vector<PadEvent> poll()
    {
        // Buttons come from events, so that a tap between two polls counts.
        std::vector<PadEvent> events;
        for (SDL_Event event; CALL_SDL(SDL_PollEvent, &event) != 0;) {
            if (const std::optional<PadEvent> padEvent = handle(event))
                events.push_back(*padEvent);
        }
        // Sticks do not, since an event moves one axis alone and so bends a diagonal.
        for (auto &[id, pad] : m_pads) {
            if (const auto direction = pad.stick.read(leftStickOf(pad.controller)))
                events.push_back({PadEvent::Kind::Steered, pad.number, *direction});
        }
        return events;
    }

private:
    struct Pad
    {
        int number;
        SDL_GameController *controller;
        Stick stick;
    };

    std::optional<PadEvent> handle(const SDL_Event &event)
    {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            openNewPads();
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            if (const auto entry = m_pads.extract(event.cdevice.which)) {
                CALL_SDL(SDL_GameControllerClose, entry.mapped().controller);
                return PadEvent{PadEvent::Kind::Disconnected, entry.mapped().number};
            }
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            if (const auto entry = m_pads.find(event.cbutton.which); entry != m_pads.end())
                return eventForButton(entry->second.number, event.cbutton.button);
        }
        return std::nullopt;
    }

    void openNewPads()
    {
        for (int index = 0; index < CALL_SDL(SDL_NumJoysticks); ++index) {
            const SDL_JoystickID id = CALL_SDL(SDL_JoystickGetDeviceInstanceID, index);
            if (m_pads.contains(id))
                continue;
            if (SDL_GameController *controller = CALL_SDL(SDL_GameControllerOpen, index))
                m_pads.emplace(id, Pad{lowestFreeNumber(), controller});
        }
    }

    int lowestFreeNumber() const
    {
        int number = 0;
        const auto hasNumber = [&](const auto &entry) { return entry.second.number == number; };
        while (std::ranges::any_of(m_pads, hasNumber))
            ++number;
        return number;
    }

    std::map<SDL_JoystickID, Pad> m_pads;
};

std::vector<PadEvent> PadReader::poll()
{
    if (!m_session && sdl::load()) {
        const std::unique_lock lock(sdl::subsystemMutex(), std::try_to_lock);
        m_putOff = !lock;
        if (lock && CALL_SDL(SDL_InitSubSystem, SDL_INIT_GAMECONTROLLER) == 0)
            m_session = std::make_unique<Session>();
    }
    return m_session ? m_session->poll() : std::vector<PadEvent>();
}

int PadReader::count() const
{
    return m_session ? m_session->count() : 0;
}

#else

class PadReader::Session
{
};

std::vector<PadEvent> PadReader::poll()
{
    return {};
}

int PadReader::count() const
{
    return 0;
}

#endif

PadReader::PadReader() = default;
PadReader::~PadReader() = default;

} // namespace qsnake
