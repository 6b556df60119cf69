# The rules and the computer players, which is where a game or a search spends its time. They are a
# target of their own so that the tests' build can optimize them alone.
add_library(qsnake_engine OBJECT)
set_target_properties(qsnake_engine PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(qsnake_engine PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(qsnake_engine PRIVATE Qt6::Core)
target_compile_definitions(qsnake_engine PRIVATE QT_NO_CAST_FROM_ASCII)
target_compile_options(qsnake_engine PRIVATE ${QSNAKE_ENGINE_OPTIONS})
target_precompile_headers(qsnake_engine PRIVATE
    <QCoreApplication> <QSize> <QVarLengthArray> <algorithm> <bitset> <deque> <span> <vector>)

qt_add_library(qsnake_core STATIC bits.h keywords.h language.cpp language.h overloaded.h random.h
    result.h table.h text.h worker.cpp worker.h)
target_include_directories(qsnake_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(qsnake_core PUBLIC Qt6::Core qsnake_data qsnake_translations
    PRIVATE qsnake_engine)
target_compile_definitions(qsnake_core PRIVATE QT_NO_CAST_FROM_ASCII)
target_precompile_headers(qsnake_core PRIVATE
    <QCoreApplication> <QDir> <QFuture> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QRegularExpression> <QTimer> <algorithm> <bitset> <deque> <span> <vector>)
qsnake_watch_source_lists()

add_subdirectory(rules)
add_subdirectory(board)
add_subdirectory(game)
add_subdirectory(ai)
add_subdirectory(puzzles)
qsnake_group_by_folder(qsnake_engine)

add_subdirectory(formats)
add_subdirectory(editing)
add_subdirectory(storage)
add_subdirectory(model)
qsnake_group_by_folder(qsnake_core)
