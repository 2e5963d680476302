/* Prints fields of a struct whose layout changes between releases. It builds with any of them.
 * With an argument, it first takes CUPTI from that file, as a profiler would. */
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum { NO_GPU = 77 };

static void ignore_call(void) {
}

static int hold_cupti(const char *path) {
    void *subscriber;
    void *cupti = dlopen(path, RTLD_NOW);
    int (*subscribe)(void **, void (*)(void), void *) = cupti ? dlsym(cupti, "cuptiSubscribe") : 0;
    return subscribe ? subscribe(&subscriber, ignore_call, NULL) : -1;
}

int main(int argc, char **argv) {
    if (argc > 1 && hold_cupti(argv[1]) != 0) {
        fprintf(stderr, "cannot subscribe to %s\n", argv[1]);
        return EXIT_FAILURE;
    }
    struct cudaDeviceProp properties;
    cudaError_t status = cudaGetDeviceProperties(&properties, 0);
    if (status != cudaSuccess) {
        fprintf(stderr, "no GPU: %s\n", cudaGetErrorName(status));
        return NO_GPU;
    }
    printf("multiProcessorCount=%d\n", properties.multiProcessorCount);
    printf("l2CacheSize=%d\n", properties.l2CacheSize);
    return EXIT_SUCCESS;
}
