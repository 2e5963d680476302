/* A stand-in for the driver that prints its arguments, so that a register which the shim lost would
 * show. It has what routes.c links. */
#include <cuda.h>
#include <stdio.h>
#include <string.h>

#undef cuGetProcAddress

CUresult cuGetProcAddress(const char *name, void **found, int version, cuuint64_t flags);

CUresult cuInit(unsigned flags) {
    printf("%u\n", flags);
    return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int *version) {
    *version = CUDA_VERSION;
    return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult error, const char **pStr) {
    *pStr = error == CUDA_SUCCESS ? "success" : "failure";
    return CUDA_SUCCESS;
}

CUresult cuTexRefSetMipmapLevelClamp(CUtexref texture, float low, float high) {
    printf("%p %g %g\n", (void *)texture, low, high);
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ,
                        unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ,
                        unsigned sharedMemBytes, CUstream hStream, void **kernelParams,
                        void **extra) {
    printf("%p %u %u %u %u %u %u %u %p %p %p\n", (void *)f, gridDimX, gridDimY, gridDimZ, blockDimX,
           blockDimY, blockDimZ, sharedMemBytes, (void *)hStream, (void *)kernelParams,
           (void *)extra);
    return CUDA_SUCCESS;
}

CUresult cuIpcOpenMemHandle(CUdeviceptr *address, CUipcMemHandle handle, unsigned flags) {
    printf("%p %d %d %u\n", (void *)address, handle.reserved[0], handle.reserved[2], flags);
    return CUDA_SUCCESS;
}

CUresult cuGetProcAddress_v2(const char *symbol, void **pfn, int cudaVersion, cuuint64_t flags,
                             CUdriverProcAddressQueryResult *symbolStatus) {
    (void)cudaVersion, (void)flags, (void)symbolStatus;
    int is_own_name = strcmp(symbol, "cuGetProcAddress") == 0;
    *pfn = is_own_name ? (void *)cuGetProcAddress_v2 : (void *)cuDriverGetVersion;
    return CUDA_SUCCESS;
}

CUresult cuGetProcAddress(const char *name, void **found, int version, cuuint64_t flags) {
    return cuGetProcAddress_v2(name, found, version, flags, NULL);
}
