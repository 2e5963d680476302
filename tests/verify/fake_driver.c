/* A few functions of the driver and of CUPTI, so that the probes run where there is no GPU.
 * Each that really runs says so on stderr. With NO_CALLBACKS set, none raises a callback. */
#include <cuda.h>
#include <cupti.h>
#include <stdio.h>
#include <stdlib.h>

static CUpti_CallbackFunc subscribed;
static void *subscribed_data;
static size_t limits[] = {1024, 1 << 23, 1 << 23};

static CUresult enter(CUpti_CallbackId id, const void *params, const char *name) {
    CUpti_CallbackData data = {.callbackSite = CUPTI_API_ENTER, .functionParams = params};
    if (subscribed && !getenv("NO_CALLBACKS")) {
        subscribed(subscribed_data, CUPTI_CB_DOMAIN_DRIVER_API, id, &data);
    }
    fprintf(stderr, "ran %s\n", name);
    return CUDA_SUCCESS;
}

#define ENTER(name, ...) enter(CUPTI_DRIVER_TRACE_CBID_##name, &(name##_params){__VA_ARGS__}, #name)

CUptiResult cuptiSubscribe(CUpti_SubscriberHandle *subscriber, CUpti_CallbackFunc callback,
                           void *userdata) {
    *subscriber = (CUpti_SubscriberHandle)&subscribed;
    subscribed = callback;
    subscribed_data = userdata;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiEnableDomain(uint32_t enable, CUpti_SubscriberHandle subscriber,
                              CUpti_CallbackDomain domain) {
    (void)enable, (void)subscriber, (void)domain;
    return CUPTI_SUCCESS;
}

CUresult cuInit(unsigned flags) {
    (void)flags;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char *name, int length, CUdevice device) {
    (void)device;
    snprintf(name, (size_t)length, "a \"fake\" GPU");
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice device) {
    (void)pctx, (void)device;
    return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext ctx) {
    (void)ctx;
    return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int *version) {
    *version = CUDA_VERSION;
    return ENTER(cuDriverGetVersion, version);
}

CUresult cuMemsetD8(CUdeviceptr target, unsigned char value, size_t count) {
    return ENTER(cuMemsetD8_v2, target, value, count);
}

CUresult cuMemGetInfo(size_t *available, size_t *total) {
    return ENTER(cuMemGetInfo_v2, available, total);
}

CUresult cuDevicePrimaryCtxReset(CUdevice device) {
    (void)device;
    fputs("ran a reset\n", stderr);
    return CUDA_SUCCESS;
}

/* It has the first three limits, and one that no header declares. */
CUresult cuCtxGetLimit(size_t *value, CUlimit limit) {
    if (limit > CU_LIMIT_MALLOC_HEAP_SIZE && limit != 30) {
        return CUDA_ERROR_UNSUPPORTED_LIMIT;
    }
    *value = limits[limit % 3];
    return CUDA_SUCCESS;
}

CUresult cuCtxSetLimit(CUlimit limit, size_t value) {
    if (limit > CU_LIMIT_MALLOC_HEAP_SIZE) {
        return CUDA_ERROR_UNSUPPORTED_LIMIT;
    }
    limits[limit] = getenv("FORGETFUL") ? limits[limit] : value;
    return CUDA_SUCCESS;
}
