# A file is a test by being there: tests/*/test_*.py runs under pytest, and tests/unit/test_*.c
# under cmocka. tests/*/wide_*.py are the slow matrices, which have the label "wide". A folder that
# builds more has a CMakeLists.txt of its own.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.py
  */wide_*.py)
foreach(path IN LISTS python_tests)
  string(REGEX REPLACE "/(test_)?([^/]*)\\.py$" "/\\2" name "${path}")
  string(REGEX MATCH "/wide_" is_wide "${path}")
  add_test(NAME ${name} COMMAND Python3::Interpreter -m pytest -q "tests/${path}"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  # gcc 12's leak check may crash on the thread-local data of a library that was opened, as libclang
  # is. And it blames cudesc-trace for a block that CUPTI keeps when it is closed again.
  set(asan "ASAN_OPTIONS=intercept_tls_get_addr=0")
  if(path MATCHES "^trace/")
    string(APPEND asan ":detect_leaks=0")
  endif()
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "CUDESC_BUILD=${PROJECT_BINARY_DIR};${asan}" SKIP_RETURN_CODE 77 TIMEOUT 1800)
  if(is_wide)
    set_tests_properties(${name} PROPERTIES LABELS wide)
  endif()
endforeach()

# The longest start first, so that no core is idle at the end.
set_tests_properties(rust/wide_editions c/wide_real_headers rust/tools toolkit/libraries
                     PROPERTIES COST 100)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(path IN LISTS unit_tests)
  get_filename_component(program "${path}" NAME_WE)
  string(REPLACE "test_" "unit/" name "${program}")
  add_executable(${program} "${path}")
  target_link_libraries(${program} PRIVATE cudesc_core cudesc_flags "${CMOCKA_LIBRARY}")
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY unit)
  add_test(NAME ${name} COMMAND ${program})
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(path IN LISTS folders)
  get_filename_component(folder "${path}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
