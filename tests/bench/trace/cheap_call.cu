// For each line on stdin, prints the nanoseconds that cudaGetDevice takes. The line says where the
// result goes, "stack" or "heap".
#include <chrono>
#include <iostream>
#include <memory>
#include <string>

static double time_calls(int *device) {
    const int calls = 200000;
    auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; i++) {
        cudaGetDevice(device);
    }
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start)
               .count() /
           calls;
}

int main() {
    if (cudaFree(nullptr) != cudaSuccess) {
        return 1;
    }
    int on_stack;
    auto on_heap = std::make_unique<int>();
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << time_calls(line == "heap" ? on_heap.get() : &on_stack) << std::endl;
    }
}
