# Everything but main() is a library, so that tests can drive the connected windows.
qt_add_library(qsnake_app STATIC
    check_command.cpp
    command_line.cpp command_line.h
    commands.h
    console.cpp console.h
    convert_command.cpp
    desktop.cpp desktop.h
    game_report.cpp game_report.h
    game_series.cpp game_series.h
    program.cpp program.h
    replay_command.cpp
    simulate_command.cpp
    tally.cpp tally.h
    window_commands.cpp
)
target_link_libraries(qsnake_app PUBLIC qsnake_ui)
target_compile_definitions(qsnake_app PRIVATE QT_NO_CAST_FROM_ASCII)
target_precompile_headers(qsnake_app REUSE_FROM qsnake_ui)
configure_file(version.h.in version.h)
target_include_directories(qsnake_app PUBLIC ${PROJECT_BINARY_DIR})

qt_add_executable(qsnake main.cpp)
target_link_libraries(qsnake PRIVATE qsnake_app)
