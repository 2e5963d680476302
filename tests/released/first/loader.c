/* Uses each kind of name in cudesc_cuda.h, as C and as C++. Its argument is figures.c's library. */
#include <assert.h>
#include <cudesc_cuda.h>
#include <string.h>

static void declarations(void) {
    struct figure figure;
    figure.shape = SHAPE_CIRCLE;
    figure.size.radius = RATIO;
    figure.depth = DRAW_DASH;
#if defined __cplusplus && !defined CUDESC_LOADER_ONLY
    figure.class_ = 1;
#else
    figure.class = 1;
#endif
    assert(figure.size.radius * figure.depth == 1 && sizeof(struct tight) == 8);
    assert(strcmp(GREETING, "hi") == 0 && NO_HANDLE != NULL);
    enum cudaLimit limit = cudaLimitMallocHeapSize;
    CUresult status = CUDA_ERROR_ILLEGAL_ADDRESS;
    assert(limit == 2 && status == 700 && sizeof(CUdeviceptr) == 8 && CUDA_VERSION == 13000);
}

static void cuda_tables(void) {
    cudesc_driver_api driver;
    cudesc_runtime_api runtime;
    cudesc_cupti_api cupti;
    assert(!cudesc_load_driver(&driver, "./missing.so") && !driver.cuMemAlloc);
    assert(!cudesc_load_runtime(&runtime, "./missing.so") && !runtime.cudaMalloc);
    assert(!cudesc_load_cupti(&cupti, "./missing.so") && !cupti.cuptiSubscribe);
    CUresult (*allocate)(CUdeviceptr *, size_t) = driver.cuMemAlloc_v2;
    assert(!allocate);
    cudesc_unload_driver(&driver);
    cudesc_unload_runtime(&runtime);
    cudesc_unload_cupti(&cupti);
}

int main(int argc, char **argv) {
    declarations();
    cuda_tables();
    cudesc_user_api figures;
    Point point = {0, 40};
    if (argc != 2 || !cudesc_load_user(&figures, argv[1])) {
        return 1;
    }
    assert(figures.draw(&point, 1, DRAW_DASH, "") == 42 && !figures.absent);
    cudesc_unload_user(&figures);
    assert(!figures.draw);
    return 0;
}
