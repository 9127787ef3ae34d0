# Puts the program, its scripts, its icon and the licences into one page.
execute_process(COMMAND gzip -9 -n -c "${build}/pathscope.wasm" COMMAND base64 -w 0
                OUTPUT_VARIABLE program COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND base64 -w 0 "${source}/assets/pathscope.svg" OUTPUT_VARIABLE icon COMMAND_ERROR_IS_FATAL ANY)
file(READ "${build}/pathscope.js" loader)

foreach(name host files storage keyboard clipboard touch letters start)
  file(READ "${source}/app/platform/web/page/${name}.js" text)
  string(APPEND scripts "${text}")
endforeach()

file(GLOB files "${licence_folder}/*")
foreach(file "${source}/LICENSE" ${files})
  get_filename_component(name "${file}" NAME)
  file(READ "${file}" text)
  string(APPEND licences "\n==== ${name} ====\n${text}")
endforeach()
# Nothing in them may end their element.
string(REPLACE "<" "&lt;" licences "${licences}")

file(READ "${source}/app/platform/web/page/page.html" page)
foreach(part icon licences loader scripts program)
  string(REPLACE "@${part}@" "${${part}}" page "${page}")
endforeach()
file(WRITE "${CMAKE_INSTALL_PREFIX}/pathscope.html" "${page}")
