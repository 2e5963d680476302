#include "kernel.h"

static const char ptx[] = ".version 7.0\n"
                          ".target sm_52\n"
                          ".address_size 64\n"
                          ".visible .const .align 4 .b8 table[48];\n"
                          ".visible .entry " KERNEL_NAME "() .maxntid 192, 1, 1 {\n"
                          "    .shared .align 4 .b8 tile[272];\n"
                          "    .reg .b32 value;\n"
                          "    ld.const.b32 value, [table];\n"
                          "    st.volatile.shared.b32 [tile], value;\n"
                          "    ret;\n"
                          "}\n";

#if CUDA_VERSION >= 12000

bool kernel_load(Item *item, Kernel *kernel) {
    CUlibrary library = NULL;
    CUkernel handle = NULL;
    bool loaded =
        TRY(item, DRIVER, cuLibraryLoadData, &library, ptx, NULL, NULL, 0, NULL, NULL, 0) &&
        TRY(item, DRIVER, cuLibraryGetKernel, &handle, library, KERNEL_NAME) &&
        TRY(item, DRIVER, cuKernelGetFunction, &kernel->function, handle);
    kernel->owner = library;
    kernel->for_runtime = handle;
    return loaded;
}

void kernel_unload(Kernel *kernel) {
    if (kernel->owner) {
        (void)CU(cuLibraryUnload, kernel->owner);
    }
    *kernel = (Kernel){0};
}

#else

bool kernel_load(Item *item, Kernel *kernel) {
    CUmodule module = NULL;
    bool loaded = TRY(item, DRIVER, cuModuleLoadData, &module, ptx) &&
                  TRY(item, DRIVER, cuModuleGetFunction, &kernel->function, module, KERNEL_NAME);
    kernel->owner = module;
    kernel->for_runtime = kernel->function;
    return loaded;
}

void kernel_unload(Kernel *kernel) {
    if (kernel->owner) {
        (void)CU(cuModuleUnload, kernel->owner);
    }
    *kernel = (Kernel){0};
}

#endif
