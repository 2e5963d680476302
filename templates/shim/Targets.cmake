# Written by cudesc: do not edit.
#
# cudesc_add_shim(NAME OUTPUT folder APIS api... DESCRIPTORS target HOOKS source...)
# Adds a shim for those APIs. `folder` is where cudesc wrote shim/ and bindings/, and `target` is a
# static library of its C output. NAME-hooks is the hooks' own target, for their compiler options.
function(cudesc_add_shim name)
  cmake_parse_arguments(PARSE_ARGV 1 shim "" "OUTPUT;DESCRIPTORS" "APIS;HOOKS")
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  _cudesc_shim_files(generated ${shim_APIS})
  list(TRANSFORM generated PREPEND "${shim_OUTPUT}/")
  file(GLOB fixed "${here}/*.c")
  find_package(Threads REQUIRED)

  add_library(${name}-headers INTERFACE)
  target_include_directories(${name}-headers INTERFACE "${shim_OUTPUT}/shim" "${shim_OUTPUT}/bindings")
  target_compile_definitions(${name}-headers INTERFACE _GNU_SOURCE=)
  target_link_libraries(${name}-headers INTERFACE ${shim_DESCRIPTORS})

  add_library(${name} MODULE ${fixed} ${generated})
  target_compile_features(${name} PRIVATE c_std_11)
  # Link-time optimisation cannot see what the stubs' assembly refers to.
  target_compile_options(${name} PRIVATE -fno-lto)
  target_link_libraries(${name} PRIVATE ${name}-headers Threads::Threads ${CMAKE_DL_LIBS})
  target_link_options(${name} PRIVATE LINKER:-z,nodelete LINKER:--no-undefined LINKER:--exclude-libs,ALL)
  if(NOT shim_HOOKS)
    return()
  endif()

  # The header is included for the hooks, so that none escapes the check of its signature.
  add_library(${name}-hooks OBJECT ${shim_HOOKS})
  set_target_properties(${name}-hooks PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${name}-hooks PRIVATE "SHELL:-include cudesc_shim.h"
    $<$<COMPILE_LANGUAGE:C>:-Werror=implicit-function-declaration> -Werror=unused-function)
  target_link_libraries(${name}-hooks PUBLIC ${name}-headers)
  target_link_libraries(${name} PRIVATE ${name}-hooks)
  list(TRANSFORM shim_APIS REPLACE ".+" "${shim_OUTPUT}/shim/apis/\\0.txt" OUTPUT_VARIABLE lists)
  add_custom_command(TARGET ${name} PRE_LINK VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DOBJECTS=$<TARGET_OBJECTS:${name}-hooks>"
            "-DFAMILIES=${lists}" -P "${here}/CheckHooks.cmake")
endfunction()

# Sets `variable` to the sources that cudesc writes for these APIs, relative to its folder.
function(_cudesc_shim_files variable)
  set(files shim/apis/list.c)
  foreach(api IN LISTS ARGN)
    list(APPEND files shim/apis/${api}.c shim/apis/${api}_watchers.c)
  endforeach()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()
