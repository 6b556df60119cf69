find_package(Qt6 REQUIRED COMPONENTS Test)

# Qt Test defines each test's own folders, which would keep tests from sharing a precompiled header.
get_target_property(definitions Qt6::Test INTERFACE_COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX QT_TESTCASE_)
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")

# GCC takes the sources of a unity build for headers, in which a test's own types would be wrong.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# A cross build tests the optimized program. Optimizing the tests too would only take time.
if(CMAKE_CROSSCOMPILING)
    add_compile_options(-O0)
endif()

add_subdirectory(support)

# These take most of the tests' time, so `./run sweep` has them and `./run test` has not.
set(sweeps tst_autopilot tst_generated_puzzles
    tst_input_limits tst_interrupted_saves tst_properties tst_random_use
    tst_solver tst_tours)

# Each folder is one program, in which every tst_*.cpp is a test with a process of its own. They are
# globbed so that none can be forgotten.
function(qsnake_add_tests folder support)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    set(program test_${folder})
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE ${support} ${ARGN})
    target_precompile_headers(${program} REUSE_FROM ${support})
    qsnake_group_by_folder(${program})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        if(name IN_LIST sweeps)
            set_tests_properties(${name} PROPERTIES LABELS sweep)
        endif()
    endforeach()
endfunction()

qsnake_add_tests(core qsnake_core_testing)
qsnake_add_tests(ui qsnake_ui_testing)
qsnake_add_tests(app qsnake_ui_testing qsnake_app)
add_dependencies(test_app qsnake)

# The test presets require RapidCheck. Nothing else does.
find_package(rapidcheck CONFIG QUIET)
if(rapidcheck_FOUND)
    qsnake_add_tests(properties qsnake_core_testing rapidcheck)
endif()

# These start CMake and lupdate, which Wine does not have.
if(CMAKE_CROSSCOMPILING)
    set_tests_properties(tst_install tst_translation_files PROPERTIES DISABLED ON)
endif()

add_subdirectory(benchmarks)
add_subdirectory(lint)
