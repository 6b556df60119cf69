# clang-tidy spends most of its time in Qt's headers, so `./run lint` gives it one batch file for
# core, ui, app and each folder of tests/. Names at file scope have to be unique within a batch.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/core/*.cpp
    ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/tests/*.cpp)

set(batches)
set(tests_fuzz_text "#define LLVMFuzzerTestOneInput main\n") # each target has one
foreach(source IN LISTS sources)
    string(REGEX MATCH "^(tests/)?[^/]+" folder ${source})
    cmake_path(GET source STEM name)
    string(MAKE_C_IDENTIFIER ${folder} batch)
    list(APPEND batches ${batch})
    string(APPEND ${batch}_text "#define main main_${name}\n#include \"${source}\"\n#undef main\n")
    if(folder MATCHES "^tests/") # moc's output is not ours to lint
        file(CONFIGURE OUTPUT stubs/${name}.moc CONTENT "")
    endif()
endforeach()
list(REMOVE_DUPLICATES batches)

add_library(lint_batches OBJECT EXCLUDE_FROM_ALL)
set_target_properties(lint_batches PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_include_directories(lint_batches PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stubs)
target_link_libraries(lint_batches PRIVATE qsnake_app qsnake_ui_testing)
file(REMOVE_RECURSE ${CMAKE_CURRENT_BINARY_DIR}/batches)
foreach(batch IN LISTS batches)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/batches/${batch}.cpp "${${batch}_text}")
    target_sources(lint_batches PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/batches/${batch}.cpp)
endforeach()
