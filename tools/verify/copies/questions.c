#include "questions.h"

#include <dlfcn.h>

enum { MEMORY_TYPE = 2 }; /* CU_POINTER_ATTRIBUTE_MEMORY_TYPE */

typedef int ParamInfo(uint64_t kernel, size_t index, size_t *offset, size_t *size);
typedef int PointerInfo(unsigned count, int *attributes, void **values, const void *address);

/* They are looked up by name, since the descriptors may be of an old release, or a selection. */
static void *driver_function(const char *symbol) {
    static void *_Atomic driver;
    if (!driver) {
        driver = dlopen("libcuda.so.1", RTLD_LAZY);
    }
    return driver ? dlsym(driver, symbol) : NULL;
}

static bool ask_size(const char *symbol, uint64_t kernel, size_t index, size_t *size) {
    ParamInfo *param_info = (ParamInfo *)driver_function(symbol);
    return param_info && param_info(kernel, index, &(size_t){0}, size) == 0;
}

bool kernel_argument_size(uint64_t kernel, size_t index, size_t *size) {
    return kernel && (ask_size("cuKernelGetParamInfo", kernel, index, size) ||
                      ask_size("cuFuncGetParamInfo", kernel, index, size));
}

bool is_plain_host_memory(const void *address) {
    PointerInfo *pointer_info = (PointerInfo *)driver_function("cuPointerGetAttributes");
    unsigned type = 0;
    return pointer_info && pointer_info(1, &(int){MEMORY_TYPE}, (void *[]){&type}, address) == 0 &&
           type == 0;
}
