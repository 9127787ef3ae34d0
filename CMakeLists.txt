cmake_minimum_required(VERSION 3.21)
project(pathscope VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A visualizer and debugger for path planning")

option(PATHSCOPE_APP "Build the program (needs SDL2 and Dear ImGui)" ${PROJECT_IS_TOP_LEVEL})
option(PATHSCOPE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(PATHSCOPE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a source's time goes on the headers that all share, so sources are compiled in batches.
# Unless CMAKE_UNITY_BUILD says otherwise, the window's panels stay apart, to be quick to change.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 30)
  set(PATHSCOPE_PANELS_APART ON)
  # g++ spends a tenth of a batch's time collecting garbage. This trades some 300 MB a job for that.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT PATHSCOPE_PACKAGE)
    add_compile_options(--param=ggc-min-heapsize=524288)
  endif()
endif()

# Adds every .cpp under the given folders to a target, with the project's warnings.
function(pathscope_sources target)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  if(patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8)
  else()
    # Without fused multiply-add a seed gives the same run on every processor. Without errno, a
    # square root is one instruction.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -ffp-contract=off -fno-math-errno
                                             $<$<BOOL:${PATHSCOPE_WERROR}>:-Werror>)
  endif()
  target_precompile_headers(${target} PRIVATE
    <algorithm> <atomic> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
    <string> <thread> <vector> <fmt/format.h> <glm/geometric.hpp> <glm/vec2.hpp>)
endfunction()

# For code whose time goes in the searches and in drawing. It halves the time that it takes to compile.
function(pathscope_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endfunction()

find_package(Threads REQUIRED)
# scripts/package names the system that it builds for.
if(PATHSCOPE_PACKAGE)
  enable_language(C)
  add_subdirectory(third_party/from_sources)
else()
  include(third_party/core.cmake)
  if(PATHSCOPE_APP)
    include(third_party/app.cmake)
  endif()
endif()

add_subdirectory(core)
if(PATHSCOPE_APP)
  add_subdirectory(app)
endif()

if(PATHSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PATHSCOPE_PACKAGE)
  include(packaging/portable.cmake)
elseif(PROJECT_IS_TOP_LEVEL)
  include(packaging/install.cmake)
endif()
