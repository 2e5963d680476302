/* A stand-in for cuBLAS, which makes CUDA calls through the stand-in driver. */
#include "mock.h"

#include <errno.h>
#include <stdio.h>

#if __has_include(<cublas_v2.h>) /* the linter may do without */
#include <cublas_v2.h>

cublasStatus_t cublasCreate_v2(cublasHandle_t *handle) {
    CUdeviceptr memory;
    cuInit(0);
    cuMemAlloc(&memory, 256);
    *handle = (cublasHandle_t)0xb0;
    errno = EDOM;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSgemm_v2(cublasHandle_t handle, cublasOperation_t transa,
                              cublasOperation_t transb, int m, int n, int k, const float *alpha,
                              const float *A, int lda, const float *B, int ldb, const float *beta,
                              float *C, int ldc) {
    printf("%p %d %d %d %d %d %g %p %d %p %d %g %p %d\n", (void *)handle, transa, transb, m, n, k,
           *alpha, (void *)A, lda, (void *)B, ldb, *beta, (void *)C, ldc);
    return CUBLAS_STATUS_NOT_SUPPORTED;
}

/* No header declares it. */
int cublasPrivate(int a, int b, int c, int d, int e, int f, int g, int h, int i);

int cublasPrivate(int a, int b, int c, int d, int e, int f, int g, int h, int i) {
    return a + b + c + d + e + f + g + h + i;
}
#endif
