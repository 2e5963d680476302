/* MOCK_DRIVER_VERSION in the environment sets its release, and before 12.4 it knows no parameters.
 */
#include "mock_driver.h"
#include "mock.h"

#include <stdbool.h>
#include <string.h>

enum { MOST_THREADS = 1024, FIRST_WITH_PARAMETERS = 12040 };

CUresult cuInit(unsigned Flags) {
    mock_load_injection();
    mock_call(DRIVER(cuInit, Flags), CUDA_SUCCESS);
    return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int *driverVersion) {
    *driverVersion = (int)number_from_environment("MOCK_DRIVER_VERSION", CUDA_VERSION);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetUuid_v2(CUuuid *uuid, CUdevice dev) {
    memcpy(uuid->bytes, "\x01\x23\x45\x67\x89\xab\xcd\xef\xfe\xdc\xba\x98\x76\x54\x32\x10", 16);
    mock_call(DRIVER(cuDeviceGetUuid_v2, uuid, dev), CUDA_SUCCESS);
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc_v2(CUdeviceptr *dptr, size_t bytesize) {
    CUresult status = bytesize ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    *dptr = 0x7f0000200000;
    mock_call(DRIVER(cuMemAlloc_v2, dptr, bytesize), status);
    return status;
}

static CUresult launch(MockCall *call, const void *handle, unsigned threads) {
    const MockKernel *kernel = handle;
    bool is_good = (uintptr_t)handle >= 4096;
    CUresult status = threads > MOST_THREADS ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
    status = is_good ? status : CUDA_ERROR_INVALID_HANDLE;
    call->kernel = is_good ? kernel->name : NULL;
    mock_call(call, status);
    return status;
}

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ,
                        unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ,
                        unsigned sharedMemBytes, CUstream hStream, void **kernelParams,
                        void **extra) {
    return launch(DRIVER(cuLaunchKernel, f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY,
                         blockDimZ, sharedMemBytes, hStream, kernelParams, extra),
                  f, blockDimX);
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction f, void **kernelParams,
                          void **extra) {
    return launch(DRIVER(cuLaunchKernelEx, config, f, kernelParams, extra), f, config->blockDimX);
}

void mock_runtime_launch(MockKernel *kernel, void **arguments) {
    MockCall *call =
        RUNTIME(cudaLaunchKernel, v7000, (void *)0x400, {1, 1, 1}, {1, 1, 1}, arguments, 0, 0);
    call->kernel = kernel->name;
    mock_enter(call);
    cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL);
    mock_exit(call, cudaSuccess);
}

static CUresult get_name(const char **name, const MockKernel *kernel, int is_function) {
    *name = kernel->is_function == is_function ? kernel->name : NULL;
    return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuKernelGetName(const char **name, CUkernel hfunc) {
    return get_name(name, (void *)hfunc, 0);
}

CUresult cuFuncGetName(const char **name, CUfunction hfunc) {
    return get_name(name, (void *)hfunc, 1);
}

static CUresult get_parameter(const MockKernel *kernel, int is_function, size_t index,
                              size_t *offset, size_t *size) {
    if (number_from_environment("MOCK_DRIVER_VERSION", CUDA_VERSION) < FIRST_WITH_PARAMETERS) {
        return CUDA_ERROR_NOT_SUPPORTED;
    }
    if (kernel->is_function != is_function) {
        return CUDA_ERROR_INVALID_HANDLE;
    }
    if (index >= kernel->count) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    *offset = kernel->offsets[index];
    *size = kernel->sizes[index];
    return CUDA_SUCCESS;
}

CUresult cuKernelGetParamInfo(CUkernel kernel, size_t paramIndex, size_t *paramOffset,
                              size_t *paramSize) {
    return get_parameter((void *)kernel, 0, paramIndex, paramOffset, paramSize);
}

CUresult cuFuncGetParamInfo(CUfunction func, size_t paramIndex, size_t *paramOffset,
                            size_t *paramSize) {
    return get_parameter((void *)func, 1, paramIndex, paramOffset, paramSize);
}
