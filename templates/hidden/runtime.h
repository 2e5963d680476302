#define __CUDA_API_VERSION_INTERNAL
#include <cuda_runtime_api.h>
