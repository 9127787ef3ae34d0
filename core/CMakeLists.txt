# Compiles the files of a folder in, so that the program runs from anywhere. A number in
# front of a file's name only sets its place. They become lists of bytes, as some compilers limit strings.
function(embed folder pattern)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${pattern}")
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
embed(examples assets/examples/*.json)
embed(lessons assets/lessons/*.json)

function(pathscope_library name)
  add_library(pathscope_${name} STATIC)
  add_library(pathscope::${name} ALIAS pathscope_${name})
  set_target_properties(pathscope_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                        # Two plug-ins that each hold a release must not share its functions.
                        CXX_VISIBILITY_PRESET hidden)
  pathscope_sources(pathscope_${name} ${ARGN})
  target_compile_features(pathscope_${name} PUBLIC cxx_std_20)
  target_include_directories(pathscope_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                                               PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}/generated")
  target_link_libraries(pathscope_${name} PRIVATE fmt::fmt "$<BUILD_INTERFACE:glm::glm;pathscope_boost>")
endfunction()

# Maps from memory, solvers, sessions, verdicts, fields and crowds.
pathscope_library(search base geometry world space partition events search motion traces catalog analysis api/maps)
file(GLOB api CONFIGURE_DEPENDS api/*.cpp)
target_sources(pathscope_search PRIVATE ${api})
target_link_libraries(pathscope_search PRIVATE Threads::Threads PkgConfig::MUPARSER)

# That, and all that reads files.
pathscope_library(core io api/files)
target_link_libraries(pathscope_core PUBLIC pathscope_search PRIVATE
  PkgConfig::YAML PNG::PNG pugixml::pugixml JPEG::JPEG ZLIB::ZLIB PkgConfig::ZSTD PkgConfig::UTF8PROC
  Iconv::Iconv "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")

# What is not installed, for the program and the tests: sentences, homework, and the inner headers.
add_library(pathscope_internals STATIC EXCLUDE_FROM_ALL)
pathscope_sources(pathscope_internals explain course)
pathscope_optimise_lightly(pathscope_internals)
target_include_directories(pathscope_internals PUBLIC .)
target_link_libraries(pathscope_internals PUBLIC pathscope_core fmt::fmt glm::glm
                                          PRIVATE pathscope_boost)

# A precompiled header repays its own time only over many batches.
if(PATHSCOPE_PANELS_APART)
  set_target_properties(pathscope_core pathscope_internals PROPERTIES UNITY_BUILD_BATCH_SIZE 52
                                                                      DISABLE_PRECOMPILE_HEADERS ON)
endif()
