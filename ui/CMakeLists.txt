qt_add_library(qsnake_ui STATIC)
target_link_libraries(qsnake_ui PUBLIC qsnake_core Qt6::Widgets)
target_compile_definitions(qsnake_ui PRIVATE QT_NO_CAST_FROM_ASCII)
target_precompile_headers(qsnake_ui PRIVATE
    <QApplication> <QComboBox> <QDialog> <QDir> <QFormLayout> <QFuture> <QGraphicsView> <QJsonObject>
    <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMainWindow> <QMenu> <QPainter> <QPainterPath>
    <QPushButton> <QSpinBox> <QTimer> <algorithm> <bitset> <deque> <span>)
qsnake_watch_source_lists()

add_subdirectory(common)
add_subdirectory(style)
add_subdirectory(board)
add_subdirectory(input)
add_subdirectory(devices)
add_subdirectory(settings)
add_subdirectory(help)
add_subdirectory(importing)
add_subdirectory(pages)
add_subdirectory(play)
add_subdirectory(editor)
qsnake_group_by_folder(qsnake_ui)
