/* The device's attributes, and the context's limits. */
#include "family.h"

static bool open_device(Item *item, Facts *facts) {
    (void)item;
    *facts = (Facts){{
        {"WARP_SIZE", HOLDS, 32, NULL},
        {"MAX_THREADS_PER_BLOCK", HOLDS_AT_LEAST, 1024, NULL},
        {"MULTIPROCESSOR_COUNT", HOLDS_AT_LEAST, 1, NULL},
        {"UNIFIED_ADDRESSING", HOLDS, 1, NULL},
    }};
    return true;
}

static int get_device(Library side, int id, void *value) {
    return side == DRIVER ? CU(cuDeviceGetAttribute, value, id, DEVICE)
                          : RT(cudaDeviceGetAttribute, value, id, DEVICE);
}

static int get_properties(void *record) {
    return RT(cudaGetDeviceProperties, record, DEVICE);
}

const Family device_family = {
    .group = "device attributes",
    .enums = {"CUdevice_attribute", "cudaDeviceAttr"},
    .prefixes = {"CU_DEVICE_ATTRIBUTE_", "cudaDevAttr"},
    .mirror = "cudaDeviceProp",
    .shares_numbers = true,
    .scenes = {{"the device", open_device, get_device, .get_mirror = get_properties}},
};

/* Limits are lowered, since raising one reserves memory for every thread that the GPU can run. */
static bool open_limits(Item *item, Facts *facts) {
    (void)item;
    *facts = (Facts){{
        {"STACK_SIZE", TAKES, 512, NULL},
        {"PRINTF_FIFO_SIZE", TAKES_ROUGHLY, MIB, NULL},
        {"MALLOC_HEAP_SIZE", TAKES_ROUGHLY, 4 * MIB, NULL},
        {"DEV_RUNTIME_SYNC_DEPTH", TAKES, 1, NULL},
        {"DEV_RUNTIME_PENDING_LAUNCH_COUNT", TAKES, 1024, NULL},
        {"MAX_L2_FETCH_GRANULARITY", TAKES_ROUGHLY, 32, NULL},
        {"PERSISTING_L2_CACHE_SIZE", TAKES_ROUGHLY, MIB, NULL},
    }};
    return true;
}

static int get_limit(Library side, int id, void *value) {
    return side == DRIVER ? CU(cuCtxGetLimit, value, id) : RT(cudaDeviceGetLimit, value, id);
}

static int set_limit(Library side, int id, const void *value) {
    size_t limit = *(const size_t *)value;
    return side == DRIVER ? CU(cuCtxSetLimit, id, limit) : RT(cudaDeviceSetLimit, id, limit);
}

const Family limit_family = {
    .group = "limits",
    .enums = {"CUlimit", "cudaLimit"},
    .prefixes = {"CU_LIMIT_", "cudaLimit"},
    .scenes = {{"the context", open_limits, get_limit, .set = set_limit}},
};
