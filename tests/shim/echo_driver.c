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

CUresult cuGetErrorName(CUresult error, const char **name) {
    *name = error == CUDA_SUCCESS ? "success" : "failure";
    return CUDA_SUCCESS;
}

CUresult cuTexRefSetMipmapLevelClamp(CUtexref texture, float low, float high) {
    printf("%p %g %g\n", (void *)texture, low, high);
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction f, unsigned a, unsigned b, unsigned c, unsigned x, unsigned y,
                        unsigned z, unsigned shared, CUstream stream, void **params, void **extra) {
    printf("%p %u %u %u %u %u %u %u %p %p %p\n", (void *)f, a, b, c, x, y, z, shared,
           (void *)stream, (void *)params, (void *)extra);
    return CUDA_SUCCESS;
}

CUresult cuIpcOpenMemHandle(CUdeviceptr *address, CUipcMemHandle handle, unsigned flags) {
    printf("%p %d %d %u\n", (void *)address, handle.reserved[0], handle.reserved[2], flags);
    return CUDA_SUCCESS;
}

CUresult cuGetProcAddress_v2(const char *name, void **found, int version, cuuint64_t flags,
                             CUdriverProcAddressQueryResult *detail) {
    (void)version, (void)flags, (void)detail;
    int is_own_name = strcmp(name, "cuGetProcAddress") == 0;
    *found = is_own_name ? (void *)cuGetProcAddress_v2 : (void *)cuDriverGetVersion;
    return CUDA_SUCCESS;
}

CUresult cuGetProcAddress(const char *name, void **found, int version, cuuint64_t flags) {
    return cuGetProcAddress_v2(name, found, version, flags, NULL);
}
