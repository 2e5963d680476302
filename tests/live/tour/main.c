#include "tour.h"

#include <stdio.h>

CUdevice device;
CUcontext context;
CUstream stream;
CUdeviceptr first, second;
int pattern[COUNT];

bool report(const char *function, CUresult status) {
    printf("%s: %d\n", function, (int)status);
    return status == CUDA_SUCCESS;
}

void show_bytes(const char *name, const void *bytes, size_t size) {
    printf("  %s = ", name);
    for (size_t i = 0; i < size; i++) {
        printf("%02x", ((const unsigned char *)bytes)[i]);
    }
    putchar('\n');
}

void show_truth(bool truth) {
    puts(truth ? "  yes" : "  no");
}

void show_second(void) {
    int numbers[COUNT] = {0};
    report("cuCtxSynchronize", cuCtxSynchronize());
    DO(cuMemcpyDtoH, numbers, second, BYTES);
    SHOW(numbers);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT; i++) {
        pattern[i] = 0x01010101 * (i + 1);
    }
    device = -1;
    if (!DO(cuInit, 0)) {
        return 77;
    }
    if (!DO(cuDeviceGet, &device, 0) || !DO(cuDevicePrimaryCtxRetain, &context, device) ||
        !DO(cuCtxSetCurrent, context) || !DO(cuStreamCreate, &stream, CU_STREAM_DEFAULT) ||
        !DO(cuMemAlloc, &first, BYTES) || !DO(cuMemAlloc, &second, BYTES)) {
        return 1;
    }
    CUstream created = stream;
    show_truth(created != NULL);
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
    stream = CU_STREAM_PER_THREAD; /* no other stream would keep its order with the plain calls */
#endif
    tour_devices();
    tour_streams();
    tour_memory();
    tour_pools();
    tour_arrays();
    tour_kernels();
    tour_graphs();
    tour_sharing();
    DO(cuMemFree, first);
    DO(cuMemFree, second);
    DO(cuStreamDestroy, created);
    DO(cuDevicePrimaryCtxRelease, device);
    return 0;
}
