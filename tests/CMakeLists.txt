find_package(Qt6 REQUIRED COMPONENTS Test)

# Qt Test defines each test's own folders, which would keep tests from sharing a precompiled header.
get_target_property(definitions Qt6::Test INTERFACE_COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX QT_TESTCASE_)
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")

add_subdirectory(support)

# Every tst_*.cpp is a test program. They are globbed so that none can be forgotten.
function(qsnake_add_tests folder support)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${support} ${ARGN})
        target_precompile_headers(${name} REUSE_FROM ${support})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${name})
        if(folder STREQUAL app)
            add_dependencies(${name} qsnake)
        endif()
    endforeach()
endfunction()

qsnake_add_tests(core qsnake_core_testing)
qsnake_add_tests(ui qsnake_ui_testing)
qsnake_add_tests(app qsnake_ui_testing qsnake_app)

# The test presets require RapidCheck. Nothing else does.
find_package(rapidcheck CONFIG QUIET)
if(rapidcheck_FOUND)
    qsnake_add_tests(properties qsnake_core_testing rapidcheck)
endif()

add_subdirectory(benchmarks)
add_subdirectory(lint)
