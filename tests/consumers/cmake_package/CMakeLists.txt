cmake_minimum_required(VERSION 3.22)
project(limits C)

find_package(cudesc REQUIRED)
cudesc_generate(TARGET descriptors APIS driver runtime ONLY cudaLimit)

add_executable(limits main.c)
target_link_libraries(limits PRIVATE descriptors)
