/* Hooks whose work shows in a program's output, with or without a GPU. */
#include "cudesc_shim.h"

CUresult cudesc_hook_cuDriverGetVersion(int *version) {
    CUresult status = cudesc_real_cuDriverGetVersion(version);
    *version += 1;
    return status;
}

CUresult cudesc_hook_cuMemAlloc_v2(CUdeviceptr *dptr, size_t bytes) {
    *dptr = bytes;
    return CUDA_ERROR_PROFILER_DISABLED;
}

CUresult cudesc_hook_cuStreamQuery_ptsz(CUstream stream) {
    return stream ? CUDA_ERROR_PROFILER_DISABLED : CUDA_ERROR_PROFILER_NOT_INITIALIZED;
}
