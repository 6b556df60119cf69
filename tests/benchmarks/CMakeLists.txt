# Only `./run bench` builds these. The lint sees to it that they keep compiling.
file(GLOB sources CONFIGURE_DEPENDS bench_*.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE qsnake_ui_testing)
target_precompile_headers(benchmarks REUSE_FROM qsnake_ui_testing)

add_custom_target(run-benchmarks)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_custom_command(TARGET run-benchmarks POST_BUILD COMMAND benchmarks ${name} USES_TERMINAL)
endforeach()
add_dependencies(run-benchmarks benchmarks)
