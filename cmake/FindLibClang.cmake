# Finds the headers of the newest libclang, or of the one under LibClang_ROOT, as
# LibClang_INCLUDE_DIR. LibClang_LIBRARY and the target LibClang::LibClang are the library beside them.
file(GLOB _llvm_roots /usr/lib/llvm-* /usr/lib64/llvm*)
list(SORT _llvm_roots COMPARE NATURAL ORDER DESCENDING)
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${_llvm_roots} PATH_SUFFIXES include)
get_filename_component(_llvm_root "${LibClang_INCLUDE_DIR}" DIRECTORY)
find_library(LibClang_LIBRARY NAMES clang HINTS "${_llvm_root}" PATH_SUFFIXES lib lib64)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install libclang-dev (14 or later), or set LibClang_ROOT.")

if(LibClang_FOUND AND LibClang_LIBRARY AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION "${LibClang_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
endif()
