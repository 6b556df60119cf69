# Benchmarks are built with the tests, so that they keep compiling, but only this target runs them.
add_custom_target(run-benchmarks)

file(GLOB sources CONFIGURE_DEPENDS bench_*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE qsnake_ui_testing)
    target_precompile_headers(${name} REUSE_FROM qsnake_ui_testing)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(run-benchmarks ${name})
    add_custom_command(TARGET run-benchmarks POST_BUILD COMMAND ${name} USES_TERMINAL)
endforeach()
