add_library(qsnake_test_sandbox OBJECT sandbox.cpp)
target_link_libraries(qsnake_test_sandbox PRIVATE qsnake_core)

add_library(qsnake_test_helpers STATIC
    boards.cpp boards.h
    doomed_child.cpp doomed_child.h
    extremes.cpp extremes.h
    invariants.cpp invariants.h
    manual_clock.cpp manual_clock.h
    process.cpp process.h
    scratch.cpp scratch.h
)
target_link_libraries(qsnake_test_helpers INTERFACE $<TARGET_OBJECTS:qsnake_test_sandbox>)
target_link_libraries(qsnake_test_helpers PUBLIC qsnake_core Qt6::Test)
target_compile_definitions(qsnake_test_helpers PUBLIC
    QSNAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    QSNAKE_BUILD_DIR="${PROJECT_BINARY_DIR}"
    QSNAKE_CMAKE="${CMAKE_COMMAND}"
    QSNAKE_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qsnake${CMAKE_EXECUTABLE_SUFFIX}")

# Tests link one of these two, and share its precompiled header.
add_library(qsnake_core_testing STATIC printing.cpp printing.h)
target_link_libraries(qsnake_core_testing PUBLIC qsnake_test_helpers)
target_precompile_headers(qsnake_core_testing PRIVATE <QSignalSpy> <QTest> <deque>)

add_library(qsnake_ui_testing STATIC
    play_rig.cpp play_rig.h
    random_user.cpp random_user.h
    virtual_pad.h
    widgets.cpp widgets.h
)
target_link_libraries(qsnake_ui_testing PUBLIC qsnake_core_testing qsnake_ui)
target_precompile_headers(qsnake_ui_testing PRIVATE
    <QGraphicsView> <QMainWindow> <QMessageBox> <QSignalSpy> <QTest> <deque>)
