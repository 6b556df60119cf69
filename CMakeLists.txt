cmake_minimum_required(VERSION 3.25)
project(qsnake VERSION 0.3.0 DESCRIPTION "Snake for the desktop, with a level editor" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(QSNAKE_FUZZ "Build the fuzz targets and nothing else, with Clang" OFF)
set(QSNAKE_ENGINE_OPTIONS "" CACHE STRING "More compiler options for the rules and the computer players")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# With /bin before /usr/bin in PATH, CMake would reach SDL's package through the link /lib, and that
# package would then look for its headers in /include.
list(APPEND CMAKE_IGNORE_PREFIX_PATH /)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)
if(UNIX AND NOT APPLE)
    find_package(Qt6 OPTIONAL_COMPONENTS DBus)
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()

# A change to one file links five programs again, which mold does several times as fast.
find_program(MOLD mold)
if(MOLD AND LINUX AND CMAKE_BUILD_TYPE STREQUAL Debug AND NOT QSNAKE_FUZZ)
    add_link_options(-fuse-ld=mold)
endif()

if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # for a unity build's many sections
    add_link_options(-Wl,--stack,8388608) # as much for each thread as on Linux
endif()

# A Windows program is one folder, with everything at its top.
include(GNUInstallDirs)
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DOCDIR .)
endif()

if(QSNAKE_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

# Each folder of a library lists its own sources. Without this, CMake would not rerun moc when such
# a list gains a header.
macro(qsnake_watch_source_lists)
    file(GLOB_RECURSE source_lists CMakeLists.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source_lists})
endmacro()

# Most of a source's time goes into Qt's headers, so a unity build compiles each folder as one.
function(qsnake_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
