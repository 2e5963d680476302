/* Stands in for the driver and cuBLAS, on the host. It is built on NVIDIA's own headers, so its
 * arithmetic on halves is theirs. */
#include <cublas_v2.h>
#include <cuda.h>

#include <cstdlib>
#include <cstring>

static unsigned context_flags;

extern "C" CUresult cuCtxCreate_v2(CUcontext *context, unsigned flags, CUdevice device) {
    context_flags = flags;
    return device == 0 ? cuCtxGetCurrent(context) : CUDA_ERROR_INVALID_DEVICE;
}

CUresult cuInit(unsigned) {
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
    *device = ordinal;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetCurrent(CUcontext *context) {
    *context = reinterpret_cast<CUcontext>(&context_flags);
    return CUDA_SUCCESS;
}

CUresult cuCtxGetFlags(unsigned *flags) {
    *flags = context_flags;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *memory, size_t size) {
    *memory = reinterpret_cast<CUdeviceptr>(malloc(size));
    return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) {
    memcpy(reinterpret_cast<void *>(to), from, size);
    return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size) {
    memcpy(to, reinterpret_cast<void *>(from), size);
    return CUDA_SUCCESS;
}

cublasStatus_t cublasCreate(cublasHandle_t *) {
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasHgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t, int m, int n,
                           int k, const __half *alpha, const __half *a, int lda, const __half *b,
                           int ldb, const __half *beta, __half *c, int ldc) {
    for (int i = 0; i < m * n; i++) {
        float sum = 0;
        for (int j = 0; j < k; j++) {
            sum += float(a[i % m + j * lda]) * float(b[j + i / m * ldb]);
        }
        __half &cell = c[i % m + i / m * ldc];
        cell = float(*alpha) * sum + float(*beta) * float(cell);
    }
    return CUBLAS_STATUS_SUCCESS;
}
