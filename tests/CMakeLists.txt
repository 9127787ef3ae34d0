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
target_link_libraries(pathscope_test_support PUBLIC pathscope::core doctest::doctest)

add_executable(pathscope_tests main.cpp)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(pathscope_tests PRIVATE pathscope_test_support)
if(PATHSCOPE_APP)
  pathscope_sources(pathscope_tests core app ui)
  target_link_libraries(pathscope_tests PRIVATE pathscope_app)
else()
  pathscope_sources(pathscope_tests core)
endif()
doctest_discover_tests(pathscope_tests)

if(PATHSCOPE_APP)
  add_executable(pathscope_bench)
  pathscope_sources(pathscope_bench bench)
  target_link_libraries(pathscope_bench PRIVATE pathscope_test_support pathscope_app Boost::boost)
  set_target_properties(pathscope_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
