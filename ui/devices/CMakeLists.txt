target_sources(qsnake_ui PRIVATE
    audio_output.cpp audio_output.h
    desktop_services.cpp desktop_services.h
    gamepads.cpp gamepads.h
    sdl.cpp sdl.h
    sound_player.cpp sound_player.h
    sounds.cpp sounds.h
)

if(WIN32)
    target_sources(qsnake_ui PRIVATE windows_broadcast.cpp windows_broadcast.h)
endif()
if(TARGET Qt6::DBus)
    target_link_libraries(qsnake_ui PUBLIC Qt6::DBus)
endif()

find_package(SDL2 2.0.16 CONFIG QUIET)
include(CMakeDependentOption)
cmake_dependent_option(QSNAKE_SDL "Sound and gamepads, through SDL2" ON "TARGET SDL2::SDL2" OFF)
message(STATUS "Sound and gamepads (SDL2): ${QSNAKE_SDL}")

# The headers alone: sdl.cpp loads the library when it is first needed.
if(QSNAKE_SDL)
    get_target_property(sdl_headers SDL2::SDL2 INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(qsnake_ui SYSTEM PUBLIC ${sdl_headers})
    target_compile_definitions(qsnake_ui PUBLIC QSNAKE_SDL SDL_MAIN_HANDLED)
endif()
