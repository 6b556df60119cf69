# The `fuzz` preset builds this folder alone. It compiles only what the targets reach, a folder at
# a time, since most of the time goes into Qt's headers.
set(CMAKE_AUTOMOC OFF)

add_library(qsnake_fuzzed STATIC)
target_include_directories(qsnake_fuzzed PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(qsnake_fuzzed PUBLIC Qt6::Core)
set_target_properties(qsnake_fuzzed PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

foreach(folder rules board editing formats game storage)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/${folder}/*.cpp)
    target_sources(qsnake_fuzzed PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set(others language.cpp model/game_plan.cpp model/game_status.cpp
    model/intended_solution.cpp model/match.cpp puzzles/puzzle_names.cpp)
list(TRANSFORM others PREPEND ${PROJECT_SOURCE_DIR}/core/)
target_sources(qsnake_fuzzed PRIVATE ${others})
set_source_files_properties(${others} PROPERTIES UNITY_GROUP others)
set(checks checks.cpp ../support/boards.cpp ../support/invariants.cpp)
target_sources(qsnake_fuzzed PRIVATE ${checks} checks.h)
set_source_files_properties(${checks} PROPERTIES UNITY_GROUP checks)

target_compile_options(qsnake_fuzzed PUBLIC -O1 -fsanitize=fuzzer-no-link)
target_precompile_headers(qsnake_fuzzed PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonDocument> <QJsonObject> <algorithm> <deque>)

foreach(name fuzz_level fuzz_importers fuzz_replay fuzz_kept)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE qsnake_fuzzed)
    target_precompile_headers(${name} REUSE_FROM qsnake_fuzzed)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

# The first release's progress and paths name the campaign's levels.
file(GLOB campaign CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/campaign/*)
qt_add_resources(fuzz_kept campaign PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${campaign})
