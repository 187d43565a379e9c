find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
include(GoogleTest)

muster_library(muster_test_support support)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(muster_test_support PUBLIC muster_jobs muster_gestures GTest::gmock rapidcheck PRIVATE PkgConfig::zip)
muster_optimise_less(-O0 muster_test_support)
target_compile_definitions(muster_test_support PUBLIC MUSTER_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
                           MUSTER_DOCS="${PROJECT_SOURCE_DIR}/docs" MUSTER_PROGRAM="$<TARGET_FILE:muster>")

pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
add_executable(muster_tests)
# As one, the model's tests are more than a Windows object file can hold.
if(WIN32)
    set(parts BY_FOLDER)
endif()
muster_sources(muster_tests model ${parts})
foreach(folder importers templates db app)
    muster_sources(muster_tests ${folder} EXCEPT /window/)
endforeach()
muster_optimise_less(-O0 muster_tests)
target_link_libraries(muster_tests PRIVATE muster_test_support muster_cli nlohmann_json::nlohmann_json pugixml::pugixml
                                           PkgConfig::stb GTest::gmock_main)
add_dependencies(muster_tests muster)
gtest_discover_tests(muster_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)

# These drive the real window, on a display of their own.
add_executable(muster_editor_tests)
if(WIN32)
    # The three jobs, and the other tests that neither call GTK nor kill the editor.
    muster_sources(muster_editor_tests app/editor/window EXCEPT "/(any_rules|handout|import|keyboard|map_tiles|night|own_game_guide|panes|playtest|saving|story)_test")
    target_link_libraries(muster_editor_tests PRIVATE muster_window_resources)
    target_link_libraries(muster_tests PRIVATE muster_resources)
else()
    muster_sources(muster_editor_tests app/editor/window)
endif()
muster_optimise_less(-O0 muster_editor_tests)
target_link_libraries(muster_editor_tests PRIVATE muster_test_support muster_editor GTest::gmock_main)
if(NOT WIN32)
    set(launcher TEST_LAUNCHER)
    if(CMAKE_VERSION VERSION_LESS 3.29)
        set(launcher CROSSCOMPILING_EMULATOR)
    endif()
    set_target_properties(muster_editor_tests PROPERTIES ${launcher} ${CMAKE_CURRENT_SOURCE_DIR}/app/editor/window/with-display)
endif()
gtest_discover_tests(muster_editor_tests TEST_PREFIX Window. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES TIMEOUT 900 LABELS window)

if(WIN32)
    return()
endif()

add_test(NAME Installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check-install ${CMAKE_BINARY_DIR})
add_subdirectory(fuzz)

# Built with the tests, so that they keep compiling, but run only by `./run bench`.
find_package(benchmark REQUIRED)
find_package(X11 REQUIRED)
add_executable(muster_bench bench/main.cpp)
muster_sources(muster_bench bench)
target_link_libraries(muster_bench PRIVATE muster_test_support muster_editor nlohmann_json::nlohmann_json benchmark::benchmark X11::X11)
target_compile_definitions(muster_bench PRIVATE MUSTER_EDITOR="$<TARGET_FILE:muster-editor>")
add_dependencies(muster_bench muster muster-editor)
