find_package(LibClang REQUIRED)
add_executable(libclang-floor floor.c)
target_link_libraries(libclang-floor PRIVATE LibClang::LibClang cudesc_flags)
