/* Devices, contexts, streams and events. */
#include "tour.h"

#include <stdio.h>

static void errors_and_symbols(void) {
    const char *text = "";
    DO(cuGetErrorName, CUDA_ERROR_NOT_READY, &text);
    puts(text);
    DO(cuGetErrorString, CUDA_ERROR_NOT_FOUND, &text);
    puts(text);
    void *found = NULL;
    CUdriverProcAddressQueryResult detail = 9;
    DO(cuGetProcAddress, "cuInit", &found, 12000, 0, &detail);
    show_truth(found != NULL);
    SHOW(detail);
    GET_ONLY(int, cuDriverGetVersion);
    GET_ONLY(CUmoduleLoadingMode, cuModuleGetLoadingMode);
}

static void properties(void) {
    char name[6] = "";
    char bus[13] = "";
    int major = 0;
    unsigned flags = 99;
    GET_ONLY(int, cuDeviceGetCount);
    DO(cuDeviceGetName, name, sizeof name, device);
    SHOW(name);
    DO(cuDeviceGetPCIBusId, bus, sizeof bus, device);
    SHOW(bus);
    GET(CUdevice, cuDeviceGetByPCIBusId, bus);
    GET(CUuuid, cuDeviceGetUuid, device);
    GET(size_t, cuDeviceTotalMem, device);
    GET(int, cuDeviceGetAttribute, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device);
    GET(CUdevprop, cuDeviceGetProperties, device);
    GOT(int, DO(cuDeviceComputeCapability, &major, &value, device));
    SHOW(major);
    GET(size_t, cuDeviceGetTexture1DLinearMaxWidth, CU_AD_FORMAT_FLOAT, 1, device);
    GET(int, cuDeviceGetExecAffinitySupport, CU_EXEC_AFFINITY_TYPE_SM_COUNT, device);
    GET(int, cuDeviceCanAccessPeer, device, device);
    GET_LAST(int, cuDevicePrimaryCtxGetState, device, &flags);
    SHOW(flags);
    const CUatomicOperation operations[] = {CU_ATOMIC_OPERATION_CAS, CU_ATOMIC_OPERATION_AND};
    unsigned abilities[2] = {99, 99};
    DO(cuDeviceGetHostAtomicCapabilities, abilities, operations, 2, device);
    SHOW(abilities);
}

static void current_context(void) {
    int least = 99;
    SAME_ONLY(context, cuCtxGetCurrent);
    GET_ONLY(CUdevice, cuCtxGetDevice);
    GET_ONLY(unsigned, cuCtxGetFlags);
    DO(cuCtxSetFlags, CU_CTX_SCHED_AUTO);
    GET_LAST(unsigned long long, cuCtxGetId, context);
    GET_LAST(unsigned, cuCtxGetApiVersion, context);
    DO(cuCtxSetLimit, CU_LIMIT_STACK_SIZE, 512);
    GET(size_t, cuCtxGetLimit, CU_LIMIT_STACK_SIZE);
    DO(cuCtxSetCacheConfig, CU_FUNC_CACHE_PREFER_L1);
    GET_ONLY(CUfunc_cache, cuCtxGetCacheConfig);
    DO(cuCtxSetSharedMemConfig, CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE);
    GET_ONLY(CUsharedconfig, cuCtxGetSharedMemConfig);
    GET_LAST(int, cuCtxGetStreamPriorityRange, &least);
    SHOW(least);
    DO(cuCtxPushCurrent, context);
    SAME_ONLY(context, cuCtxPopCurrent);
}

static void green_context(void) {
    CUdevResource all = {0};
    CUdevResource groups[2] = {0};
    CUdevResource rest = {0};
    CUdevResource seen = {0};
    unsigned count = 2;
    CUdevResourceDesc description = NULL;
    CUgreenCtx green = NULL;
    CUstream its_stream = NULL;
    CUcontext as_context = NULL;
    DO(cuCtxGetDevResource, context, &seen, CU_DEV_RESOURCE_TYPE_SM);
    SHOW(seen.sm.smCount);
    DO(cuDeviceGetDevResource, device, &all, CU_DEV_RESOURCE_TYPE_SM);
    DO(cuDevSmResourceSplitByCount, groups, &count, &all, &rest, 0, 16);
    SHOW(rest.sm.smCount);
    if (!DO(cuDevResourceGenerateDesc, &description, groups, 2) ||
        !DO(cuGreenCtxCreate, &green, description, device, CU_GREEN_CTX_DEFAULT_STREAM)) {
        return;
    }
    DO(cuGreenCtxGetDevResource, green, &seen, CU_DEV_RESOURCE_TYPE_SM);
    SHOW(seen.sm.smCount);
    GET_LAST(unsigned long long, cuGreenCtxGetId, green);
    DO(cuCtxFromGreenCtx, &as_context, green);
    show_truth(as_context != NULL);
    DO(cuGreenCtxStreamCreate, &its_stream, green, CU_STREAM_NON_BLOCKING, 0);
    SAME_LAST(green, cuStreamGetGreenCtx, its_stream);
    DO(cuStreamDestroy, its_stream);
    DO(cuGreenCtxDestroy, green);
}

void tour_devices(void) {
    errors_and_symbols();
    properties();
    current_context();
    green_context();
}

static void count_call(void *calls) {
    ++*(int *)calls;
}

static void count_callback(CUstream its_stream, CUresult status, void *calls) {
    (void)its_stream, (void)status;
    count_call(calls);
}

static void events(CUstream other) {
    CUevent start = NULL;
    CUevent end = NULL;
    float elapsed = -1;
    DO(cuEventCreate, &start, CU_EVENT_DEFAULT);
    DO(cuEventCreate, &end, CU_EVENT_DEFAULT);
    DO(cuEventRecord, start, stream);
    DO(cuStreamWaitEvent, other, start, 0);
    DO(cuEventRecordWithFlags, end, other, 0);
    DO(cuEventSynchronize, end);
    DO(cuEventQuery, end);
    DO(cuEventElapsedTime, &elapsed, start, end);
    show_truth(elapsed >= 0);
    DO(cuCtxRecordEvent, context, end);
    DO(cuCtxWaitEvent, context, end);
    DO(cuEventDestroy, start);
    DO(cuEventDestroy, end);
}

static void values_in_streams(void) {
    DO(cuMemsetD8, second, 0, BYTES);
    DO(cuStreamWriteValue32, stream, second, 7, 0);
    DO(cuStreamWriteValue64, stream, second + 8, 8, 0);
    DO(cuStreamWaitValue32, stream, second, 0, CU_STREAM_WAIT_VALUE_GEQ);
    DO(cuStreamWaitValue64, stream, second + 8, 0, CU_STREAM_WAIT_VALUE_GEQ);
    CUstreamBatchMemOpParams writes[2] = {
        {.writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, second + 16, {.value = 9}}},
        {.writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, second + 20, {.value = 10}}}};
    DO(cuStreamBatchMemOp, stream, 2, writes, 0);
    show_truth(writes[1].writeValue.alias != 0);
    show_second();
}

void tour_streams(void) {
    CUstream other = NULL;
    CUstreamAttrValue policy = {.syncPolicy = CU_SYNC_POLICY_YIELD};
    CUstreamAttrValue seen = {0};
    CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    int calls = 0;
    DO(cuStreamCreateWithPriority, &other, CU_STREAM_NON_BLOCKING, -1);
    GET_LAST(int, cuStreamGetPriority, other);
    GET_LAST(unsigned, cuStreamGetFlags, other);
    GET_LAST(CUdevice, cuStreamGetDevice, other);
    GET_LAST(unsigned long long, cuStreamGetId, other);
    SAME_LAST(context, cuStreamGetCtx, other);
    GET_LAST(CUstreamCaptureStatus, cuStreamIsCapturing, other);
    DO(cuStreamSetAttribute, stream, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &policy);
    DO(cuStreamCopyAttributes, other, stream);
    DO(cuStreamGetAttribute, other, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &seen);
    SHOW(seen.syncPolicy);
    DO(cuThreadExchangeStreamCaptureMode, &mode);
    SHOW(mode);
    DO(cuThreadExchangeStreamCaptureMode, &mode);
    SHOW(mode);
    DO(cuLaunchHostFunc, stream, count_call, &calls);
    DO(cuStreamAddCallback, stream, count_callback, &calls, 0);
    DO(cuStreamSynchronize, stream);
    DO(cuStreamQuery, stream);
    SHOW(calls);
    events(other);
    values_in_streams();
    DO(cuStreamDestroy, other);
}
