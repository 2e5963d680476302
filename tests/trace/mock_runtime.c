/* A stand-in for a runtime of whichever release it is compiled against, linked into a library. */
#include "mock.h"

__attribute__((visibility("hidden"))) cudaError_t cudaRuntimeGetVersion(int *runtimeVersion) {
    *runtimeVersion = (int)number_from_environment("MOCK_RUNTIME_VERSION", CUDART_VERSION);
    return cudaSuccess;
}

void make_calls(void);

/* The struct and the signature both differ between 11.8 and 13.0. */
void make_calls(void) {
    struct cudaDeviceProp properties = {.multiProcessorCount = CUDART_VERSION, .l2CacheSize = 7};
    int device = 3;
    mock_load_injection();
    mock_call(RUNTIME(cudaGetDevice, v3020, &device), cudaSuccess);
#if CUDART_VERSION / 1000 == 12
    mock_call(RUNTIME(cudaGetDeviceProperties_v2, v12000, &properties, 1), cudaSuccess);
#elif CUDART_VERSION < 12000
    mock_call(RUNTIME(cudaGetDeviceProperties, v3020, &properties, 1), cudaSuccess);
#else
    mock_call(RUNTIME(cudaGetDeviceProperties, v12000, &properties, 1), cudaSuccess);
#endif
}
