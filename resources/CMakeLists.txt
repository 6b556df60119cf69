# These folders hold data alone, so a new file in one of them is all that it takes.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS levels/*.snake levels/*.snakepack themes/*.json
    sceneries/*.json icons/*.png)
qt_add_library(qsnake_data STATIC)
target_link_libraries(qsnake_data PRIVATE Qt6::Core)
qt_add_resources(qsnake_data data PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${data_files})

add_subdirectory(i18n)
add_subdirectory(packaging)
