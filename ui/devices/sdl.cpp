#include "ui/devices/sdl.h"

#ifdef QSNAKE_SDL

#include <QCoreApplication>
#include <QLibrary>

#include <SDL_hints.h>

namespace qsnake::sdl {
namespace {

constexpr int abiVersion = 0;

#ifdef Q_OS_WIN
constexpr QLatin1StringView libraryName("SDL2");
#else
constexpr QLatin1StringView libraryName("SDL2-2.0");
#endif

void setHints()
{
    CALL_SDL(SDL_SetHint, SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL owns no window, so to SDL the game is always in the background.
    CALL_SDL(SDL_SetHint, SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    CALL_SDL(SDL_SetHint, SDL_HINT_AUDIO_DEVICE_APP_NAME,
             qUtf8Printable(QCoreApplication::applicationName()));
}

} // namespace

bool load()
{
    static const bool isLoaded = [] {
        if (!QLibrary(libraryName, abiVersion).load())
            return false;
        setHints();
        return true;
    }();
    return isLoaded;
}

QFunctionPointer resolve(const char *name)
{
    return QLibrary::resolve(libraryName, abiVersion, name);
}

std::mutex &subsystemMutex()
{
    static std::mutex mutex;
    return mutex;
}

} // namespace qsnake::sdl

#endif
