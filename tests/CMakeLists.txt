find_package(doctest REQUIRED)
include(doctest OPTIONAL RESULT_VARIABLE doctest_module)
if(NOT doctest_module)
  include("${doctest_DIR}/doctest.cmake")
endif()

set(PATHSCOPE_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
    "Public benchmark data. The tests that read it are skipped when it is missing.")

add_library(pathscope_test_support STATIC)
pathscope_sources(pathscope_test_support support)
target_include_directories(pathscope_test_support PUBLIC .)
target_compile_definitions(pathscope_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE PATHSCOPE_ROOT="${PROJECT_SOURCE_DIR}" PATHSCOPE_DATA="${PATHSCOPE_DATA}")
target_link_libraries(pathscope_test_support PUBLIC pathscope_internals doctest::doctest)

add_executable(pathscope_tests main.cpp)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(pathscope_tests PRIVATE pathscope_test_support)
if(PATHSCOPE_APP)
  pathscope_sources(pathscope_tests core app ui fuzz)
  target_link_libraries(pathscope_tests PRIVATE pathscope_app GIF::GIF pathscope_boost)
else()
  pathscope_sources(pathscope_tests core)
endif()
# The tests' own code is not worth the time that full optimisation takes.
target_compile_options(pathscope_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)

# A German locale of the tests' own, as few systems have one installed.
set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
if(NOT EXISTS "${locales}/de_DE.UTF-8")
  file(MAKE_DIRECTORY "${locales}")
  execute_process(COMMAND localedef -i de_DE -f UTF-8 "${locales}/de_DE.UTF-8" OUTPUT_QUIET ERROR_QUIET)
endif()
doctest_discover_tests(pathscope_tests PROPERTIES ENVIRONMENT "LOCPATH=${locales}")
if(PATHSCOPE_APP)
  # The window once more, with its long work in slices and no threads, as in a browser.
  doctest_discover_tests(pathscope_tests TEST_SPEC "window:*,lost*" TEST_SUFFIX ", with no threads"
                         TEST_LIST pathscope_sliced_tests PROPERTIES ENVIRONMENT "PATHSCOPE_THREADS=0")
endif()
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/order.cmake")

# The address sanitizer cannot start under a cap on addresses.
if(PATHSCOPE_APP AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
  add_test(NAME "bad input is refused within 1 GiB"
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/bad_input.sh" $<TARGET_FILE:pathscope>)
endif()

if(PATHSCOPE_APP)
  # Only the preset `fuzz` links it. Elsewhere it is there to be linted.
  add_executable(pathscope_fuzz EXCLUDE_FROM_ALL)
  pathscope_sources(pathscope_fuzz fuzz libfuzzer)
  target_link_libraries(pathscope_fuzz PRIVATE pathscope_test_support pathscope_app -fsanitize=fuzzer)
  set_target_properties(pathscope_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

# The benchmarks read Linux's account of memory.
if(PATHSCOPE_APP AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(pathscope_bench)
  pathscope_sources(pathscope_bench bench)
  target_link_libraries(pathscope_bench PRIVATE pathscope_test_support pathscope_app pathscope_boost)
  # OMPL's own CMake files ask for much that one planner does not need.
  find_path(OMPL_HEADERS ompl/config.h PATH_SUFFIXES ompl-1.5 ompl-1.6 ompl-1.7)
  find_library(OMPL_LIBRARY ompl)
  find_package(Eigen3 QUIET NO_MODULE)
  if(OMPL_HEADERS AND OMPL_LIBRARY AND Eigen3_FOUND)
    target_compile_definitions(pathscope_bench PRIVATE PATHSCOPE_HAS_OMPL)
    target_include_directories(pathscope_bench SYSTEM PRIVATE "${OMPL_HEADERS}")
    target_link_libraries(pathscope_bench PRIVATE "${OMPL_LIBRARY}" Eigen3::Eigen)
  endif()
  set_target_properties(pathscope_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
