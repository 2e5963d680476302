/* Multiplies two matrices of halves with cublasHgemm, in a context from the old cuCtxCreate_v2.
 * C programs see neither function in CUDA 13's headers. Exits 77 if there is no GPU. */
#include <cudesc_cuda.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, NO_GPU = 77 };

#define CHECK(call) check((int)(call), #call)

static cudesc_driver_api cuda;
static cudesc_cublas_api blas;

static void check(int status, const char *call) {
    if (status != 0) {
        printf("%s gave %d\n", call, status);
        exit(1);
    }
}

/* Of a whole number below 2048, which a half holds exactly. */
static __half half_of(unsigned number) {
    unsigned exponent = 0;
    while (number >> (exponent + 1)) {
        exponent++;
    }
    unsigned bits = (15 + exponent) << 10 | (number << (10 - exponent) & 0x3ff);
    __half result = {(unsigned short)(number ? bits : 0)};
    return result;
}

static unsigned left_cell(unsigned row, unsigned column) {
    return row + 2 * column;
}

static unsigned right_cell(unsigned row, unsigned column) {
    return 1 + row * column;
}

static __half *on_device(unsigned (*cell)(unsigned, unsigned)) {
    __half cells[CELLS];
    for (unsigned i = 0; i < CELLS; i++) {
        cells[i] = half_of(cell(i % SIDE, i / SIDE));
    }
    CUdeviceptr memory = 0;
    CHECK(cuda.cuMemAlloc(&memory, sizeof cells));
    CHECK(cuda.cuMemcpyHtoD(memory, cells, sizeof cells));
    return (__half *)memory;
}

static unsigned count_right(const __half *product) {
    unsigned right = 0;
    for (unsigned i = 0; i < CELLS; i++) {
        unsigned sum = 0;
        for (unsigned k = 0; k < SIDE; k++) {
            sum += left_cell(i % SIDE, k) * right_cell(k, i / SIDE);
        }
        right += product[i].x == half_of(sum).x;
    }
    return right;
}

int main(void) {
    CUdevice device = 0;
    if (!cudesc_load_driver(&cuda, NULL) || cuda.cuInit(0) || cuda.cuDeviceGet(&device, 0)) {
        puts("no GPU");
        return NO_GPU;
    }
    CUcontext context = NULL;
    cublasHandle_t handle = NULL;
    CHECK(cuda.cuCtxCreate_v2(&context, CU_CTX_SCHED_YIELD, device));
    CHECK(!cudesc_load_cublas(&blas, NULL));
    CHECK(blas.cublasCreate(&handle));

    const __half one = half_of(1);
    const __half zero = half_of(0);
    __half *result = on_device(left_cell);
    __half product[CELLS];
    CHECK(blas.cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, SIDE, SIDE, SIDE, &one,
                           on_device(left_cell), SIDE, on_device(right_cell), SIDE, &zero, result,
                           SIDE));
    CHECK(cuda.cuMemcpyDtoH(product, (CUdeviceptr)result, sizeof product));

    CUcontext current = NULL;
    unsigned flags = 0;
    CHECK(cuda.cuCtxGetCurrent(&current));
    CHECK(cuda.cuCtxGetFlags(&flags));
    bool is_as_asked = current == context && (flags & CU_CTX_SCHED_MASK) == CU_CTX_SCHED_YIELD;
    unsigned right = count_right(product);
    printf("cuCtxCreate_v2: the context is %s\n", is_as_asked ? "as asked" : "another");
    printf("cublasHgemm: %u of %d cells are right\n", right, CELLS);
    return is_as_asked && right == CELLS ? 0 : 1;
}
