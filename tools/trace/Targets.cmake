# Adds cudesc-trace and its injection library, from the sources beside this file. `described` is the
# generated described.c, and `descriptors` a static, position-independent library of the C output.
function(cudesc_add_trace described descriptors)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  find_package(Threads REQUIRED)
  file(GLOB launcher CONFIGURE_DEPENDS "${here}/launcher/*.c")
  file(GLOB inject CONFIGURE_DEPENDS "${here}/inject/*.c")

  add_executable(cudesc-trace ${launcher} "${here}/common/filter.c" "${described}")
  add_library(cudesc-trace-injection MODULE ${inject} "${here}/common/filter.c" "${described}")
  add_dependencies(cudesc-trace cudesc-trace-injection)
  foreach(target cudesc-trace cudesc-trace-injection)
    target_compile_features(${target} PRIVATE c_std_11)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
    target_include_directories(${target} PRIVATE "${here}")
    target_link_libraries(${target} PRIVATE ${descriptors} Threads::Threads)
  endforeach()

  # The library lives in other people's processes: it exports its entry point alone, and stays
  # loaded for as long as CUPTI may call it.
  set_target_properties(cudesc-trace-injection PROPERTIES
    OUTPUT_NAME cudesc-trace
    LIBRARY_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:cudesc-trace>"
    C_VISIBILITY_PRESET hidden)
  target_link_options(cudesc-trace-injection PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,nodelete)
  target_link_libraries(cudesc-trace-injection PRIVATE ${CMAKE_DL_LIBS})
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(cudesc-trace-injection PRIVATE -mprfchw) # a prefetch for writing
  endif()
endfunction()
