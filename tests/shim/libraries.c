/* Hooks on three libraries that share one counter. */
#include "cudesc_shim.h"

static int calls;

cudaError_t cudesc_hook_cudaRuntimeGetVersion(int *version) {
    cudaError_t status = cudesc_real_cudaRuntimeGetVersion(version);
    *version += ++calls;
    return status;
}

cudaError_t cudesc_hook_cudaMemAdvise(const void *devPtr, size_t count,
                                      enum cudaMemoryAdvise advice,
                                      struct cudaMemLocation location) {
    (void)devPtr, (void)count, (void)advice, (void)location;
    return cudaErrorProfilerDisabled;
}

nvmlReturn_t cudesc_hook_nvmlDeviceGetCount_v2(unsigned *count) {
    *count = (unsigned)++calls;
    return NVML_SUCCESS;
}

CUresult cudesc_hook_cuDeviceGetCount(int *count) {
    *count = ++calls;
    return CUDA_SUCCESS;
}
