# Compiles the files of a folder of assets in, so that the program runs from anywhere. A number in
# front of a file's name only sets its place. They become lists of bytes, as some compilers limit strings.
function(embed folder)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/${folder}/*.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(rows "")
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WE)
    string(REGEX REPLACE "^[0-9]+-" "" name "${name}")
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND rows "{\"${name}\", [] { static const char text[] = {${bytes}0}; return text; }()},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${folder}.inc CONTENT "@rows@" @ONLY)
endfunction()
embed(examples)
embed(lessons)

add_library(pathscope_core STATIC)
add_library(pathscope::core ALIAS pathscope_core)
set_target_properties(pathscope_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON
                      # Two plug-ins that each hold a release must not share its functions.
                      CXX_VISIBILITY_PRESET hidden)
pathscope_sources(pathscope_core base geometry world space partition events search motion catalog traces analysis
                  explain io course api)
target_compile_features(pathscope_core PUBLIC cxx_std_20)
target_include_directories(pathscope_core PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                                          PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(pathscope_core PRIVATE
  fmt::fmt Threads::Threads PkgConfig::MUPARSER PkgConfig::YAML PNG::PNG pugixml::pugixml
  JPEG::JPEG ZLIB::ZLIB PkgConfig::ZSTD PkgConfig::UTF8PROC Iconv::Iconv
  "$<BUILD_INTERFACE:glm::glm;nlohmann_json::nlohmann_json;pathscope_boost>")

# The library with the headers that are not installed, for the program and the tests.
add_library(pathscope_internals INTERFACE)
target_include_directories(pathscope_internals INTERFACE .)
target_link_libraries(pathscope_internals INTERFACE pathscope_core fmt::fmt glm::glm)
