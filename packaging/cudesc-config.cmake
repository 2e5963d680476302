# find_package(cudesc) gives the program as cudesc::cudesc, and cudesc_generate().
include("${CMAKE_CURRENT_LIST_DIR}/cudesc-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/CudescGenerate.cmake")
