#pragma once

#include "ui/devices/sdl.h"

#ifdef QSNAKE_SDL

#include <QByteArray>

#include <SDL.h>

namespace qsnake {

/// A gamepad of SDL's own, which is plugged in for as long as it lives.
class VirtualPad
{
public:
    /// Call it before SDL starts. A virtual pad has no maker or product number.
    static void hideRealOnes()
    {
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
    }

    VirtualPad()
    {
        sdl::load();
        CALL_SDL(SDL_InitSubSystem, SDL_INIT_GAMECONTROLLER);
        const int index = CALL_SDL(SDL_JoystickAttachVirtual, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        m_joystick = CALL_SDL(SDL_JoystickOpen, index);
        CALL_SDL(SDL_JoystickUpdate);
    }

    ~VirtualPad()
    {
        const SDL_JoystickID id = CALL_SDL(SDL_JoystickInstanceID, m_joystick);
        for (int index = 0; index < CALL_SDL(SDL_NumJoysticks); ++index) {
            if (CALL_SDL(SDL_JoystickGetDeviceInstanceID, index) == id)
                CALL_SDL(SDL_JoystickDetachVirtual, index);
        }
        CALL_SDL(SDL_JoystickClose, m_joystick);
        CALL_SDL(SDL_QuitSubSystem, SDL_INIT_GAMECONTROLLER);
    }

    Q_DISABLE_COPY_MOVE(VirtualPad)

    /// Presses and releases between two polls.
    void tap(SDL_GameControllerButton button)
    {
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            CALL_SDL(SDL_JoystickSetVirtualButton, m_joystick, button, state);
            CALL_SDL(SDL_JoystickUpdate);
        }
    }

    void tilt(Sint16 x, Sint16 y)
    {
        CALL_SDL(SDL_JoystickSetVirtualAxis, m_joystick, SDL_CONTROLLER_AXIS_LEFTX, x);
        CALL_SDL(SDL_JoystickSetVirtualAxis, m_joystick, SDL_CONTROLLER_AXIS_LEFTY, y);
    }

private:
    SDL_Joystick *m_joystick = nullptr;
};

} // namespace qsnake

#endif
