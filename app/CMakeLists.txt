# What works on every pixel and vertex, and so repays full optimisation.
add_library(pathscope_drawing STATIC)
if(EMSCRIPTEN)
  set(systems web)
elseif(WIN32)
  set(systems desktop windows)
else()
  set(systems desktop posix)
endif()
list(TRANSFORM systems PREPEND platform/)
pathscope_sources(pathscope_drawing ${systems} platform/jobs draw render)
file(GLOB for_all_systems CONFIGURE_DEPENDS platform/*.cpp)
target_sources(pathscope_drawing PRIVATE ${for_all_systems})
# The macros of windows.h must not reach the other files of a batch.
file(GLOB apart platform/windows/*.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(pathscope_drawing PUBLIC .)
# It is a single batch.
set_target_properties(pathscope_drawing PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_link_libraries(pathscope_drawing PUBLIC pathscope_internals pathscope_imgui
                                        PRIVATE PkgConfig::CAIRO Freetype::Freetype GIF::GIF pathscope_boost)

# The rest of the program but main(), so that tests can drive it.
add_library(pathscope_app STATIC)
pathscope_sources(pathscope_app document widgets views teaching export shell cli)
pathscope_optimise_lightly(pathscope_app)
embed(observer observer/*.py)
target_include_directories(pathscope_app PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_precompile_headers(pathscope_app PRIVATE <views/search/search_view.hpp> <widgets/parameter_widgets.hpp>)
target_compile_definitions(pathscope_app PUBLIC PATHSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pathscope_app PUBLIC pathscope_drawing PRIVATE CLI11::CLI11 pathscope_boost)

if(PATHSCOPE_PANELS_APART)
  # The batches of pathscope::search stay smaller, as larger ones make its searches slower.
  set_target_properties(pathscope_drawing pathscope_app PROPERTIES UNITY_BUILD_BATCH_SIZE 100)
  file(GLOB_RECURSE panels CONFIGURE_DEPENDS *_panel.cpp)
  set_source_files_properties(${panels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_executable(pathscope main.cpp)
pathscope_sources(pathscope)
target_link_libraries(pathscope PRIVATE pathscope_app)
set_target_properties(pathscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                                           DISABLE_PRECOMPILE_HEADERS ON)
