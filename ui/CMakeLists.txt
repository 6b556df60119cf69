qt_add_library(qsnake_ui STATIC)
target_link_libraries(qsnake_ui PUBLIC qsnake_core Qt6::Widgets)
target_compile_definitions(qsnake_ui PRIVATE QT_NO_CAST_FROM_ASCII)
target_precompile_headers(qsnake_ui PRIVATE
    <QApplication> <QDialog> <QGraphicsView> <QMainWindow> <QPainter> <algorithm> <deque>)
qsnake_watch_source_lists()

add_subdirectory(common)
add_subdirectory(board)
add_subdirectory(input)
add_subdirectory(devices)
add_subdirectory(dialogs)
add_subdirectory(play)
add_subdirectory(editor)
