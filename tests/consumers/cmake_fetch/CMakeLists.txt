cmake_minimum_required(VERSION 3.22)
project(errors CXX)

include(FetchContent)
FetchContent_Declare(cudesc GIT_REPOSITORY "${CUDESC_URL}" GIT_TAG main)
FetchContent_MakeAvailable(cudesc)

cudesc_generate(TARGET descriptors APIS driver ONLY CUresult)

add_executable(errors main.cpp)
target_link_libraries(errors PRIVATE descriptors)
