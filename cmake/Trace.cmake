# cudesc-trace for the toolkit in use. All of its sources but one are the templates themselves.
include("${PROJECT_SOURCE_DIR}/templates/trace/Targets.cmake")
cudesc_generated_sources(described trace/described.c)
cudesc_add_trace("${described}" cudesc_descriptors)
target_link_libraries(cudesc-trace PRIVATE cudesc_flags)
target_link_libraries(cudesc-trace-injection PRIVATE cudesc_flags)
