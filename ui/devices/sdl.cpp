#include "ui/devices/sdl.h"

#ifdef QSNAKE_SDL

#include <QCoreApplication>
#include <QLibrary>

#include <SDL_hints.h>

namespace qsnake::sdl {
namespace {

constexpr int abiVersion = 0;

/// The name under which SDL loads, or an empty string.
const QString &libraryName()
{
    static const QString name = [] {
        for (const char *candidate : {"SDL2-2.0", "SDL2", QSNAKE_SDL}) {
            if (QLibrary(QString::fromUtf8(candidate), abiVersion).load())
                return QString::fromUtf8(candidate);
        }
        return QString();
    }();
    return name;
}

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
    if (libraryName().isEmpty())
        return false;
    static std::once_flag hinted;
    std::call_once(hinted, setHints);
    return true;
}

QFunctionPointer resolve(const char *name)
{
    return QLibrary::resolve(libraryName(), abiVersion, name);
}

std::mutex &subsystemMutex()
{
    static std::mutex mutex;
    return mutex;
}

} // namespace qsnake::sdl

#endif
