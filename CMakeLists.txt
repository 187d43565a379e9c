cmake_minimum_required(VERSION 3.22)
project(Muster VERSION 0.1.0 LANGUAGES CXX)

option(MUSTER_WERROR "Treat compiler warnings as errors" OFF)
set(MUSTER_UNITY library CACHE STRING "What is compiled as one: each library, folder or file")
option(MUSTER_TESTS "Build the tests" OFF)
set(MUSTER_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
option(MUSTER_FUZZ "Build only the fuzz targets, with clang and the sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A file with a system's name, such as linux.cpp, is for that system alone.
if(WIN32)
    set(muster_system windows)
    enable_language(RC)
    add_compile_definitions(NOMINMAX)
    # A library that is compiled as one has more sections than an ordinary object file can hold.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
    # As much stack as on Linux, which the readers' limits on depth assume.
    add_link_options(LINKER:--stack,8388608)
else()
    set(muster_system linux)
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
# Designated initialisers that leave the other members at their defaults are the house style,
# and GCC 12 counts each one as a missing initialiser.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${MUSTER_WERROR}>:-Werror>)

if(MUSTER_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1 -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=${MUSTER_SANITIZE} -fno-sanitize-recover=all -w)
    add_link_options(-fsanitize=${MUSTER_SANITIZE})
endif()

if(MUSTER_FUZZ)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -w)
    add_link_options(-fsanitize=address,undefined)
endif()

# Adds every source file in a folder and below it, but for any that match EXCEPT. They are compiled as one, since most of
# the time goes on the templates that they share. So no two of them may give one name to different things.
# BY_FOLDER compiles each folder as one instead.
function(muster_sources target folder)
    cmake_parse_arguments(PARSE_ARGV 2 given "BY_FOLDER" "EXCEPT" "")
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
        if(name MATCHES "/main\\.cpp$" OR (given_EXCEPT AND name MATCHES "${given_EXCEPT}"))
            continue()
        endif()
        if(name MATCHES "/(linux|windows)[a-z_]*\\.cpp$" AND NOT CMAKE_MATCH_1 STREQUAL muster_system)
            continue()
        endif()
        target_sources(${target} PRIVATE ${source})
        # Windows' headers make macros of ordinary words.
        if(name MATCHES "/windows\\.cpp$")
            continue()
        endif()
        file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
        if(MUSTER_UNITY STREQUAL "folder" OR given_BY_FOLDER)
            get_filename_component(group ${name} DIRECTORY)
        endif()
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    if(NOT MUSTER_UNITY STREQUAL "file")
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                              UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    endif()
endfunction()

# For code whose own speed nobody would notice. It compiles much sooner at a lower level.
function(muster_optimise_less level)
    if(NOT MUSTER_SANITIZE)
        foreach(target IN LISTS ARGN)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
        endforeach()
    endif()
endfunction()

function(muster_library name folder)
    add_library(${name} STATIC)
    muster_sources(${name} ${folder} ${ARGN})
endfunction()

# Ninja starts on them in this order, so the longest come first.
add_subdirectory(model)
add_subdirectory(importers)
if(MUSTER_FUZZ)
    add_subdirectory(db)
    add_subdirectory(tests/fuzz)
    return()
endif()
add_subdirectory(app)
add_subdirectory(templates)
add_subdirectory(db)
if(MUSTER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
