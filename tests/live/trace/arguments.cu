// Launches kernels with arguments that run.py knows, in each way that CUDA has. The kernels print
// what they receive, and the program prints its one address.
#include <cstdio>
#include <cuda.h>
#include <cuda_fp16.h>

struct Pair {
    short first;
    long second;
};

__global__ void known(char small, double wide, int count, float factor, const int *address,
                      __half half, float2 vector, bool truth) {
    printf("%d %g %d %g %d %g %g %g %d\n", small, wide, count, factor, *address, float(half),
           vector.x, vector.y, truth);
}

template <typename Value> __global__ void generic(Value value, unsigned long long last) {
    printf("%ld %llu\n", value.second, last);
}

extern "C" __global__ void plain(int first, short second) {
    printf("%d %d\n", first, second);
}

// The layout of the block that `extra` leads to.
struct Arguments {
    char small = 7;
    double wide = 0.1;
    int count = -12345;
    float factor = 2.5F;
    int *address = nullptr;
    __half half = -1.5F;
    float2 vector = {3, 4.25F};
    bool truth = true;
};

template <typename Function> static Function *driver_function(const char *name) {
    void *address = nullptr;
    cudaGetDriverEntryPointByVersion(name, &address, CUDA_VERSION, cudaEnableDefault);
    return reinterpret_cast<Function *>(address);
}

static void launch_in_each_way(Arguments a) {
    void *pointers[] = {&a.small,   &a.wide, &a.count,  &a.factor,
                        &a.address, &a.half, &a.vector, &a.truth};
    known<<<1, 1>>>(a.small, a.wide, a.count, a.factor, a.address, a.half, a.vector, a.truth);
    cudaLaunchConfig_t config = {.gridDim = 1, .blockDim = 1};
    cudaLaunchKernelExC(&config, reinterpret_cast<void *>(known), pointers);
    cudaLaunchCooperativeKernel(reinterpret_cast<void *>(known), 1, 1, pointers);

    CUfunction function;
    cudaGetFuncBySymbol(&function, reinterpret_cast<void *>(known));
    size_t size = offsetof(Arguments, truth) + sizeof a.truth;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &a, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    auto launch = driver_function<decltype(cuLaunchKernel)>("cuLaunchKernel");
    launch(function, 1, 1, 1, 1, 1, 1, 0, nullptr, pointers, nullptr);
    launch(function, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, extra);
}

int main() {
    Arguments arguments;
    if (cudaMalloc(&arguments.address, sizeof(int)) != cudaSuccess) {
        fputs("no GPU\n", stderr);
        return 77;
    }
    printf("%p\n", arguments.address);
    cudaMemset(arguments.address, 0, sizeof(int));
    launch_in_each_way(arguments);
    generic<<<1, 1>>>(Pair{1, 0x0807060504030201}, 1ULL << 40);
    plain<<<1, 1>>>(0x01020304, 5);
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, 0);
    return cudaDeviceSynchronize() != cudaSuccess;
}
