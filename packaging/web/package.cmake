set(fibers "${PROJECT_SOURCE_DIR}/app/platform/web/fibers.js")
set_target_properties(pathscope PROPERTIES LINK_DEPENDS "${fibers}")
foreach(library pathscope_search pathscope_core pathscope_internals)
  target_compile_options(${library} PRIVATE -O3 -msimd128)
endforeach()
# Nothing calls the bindings, which would otherwise be left in their archive.
target_link_libraries(pathscope PRIVATE embind -Wl,--whole-archive pathscope_drawing -Wl,--no-whole-archive)
target_link_options(pathscope PRIVATE -O3
  "--js-library=${fibers}" "--embed-file=${package_fonts}@/fonts"
  -sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=callMain,callWithFibers,FS,createContext
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)

install(CODE "set(source \"${PROJECT_SOURCE_DIR}\")
              set(build \"${PROJECT_BINARY_DIR}\")
              set(licence_folder \"${package_licences}\")
              include(\"${CMAKE_CURRENT_LIST_DIR}/assemble.cmake\")")
