# cudesc-trace for the toolkit in use, from tools/trace and one generated file.
include("${PROJECT_SOURCE_DIR}/tools/trace/Targets.cmake")
cudesc_generated_sources(described trace/described.c)
cudesc_add_trace("${described}" cudesc_descriptors)
target_link_libraries(cudesc-trace PRIVATE cudesc_flags)
target_link_libraries(cudesc-trace-injection PRIVATE cudesc_flags)
