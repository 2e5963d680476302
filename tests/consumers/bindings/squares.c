/* Runs a kernel with no toolkit installed, and exits 77 if there is no GPU.
 *
 *     cudesc generate -o out --api driver --emit bindings
 *     cc squares.c -Iout/bindings -ldl */
#include <cudesc_cuda.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 64, NO_GPU = 77 };

static const char ptx[] = ".version 6.0\n.target sm_50\n.address_size 64\n"
                          ".entry squares(.param .u64 out) {\n"
                          "    .reg .u32 i; .reg .u64 at;\n"
                          "    mov.u32 i, %tid.x;\n"
                          "    ld.param.u64 at, [out];\n"
                          "    mad.wide.u32 at, i, 4, at;\n"
                          "    mul.lo.u32 i, i, i;\n"
                          "    st.u32 [at], i;\n"
                          "    ret;\n"
                          "}\n";

static cudesc_driver_api cuda;

static void check(CUresult result) {
    if (result != CUDA_SUCCESS) {
        const char *name = "an unknown error";
        cuda.cuGetErrorName(result, &name);
        printf("CUDA answered %s\n", name);
        exit(1);
    }
}

int main(void) {
    CUdevice device = 0;
    if (!cudesc_load_driver(&cuda, NULL) || cuda.cuInit(0) || cuda.cuDeviceGet(&device, 0)) {
        puts("no GPU");
        return NO_GPU;
    }
    CUcontext context = NULL;
    CUmodule module = NULL;
    CUfunction kernel = NULL;
    CUdeviceptr out = 0;
    unsigned squares[COUNT] = {0};
    check(cuda.cuDevicePrimaryCtxRetain(&context, device));
    check(cuda.cuCtxSetCurrent(context));
    check(cuda.cuModuleLoadData(&module, ptx));
    check(cuda.cuModuleGetFunction(&kernel, module, "squares"));
    check(cuda.cuMemAlloc(&out, sizeof squares));
    check(cuda.cuLaunchKernel(kernel, 1, 1, 1, COUNT, 1, 1, 0, NULL, (void *[]){&out}, NULL));
    check(cuda.cuMemcpyDtoH(squares, out, sizeof squares));
    check(cuda.cuDevicePrimaryCtxRelease(device));

    unsigned right = 0;
    for (unsigned i = 0; i < COUNT; i++) {
        right += squares[i] == i * i;
    }
    int driver = 0;
    check(cuda.cuDriverGetVersion(&driver));
    printf("built for %d, on a driver for %d\n", CUDA_VERSION, driver);
    printf("%u of %d squares are right\n", right, COUNT);
    return right == COUNT ? 0 : 1;
}
