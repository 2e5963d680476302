# cudesc-verify, built from the generated output as a user's would be.
file(GLOB verify_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/templates"
  "${PROJECT_SOURCE_DIR}/templates/verify/*.[ch]")
cudesc_generated_sources(verify_sources ${verify_files})
list(FILTER verify_sources EXCLUDE REGEX "/main\\.c$")
string(JOIN ":" verify_library_path ${CUDESC_CUDA_LIBRARY_DIRS})

# All but main, so that the corruption test can link it.
find_package(Threads REQUIRED)
add_library(cudesc_probes STATIC ${verify_sources})
add_dependencies(cudesc_probes cudesc_generated)
target_compile_definitions(cudesc_probes
  PUBLIC _GNU_SOURCE PRIVATE "CUDESC_LIBRARY_PATH=\"${verify_library_path}\"")
target_include_directories(cudesc_probes PUBLIC "${CUDESC_GENERATED}/verify")
target_include_directories(cudesc_probes SYSTEM PUBLIC ${CUDESC_CUDA_INCLUDE_DIRS})
target_link_libraries(cudesc_probes
  PUBLIC cudesc_descriptors Threads::Threads ${CMAKE_DL_LIBS} PRIVATE cudesc_flags)

add_executable(cudesc-verify "${CUDESC_GENERATED}/verify/main.c")
target_link_libraries(cudesc-verify PRIVATE cudesc_probes cudesc_flags)
