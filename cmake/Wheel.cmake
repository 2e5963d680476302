# A wheel runs on machines that have only the C library, so the rest is linked in. These variables
# take the place of generator/'s own searches.
function(cudesc_find_archive variable name package)
  find_library(archive lib${name}.a NO_CACHE)
  if(NOT archive)
    message(FATAL_ERROR "A wheel needs the static library lib${name}.a: install ${package}.")
  endif()
  set(${variable} ${${variable}} "${archive}" PARENT_SCOPE)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES "${notice}" DESTINATION share/doc/cudesc/licenses RENAME ${name} OPTIONAL)
endfunction()

cudesc_find_archive(CUDESC_JANSSON_LIBRARY jansson libjansson-dev)
cudesc_find_archive(CUDESC_ELF_LIBRARY elf libelf-dev)
cudesc_find_archive(CUDESC_ELF_LIBRARY z zlib1g-dev)
# From 0.189, libelf may use Zstandard too.
find_library(CUDESC_ZSTD_ARCHIVE libzstd.a)
if(CUDESC_ZSTD_ARCHIVE)
  cudesc_find_archive(CUDESC_ELF_LIBRARY zstd libzstd-dev)
endif()
