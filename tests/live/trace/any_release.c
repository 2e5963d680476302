/* A program that builds with a C compiler against any release. It prints its runtime's version and
 * fields of a struct whose layout changes between releases, then runs a graph and a kernel.
 * With an argument, it first takes CUPTI from that file, as a profiler would. */
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum { NO_GPU = 77 };

static const char add_ptx[] = ".version 7.0\n.target sm_50\n.address_size 64\n"
                              ".visible .entry add(.param .u64 total, .param .u32 amount) {\n"
                              "  .reg .u64 address; .reg .u32 value;\n"
                              "  ld.param.u64 address, [total]; ld.param.u32 value, [amount];\n"
                              "  red.global.add.u32 [address], value; ret;\n}\n";

#define DRIVER(function) ((__typeof__(function) *)dlsym(driver, #function))

static void ignore_call(void) {
}

static int hold_cupti(const char *path) {
    void *subscriber;
    void *cupti = dlopen(path, RTLD_NOW);
    int (*subscribe)(void **, void (*)(void), void *) = cupti ? dlsym(cupti, "cuptiSubscribe") : 0;
    return subscribe ? subscribe(&subscriber, ignore_call, NULL) : -1;
}

static void fill_in_a_graph(void *total, unsigned value, cudaStream_t stream) {
    struct cudaMemsetParams fill = {
        .dst = total, .value = value, .elementSize = sizeof value, .width = 1, .height = 1};
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t runnable;
    cudaGraphCreate(&graph, 0);
    cudaGraphAddMemsetNode(&node, graph, NULL, 0, &fill);
    cudaGraphInstantiateWithFlags(&runnable, graph, 0);
    cudaGraphLaunch(runnable, stream);
}

/* Only nvcc can give the runtime a kernel. */
static void add_in_a_kernel(void *total, unsigned amount, cudaStream_t stream) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    CUmodule module = NULL;
    CUfunction add = NULL;
    void *arguments[] = {&total, &amount};
    DRIVER(cuModuleLoadData)(&module, add_ptx);
    DRIVER(cuModuleGetFunction)(&add, module, "add");
    DRIVER(cuLaunchKernel)(add, 1, 1, 1, 4, 1, 1, 0, stream, arguments, NULL);
}

static unsigned compute(void) {
    unsigned result = 0;
    void *total;
    cudaStream_t stream;
    struct cudaPointerAttributes attributes;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMallocAsync(&total, sizeof result, stream);
    cudaPointerGetAttributes(&attributes, total);
    fill_in_a_graph(total, 100, stream);
    add_in_a_kernel(total, 5, stream);
    cudaMemcpyAsync(&result, total, sizeof result, cudaMemcpyDeviceToHost, stream);
    cudaFreeAsync(total, stream);
    cudaStreamSynchronize(stream);
    return result;
}

int main(int argc, char **argv) {
    if (argc > 1 && hold_cupti(argv[1]) != 0) {
        fprintf(stderr, "cannot subscribe to %s\n", argv[1]);
        return EXIT_FAILURE;
    }
    struct cudaDeviceProp properties;
    int version = 0;
    cudaError_t status = cudaGetDeviceProperties(&properties, 0);
    if (status != cudaSuccess) {
        fprintf(stderr, "no GPU: %s\n", cudaGetErrorName(status));
        return NO_GPU;
    }
    cudaRuntimeGetVersion(&version);
    printf("%d %d %d\n", version, properties.multiProcessorCount, properties.l2CacheSize);
    return compute() == 120 && version == CUDART_VERSION ? EXIT_SUCCESS : EXIT_FAILURE;
}
