# A wheel runs on machines that have only the C library, so it brings the other libraries that
# cudesc links. They stay files of their own: libelf's licence asks that a user can replace it.

# Unlike a RUNPATH, an RPATH also serves the libraries' own needs, such as libelf's for zlib.
target_link_options(cudesc PRIVATE LINKER:--disable-new-dtags)
set_target_properties(cudesc PROPERTIES
  INSTALL_RPATH "$ORIGIN/../lib/cudesc" INSTALL_RPATH_USE_LINK_PATH OFF)
install(RUNTIME_DEPENDENCY_SET cudesc-libraries
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|rt)\\.so"
        LIBRARY DESTINATION lib/cudesc)

# Their notices, from where Debian and its kin, or else Fedora and its kin, keep them.
set(folder "${CMAKE_INSTALL_DOCDIR}/licenses")
install(FILES packaging/bundled-libraries.txt DESTINATION "${folder}")
file(GLOB notices /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/LGPL-3)
foreach(package libjansson4 libelf1* zlib1g libzstd1 jansson elfutils-libelf zlib* libzstd)
  file(GLOB found /usr/share/doc/${package}/copyright /usr/share/licenses/${package}/*)
  list(APPEND notices ${found})
endforeach()
foreach(notice IN LISTS notices)
  string(REGEX REPLACE ".*/([^/]+)/([^/]+)$" "\\1.\\2" name "${notice}")
  file(REAL_PATH "${notice}" notice)
  install(FILES "${notice}" DESTINATION "${folder}" RENAME "${name}")
endforeach()
