/* A stand-in for libcuda.so.1. Its calls raise the stand-in CUPTI's callbacks, as the real one's
 * do. */
#pragma once

#include <cuda.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a kernel's handle points to. */
typedef struct {
    int is_function; /* a CUfunction, and not a CUkernel */
    const char *name;
    size_t count, offsets[16], sizes[16];
} MockKernel;

/* As cudaLaunchKernel: a runtime call, with the driver's under it. */
void mock_runtime_launch(MockKernel *kernel, void **arguments);

#ifdef __cplusplus
}
#endif
