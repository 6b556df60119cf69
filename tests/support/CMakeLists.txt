# Tests link one of these two libraries, and share its precompiled header.
add_library(qsnake_core_testing STATIC
    boards.cpp boards.h
    campaign.cpp campaign.h
    doomed_child.cpp doomed_child.h
    extremes.cpp extremes.h
    gravity_boards.cpp gravity_boards.h
    invariants.cpp invariants.h
    manual_clock.cpp manual_clock.h
    printing.cpp printing.h
    process.cpp process.h
    scratch.cpp scratch.h
    test_main.cpp test_main.h
)
target_link_libraries(qsnake_core_testing PUBLIC qsnake_core Qt6::Test)
if(CMAKE_CROSSCOMPILING)
    set(drive Z:) # where Wine has the files of Linux
endif()
target_compile_definitions(qsnake_core_testing PUBLIC
    QSNAKE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
    QSNAKE_BUILD_DIR="${PROJECT_BINARY_DIR}"
    QSNAKE_CMAKE="${CMAKE_COMMAND}"
    QSNAKE_PROGRAM="${drive}$<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,qsnake_console,qsnake>>")
target_precompile_headers(qsnake_core_testing PRIVATE
    <QDir> <QFuture> <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QSignalSpy> <QTest>
    <bitset> <deque> <span>)
qsnake_group_by_folder(qsnake_core_testing)

add_library(qsnake_ui_testing STATIC
    lone_make_page.h
    play_rig.cpp play_rig.h
    random_user.cpp random_user.h
    virtual_pad.h
    widgets.cpp widgets.h
)
target_link_libraries(qsnake_ui_testing PUBLIC qsnake_core_testing qsnake_ui)
target_precompile_headers(qsnake_ui_testing PRIVATE
    <QComboBox> <QDir> <QFuture> <QGraphicsView> <QJsonDocument> <QJsonObject> <QKeyEvent> <QLabel>
    <QLineEdit> <QListWidget> <QMainWindow> <QMessageBox> <QProcess> <QPushButton> <QSignalSpy>
    <QSpinBox> <QTest> <bitset> <deque> <span>)
qsnake_group_by_folder(qsnake_ui_testing)
