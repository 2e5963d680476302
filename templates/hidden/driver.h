/* cupti.h has made-up types under the names of those that the 32-bit first forms take, so the real
 * ones are read under other names. */
#define CUdeviceptr_v1 CUdeviceptr_32bit
#define CUDA_MEMCPY2D_v1 CUDA_MEMCPY2D_32bit
#define CUDA_MEMCPY2D_v1_st CUDA_MEMCPY2D_32bit_st
#define CUDA_MEMCPY3D_v1 CUDA_MEMCPY3D_32bit
#define CUDA_MEMCPY3D_v1_st CUDA_MEMCPY3D_32bit_st
#define CUDA_ARRAY_DESCRIPTOR_v1 CUDA_ARRAY_DESCRIPTOR_32bit
#define CUDA_ARRAY_DESCRIPTOR_v1_st CUDA_ARRAY_DESCRIPTOR_32bit_st
#define CUDA_ARRAY3D_DESCRIPTOR_v1 CUDA_ARRAY3D_DESCRIPTOR_32bit
#define CUDA_ARRAY3D_DESCRIPTOR_v1_st CUDA_ARRAY3D_DESCRIPTOR_32bit_st

#define __CUDA_API_VERSION_INTERNAL
#include <cuda.h>
