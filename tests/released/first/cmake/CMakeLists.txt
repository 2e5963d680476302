# Uses each argument of cudesc_generate(), and links each result into a program.
cmake_minimum_required(VERSION 3.22)
project(pinned C)
find_package(cudesc REQUIRED)

cudesc_generate(TARGET limits STATIC APIS driver runtime ONLY cudaLimit CUresult NO_DOCS
                TOOLKIT "${PINNED_TOOLKIT}" EMIT bindings json)
cudesc_generate(TARGET figures SHARED HEADERS ../figures.h INCLUDE_DIRECTORIES ..
                DEFINITIONS UNUSED=1 ANNOTATIONS ../figures.txt PREFIX drawn
                OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/drawn")
cudesc_generate(TARGET stored OBJECT FROM "${PINNED_JSON}" ONLY mode)

get_target_property(folder figures CUDESC_OUTPUT_DIRECTORY)
if(NOT folder STREQUAL "${CMAKE_BINARY_DIR}/drawn" OR NOT TARGET cudesc::cudesc)
  message(FATAL_ERROR "The descriptors are in ${folder}")
endif()

function(add_printer descriptors type)
  add_executable(print_${descriptors} print.c)
  target_compile_definitions(print_${descriptors} PRIVATE "TYPE=\"${type}\"")
  target_link_libraries(print_${descriptors} PRIVATE ${descriptors})
endfunction()
add_printer(limits cudaLimit)
add_printer(figures DrawFlags)
add_printer(stored mode)
