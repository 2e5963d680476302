/* Modules, libraries, the linker and launches. */
#include "tour.h"

#include <stdio.h>

CUfunction add;

/* numbers[i] += times * step + i */
const char ptx[] =
    ".version 7.0\n.target sm_75\n.address_size 64\n"
    ".visible .global .align 4 .u32 counter = 5;\n"
    ".visible .entry add(.param .u64 numbers, .param .u16 times, .param .u64 step) {\n"
    "  .reg .u32 r<5>; .reg .u64 d<3>;\n"
    "  ld.param.u64 d0, [numbers]; ld.param.u16 r0, [times]; ld.param.u64 d2, [step];\n"
    "  cvt.u32.u64 r1, d2; mov.u32 r2, %tid.x; mad.lo.u32 r3, r0, r1, r2;\n"
    "  mul.wide.u32 d1, r2, 4; add.u64 d0, d0, d1; cvta.to.global.u64 d0, d0;\n"
    "  ld.global.u32 r4, [d0]; add.u32 r4, r4, r3; st.global.u32 [d0], r4; ret;\n"
    "}\n";

static void launches(void) {
    struct {
        CUdeviceptr numbers;
        short times;
        long long step;
    } packed = {second, 3, 1000};
    void *arguments[] = {&packed.numbers, &packed.times, &packed.step};
    size_t size = sizeof packed;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    CUlaunchAttribute attributes[] = {
        {.id = CU_LAUNCH_ATTRIBUTE_PRIORITY},
        {.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {1, 1, 1}}};
    CUlaunchConfig config = {1, 1, 1, COUNT, 1, 1, 0, stream, attributes, 2};
    DO(cuMemsetD32, second, 0, COUNT);
    DO(cuLaunchKernel, add, 1, 1, 1, COUNT, 1, 1, 0, stream, arguments, NULL);
    DO(cuLaunchKernel, add, 1, 1, 1, 32, 1, 1, 0, stream, NULL, extra);
    DO(cuLaunchKernelEx, &config, add, arguments, NULL);
    DO(cuLaunchCooperativeKernel, add, 1, 1, 1, 16, 1, 1, 0, stream, arguments);
    show_second();
    GET(int, cuOccupancyMaxActiveClusters, add, &config);
    GET(int, cuOccupancyMaxPotentialClusterSize, add, &config);
}

static void about_function(CUmodule module) {
    const char *name = "";
    size_t offset = 0;
    int grid = 0;
    CUfunction listed = NULL;
    GET(unsigned, cuModuleGetFunctionCount, module);
    DO(cuModuleEnumerateFunctions, &listed, 1, module);
    show_truth(listed == add);
    DO(cuFuncGetName, &name, add);
    puts(name);
    SAME(module, cuFuncGetModule, add);
    DO(cuFuncLoad, add);
    GET(CUfunctionLoadingState, cuFuncIsLoaded, add);
    GET_LAST(size_t, cuFuncGetParamInfo, add, 2, &offset);
    SHOW(offset);
    DO(cuFuncSetAttribute, add, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1024);
    GET(int, cuFuncGetAttribute, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, add);
    DO(cuFuncSetCacheConfig, add, CU_FUNC_CACHE_PREFER_L1);
    GET(int, cuOccupancyMaxActiveBlocksPerMultiprocessor, add, COUNT, 0);
    GET(int, cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, add, COUNT, 0, 0);
    GET(size_t, cuOccupancyAvailableDynamicSMemPerBlock, add, 1, COUNT);
    GOT(int, DO(cuOccupancyMaxPotentialBlockSize, &grid, &value, add, NULL, 0, 0));
    SHOW(grid);
    grid = 0;
    GOT(int, DO(cuOccupancyMaxPotentialBlockSizeWithFlags, &grid, &value, add, NULL, 0, 256, 0));
    SHOW(grid);
}

static void show_counter(CUdeviceptr address, size_t size) {
    SHOW(size);
    GET(int, cuMemcpyDtoH, address, sizeof(int));
}

static void library(const void *image) {
    CUlibrary loaded = NULL;
    CUkernel kernel = NULL;
    CUkernel listed = NULL;
    CUfunction function = NULL;
    CUmodule module = NULL;
    CUdeviceptr counter = 0;
    size_t size = 0;
    const char *name = "";
    if (!DO(cuLibraryLoadData, &loaded, image, NULL, NULL, 0, NULL, NULL, 0)) {
        return;
    }
    DO(cuLibraryGetKernel, &kernel, loaded, "add");
    GET(unsigned, cuLibraryGetKernelCount, loaded);
    DO(cuLibraryEnumerateKernels, &listed, 1, loaded);
    show_truth(listed == kernel);
    DO(cuLibraryGetModule, &module, loaded);
    DO(cuKernelGetFunction, &function, kernel);
    SAME(function, cuModuleGetFunction, module, "add");
    SAME(loaded, cuKernelGetLibrary, kernel);
    DO(cuKernelGetName, &name, kernel);
    puts(name);
    GET_LAST(size_t, cuKernelGetParamInfo, kernel, 1, &size);
    SHOW(size);
    DO(cuKernelSetAttribute, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 512, kernel, device);
    GET(int, cuKernelGetAttribute, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, kernel, device);
    DO(cuKernelSetCacheConfig, kernel, CU_FUNC_CACHE_PREFER_L1, device);
    DO(cuLibraryGetGlobal, &counter, &size, loaded, "counter");
    show_counter(counter, size);
    DO(cuLibraryUnload, loaded);
}

static void linker(void) {
    CUlinkState state = NULL;
    CUmodule module = NULL;
    void *cubin = NULL;
    size_t size = 0;
    CUjit_option level = CU_JIT_OPTIMIZATION_LEVEL;
    void *value = (void *)2;
    if (!DO(cuLinkCreate, 1, &level, &value, &state) ||
        !DO(cuLinkAddData, state, CU_JIT_INPUT_PTX, (void *)ptx, sizeof ptx, "add.ptx", 1, &level,
            &value) ||
        !DO(cuLinkComplete, state, &cubin, &size) || !cubin) {
        return;
    }
    SHOW(size);
    if (DO(cuModuleLoadData, &module, cubin)) {
        DO(cuModuleUnload, module);
    }
    library(cubin);
    DO(cuLinkDestroy, state);
}

/* The log is an output of a call that fails. */
static void failed_compilation(void) {
    char log[16] = "";
    CUmodule module = NULL;
    CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)sizeof log};
    DO(cuModuleLoadDataEx, &module, ".version 7.0\n.target sm_75\nnonsense;", 2, options, values);
    SHOW(log);
    SHOW(values[1]);
}

void tour_kernels(void) {
    CUmodule module = NULL;
    CUdeviceptr counter = 0;
    size_t size = 0;
    CUjit_option options[] = {CU_JIT_MAX_REGISTERS, CU_JIT_WALL_TIME};
    void *values[] = {(void *)32, (void *)-1};
    if (DO(cuModuleLoadDataEx, &module, ptx, 2, options, values) &&
        DO(cuModuleGetFunction, &add, module, "add")) {
        show_truth(values[1] != (void *)-1);
        DO(cuModuleGetGlobal, &counter, &size, module, "counter");
        show_counter(counter, size);
        about_function(module);
        launches();
    }
    linker();
    failed_compilation();
}
