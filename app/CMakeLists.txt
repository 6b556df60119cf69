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
    generate_command.cpp
    output_file.cpp output_file.h
    program.cpp program.h
    progress_line.cpp progress_line.h
    replay_command.cpp
    simulate_command.cpp
    solve_command.cpp
    termination_watcher.cpp termination_watcher.h
    window_commands.cpp
)
target_link_libraries(qsnake_app PUBLIC qsnake_ui)
target_compile_definitions(qsnake_app PRIVATE QT_NO_CAST_FROM_ASCII)
target_precompile_headers(qsnake_app REUSE_FROM qsnake_ui)
qsnake_group_by_folder(qsnake_app)
configure_file(version.h.in version.h)
target_include_directories(qsnake_app PUBLIC ${PROJECT_BINARY_DIR})

qt_add_executable(qsnake WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(qsnake PRIVATE qsnake_app)
set_target_properties(qsnake PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/packaging/Info.plist.in)

# A Windows shell neither waits for a windowed program nor shows what it prints. It prefers
# qsnake.com to qsnake.exe, so that is the same program for a console.
if(WIN32)
    qt_add_executable(qsnake_console main.cpp)
    target_link_libraries(qsnake_console PRIVATE qsnake_app)
    set_target_properties(qsnake_console PROPERTIES
        OUTPUT_NAME qsnake SUFFIX .com PDB_NAME qsnake_console ARCHIVE_OUTPUT_NAME qsnake_console)
    add_dependencies(qsnake qsnake_console)
    install(TARGETS qsnake_console)
endif()
