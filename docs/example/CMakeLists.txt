cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES CXX)

if(PATHSCOPE_URL)
  include(FetchContent)
  FetchContent_Declare(pathscope GIT_REPOSITORY "${PATHSCOPE_URL}" GIT_TAG "${PATHSCOPE_COMMIT}")
  FetchContent_MakeAvailable(pathscope)
elseif(SEARCH_ONLY)
  find_package(pathscope REQUIRED COMPONENTS search)
else()
  find_package(pathscope REQUIRED)
endif()

foreach(name fleet game_loop many_agents own_graph motion verdict)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE pathscope::search)
endforeach()

if(TARGET pathscope::core)
  add_executable(example main.cpp)
  target_link_libraries(example PRIVATE pathscope::core)
endif()

# As a game's plug-in would, this holds the library within a shared object.
add_library(shared_loop SHARED game_loop.cpp)
target_link_libraries(shared_loop PRIVATE pathscope::search)
