// For each line on stdin, which names a kind of call, prints the nanoseconds that one takes.
#include <chrono>
#include <cuda.h>
#include <iostream>
#include <memory>
#include <string>

__global__ void nothing() {
}

template <typename Call> static double time_calls(int count, Call call) {
    auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < count; i++) {
        call(i);
    }
    std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    return time.count() / count;
}

template <typename Function> static Function *driver_function(const char *name) {
    void *address = nullptr;
    cudaGetDriverEntryPointByVersion(name, &address, 12000, cudaEnableDefault);
    return reinterpret_cast<Function *>(address);
}

static double measure(const std::string &kind) {
    const int count = 200000;
    int on_stack;
    auto on_heap = std::make_unique<int>();
    if (kind == "launch") {
        double time = time_calls(count / 20, [](int) { nothing<<<1, 1>>>(); });
        cudaDeviceSynchronize();
        return time;
    }
    if (kind == "driver") {
        auto get_device = driver_function<CUresult(CUdevice *)>("cuCtxGetDevice");
        return time_calls(count, [&](int) { get_device(&on_stack); });
    }
    if (kind == "driver, changing" || kind == "driver, burst") { // a burst fits in the ring
        auto get_attribute = driver_function<CUresult(int *, int, int)>("cuDeviceGetAttribute");
        return time_calls(kind == "driver, burst" ? count / 20 : count,
                          [&](int i) { get_attribute(&on_stack, 1 + i % 8, 0); });
    }
    if (kind == "changing") { // no line is the same as the one before
        return time_calls(count, [&](int i) {
            cudaDeviceGetAttribute(&on_stack, static_cast<cudaDeviceAttr>(1 + i % 8), 0);
        });
    }
    int *device = kind == "heap" ? on_heap.get() : &on_stack;
    return time_calls(count, [=](int) { cudaGetDevice(device); });
}

int main() {
    if (cudaFree(nullptr) != cudaSuccess) {
        std::cerr << "no GPU\n";
        return 77;
    }
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << measure(line) << std::endl;
    }
}
