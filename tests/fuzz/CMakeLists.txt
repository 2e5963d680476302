# The fuzzers need clang and a build of their own, which wide_fuzzers.py makes.
if(CMAKE_C_FLAGS MATCHES fuzzer-no-link)
  foreach(name annotations comment json_tree load enum_parse format)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE cudesc_core cudesc_descriptors cudesc_flags)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
