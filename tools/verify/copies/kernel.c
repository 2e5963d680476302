/* Asks the driver about a kernel's arguments. A launch takes either kind of handle. */
#include "walk.h"

#include <dlfcn.h>

typedef int ParamInfo(uint64_t kernel, size_t index, size_t *offset, size_t *size);

/* They are looked up by name, since descriptors from before CUDA 12.4 lack them. */
static bool ask(const char *symbol, uint64_t kernel, size_t index, size_t *size) {
    static void *_Atomic driver;
    if (!driver) {
        driver = dlopen("libcuda.so.1", RTLD_LAZY);
    }
    ParamInfo *param_info = driver ? (ParamInfo *)dlsym(driver, symbol) : NULL;
    return param_info && param_info(kernel, index, &(size_t){0}, size) == 0;
}

bool kernel_argument_size(uint64_t kernel, size_t index, size_t *size) {
    return kernel && (ask("cuKernelGetParamInfo", kernel, index, size) ||
                      ask("cuFuncGetParamInfo", kernel, index, size));
}
