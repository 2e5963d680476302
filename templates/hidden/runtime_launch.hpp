/* What the code that nvcc generates calls, to register kernels and to launch them. Those headers
 * expect to be included by that code, so they are given the macros that it defines. */
#include <cuda_runtime_api.h>

#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#define __CUDA_INTERNAL_COMPILATION__
#define __NV_MODULE_ID _cudesc
#define __COMMON_FUNCTIONS_H__ /* keeps out the device's copy of the C library */
#if __has_include(<crt/host_runtime.h>)
#include <crt/host_runtime.h>
#endif

#define __CUDACC__
#ifndef __THROW /* glibc's; on Windows it comes with that copy of the C library */
#define __THROW
#endif
#if __has_include(<crt/device_functions.h>)
#include <crt/device_functions.h>
#endif
