#pragma once

#include <QtGlobal>

#include <mutex>

/// SDL is not linked but loaded on demand, so that its dozens of libraries cost nothing until a
/// sound or a gamepad needs them. A build with SDL defines QSNAKE_SDL.
namespace qsnake::sdl {

#ifdef QSNAKE_SDL
inline constexpr bool builtIn = true;

/// Loads SDL the first time, from any thread. False if it is not installed.
bool load();

/// Needs load() to have succeeded.
QFunctionPointer resolve(const char *name);

/// To be held while starting or stopping a subsystem, which SDL does not make thread-safe.
std::mutex &subsystemMutex();

/// Calls one of SDL's functions, with the type that its header declares.
#define CALL_SDL(function, ...)                                                                    \
    [] {                                                                                           \
        static const QFunctionPointer address = qsnake::sdl::resolve(#function);                   \
        return reinterpret_cast<decltype(&(function))>(address);                                   \
    }()(__VA_ARGS__)

#else
inline constexpr bool builtIn = false;
#endif

} // namespace qsnake::sdl
