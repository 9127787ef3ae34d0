# What scripts/package builds: the program with its libraries linked in, and their licences beside it.
set(package_fonts "${PATHSCOPE_LIBRARY_SOURCES}/fonts")
set(package_licences "${PATHSCOPE_LIBRARY_SOURCES}/licences")
# Newer g++ wrongly warns of the way that fmt 9 writes long numbers.
foreach(library pathscope_search pathscope_core pathscope_internals)
  target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds -Wno-stringop-overflow>)
endforeach()
include("${CMAKE_CURRENT_LIST_DIR}/${PATHSCOPE_PACKAGE}/package.cmake")
