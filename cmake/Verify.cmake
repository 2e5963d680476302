# cudesc-verify for the toolkit in use, from tools/verify and one generated file.
include("${PROJECT_SOURCE_DIR}/tools/verify/Targets.cmake")
cudesc_generated_sources(calls verify/calls.c)
cudesc_add_verify("${calls}" cudesc_descriptors
                  "${CUDESC_CUDA_INCLUDE_DIRS}" "${CUDESC_CUDA_LIBRARY_DIRS}")
target_link_libraries(cudesc_probes PRIVATE cudesc_flags)
target_link_libraries(cudesc-verify PRIVATE cudesc_flags)
